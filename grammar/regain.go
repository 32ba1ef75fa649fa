package grammar

import "slices"

// Regain returns the events of going on merging: wherever an earlier grammar gave two leaves of a word one
// type, they are unified again, unless they clash or a negative example would be generated.
func (b *Board) Regain(earlier *Grammar, negatives []Example) []Event {
	return b.play(func(w *Workspace) {
		var spans Spans
		first, leaves := map[leafType]Leaf{}, w.leaves[w.given.leaves:]
		for _, tree := range b.trees {
			parse := earlier.ParseStructure(tree.structure)
			for i, t := range parse.LeafTypes() {
				key := leafType{leaves[i].Word, t}
				partner, seen := first[key]
				if !seen {
					first[key] = leaves[i]
				} else if w.allows(partner, leaves[i], negatives, &spans) {
					w.Unify(partner, leaves[i], NoCause)
				}
			}
			leaves = leaves[tree.structure.Leaves():]
		}
	})
}

// LeafTypes returns the type of each word, or nothing if the parse failed.
func (p Parse) LeafTypes() (types []Type) {
	if !p.OK {
		return nil
	}
	for _, node := range p.Pieces[0].Nodes() {
		if node.Left == nil {
			types = append(types, node.Type)
		}
	}
	return types
}

// allows reports whether two leaves differ, and can be unified without generating a negative example.
func (w *Workspace) allows(a, b Leaf, negatives []Example, spans *Spans) bool {
	mark, observe := w.Mark(), w.observe
	w.observe = nil
	ok := !w.Equal(a.Term, b.Term) && w.UnifyTerms(a.Term, b.Term)
	if ok && len(negatives) > 0 {
		generated, _ := spans.FirstGenerated(w, w.Lexicon(), negatives)
		ok = generated < 0
	}
	w.Undo(mark)
	w.observe = observe
	return ok
}

// IsRenamingOf reports whether g and other differ at most in the names of their Primitives.
func (g *Grammar) IsRenamingOf(other *Grammar) bool {
	if len(g.entries) != len(other.entries) || len(g.shapes) != len(other.shapes) ||
		slices.ContainsFunc(g.entries, func(e Entry) bool { return len(e.Types) != len(other.lexicon[e.Word].set) }) {
		return false
	}
	const unmatched = -1
	to := slices.Repeat([]typeID{unmatched}, len(g.shapes))
	taken := make([]bool, len(g.shapes))
	var trail []typeID
	var match func(a, b typeID) bool
	match = func(a, b typeID) bool {
		x, y := g.shapes[a], other.shapes[b]
		if to[a] != unmatched || taken[b] || x.kind != y.kind {
			return to[a] == b
		}
		to[a], taken[b], trail = b, true, append(trail, a)
		return x.kind == Primitive || match(x.result, y.result) && match(x.argument, y.argument)
	}
	var matchFrom func(entry, index int) bool
	matchFrom = func(entry, index int) bool {
		if entry == len(g.entries) {
			return true
		}
		word := g.entries[entry].Word
		if index == len(g.lexicon[word].set) {
			return matchFrom(entry+1, 0)
		}
		before := len(trail)
		return slices.ContainsFunc(other.lexicon[word].set, func(b typeID) bool {
			if match(g.lexicon[word].set[index], b) && matchFrom(entry, index+1) {
				return true
			}
			for _, a := range trail[before:] {
				taken[to[a]], to[a] = false, unmatched
			}
			trail = trail[:before]
			return false
		})
	}
	return match(g.sentence, other.sentence) && matchFrom(0, 0)
}

// Structure returns the i-th structure on the board.
func (b *Board) Structure(i int) *Structure { return b.trees[i].structure }
