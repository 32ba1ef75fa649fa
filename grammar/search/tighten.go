package search

import "pupil/grammar"

// tighten drops the types, and undoes the bindings, that parsing the sample does
// not need. A search leaves such spares whenever its bound has room for them.
// What remains is the grammar that a viewer gets back from the parses alone.
func (r *run) tighten(s *solution) *solution {
	seen := map[string]bool{}
	for g := r.renamed(s.grammar); ; {
		seen[g.String()] = true
		work := r.scratch(s.structures)
		pairs := r.pairsUnder(g, s.structures, work.Leaves())
		for _, pair := range pairs {
			unify(work, pair)
		}
		// Each round is smaller or more general than the last, or only in another order.
		g = r.renamed(work.Grammar())
		if seen[g.String()] {
			return s
		}
		s = &solution{grammar: g, structures: s.structures, pairs: pairs, choice: s.choice}
	}
}

// pairsUnder pairs the leaves of structures to which their parses by g give one type.
func (r *run) pairsUnder(g *grammar.Grammar, structures []*grammar.Structure, leaves []grammar.Leaf) [][2]leafID {
	var types []grammar.Type
	for _, e := range r.Fixed {
		types = append(types, e.Types...)
	}
	for _, structure := range structures {
		types = append(types, g.ParseStructure(structure).LeafTypes()...)
	}
	return pairsBy(r.Problem, leaves, types)
}
