package grammar

import "slices"

// A Diagnosis tells why a sentence has no derivation. All its fields are zero
// if the types simply do not fit together. For a sentence that only NLTK's
// disregard of slashes lets through, it has the slash clash.
type Diagnosis struct {
	// Unknown lists the words that the grammar lacks.
	Unknown []string
	// Attempt is a derivation of the sentence that needs more rules, or in which features clash.
	Attempt *Derivation
	// Needs are the rules of Attempt that the parser lacks. It could not do without any of them.
	Needs Rules
	// Bar is the first bar of Attempt at which features clash, or else the first phrase that the missing rules make.
	Bar *Derivation
	// Clash has the atom that is asked for at Bar, and the one that is there.
	Clash Failed
	// Constant is an atom that looks as if it was meant for a variable, like the X of (X\X)/X.
	Constant Type
}

// diagnose tries the sentence with more rules and with features let through.
// It shares one budget among the tries, and says less if that runs out.
func (p *Parser) diagnose(e Example) (why Diagnosis) {
	s := e.Words
	why.Unknown = p.g.unknown(s)
	if why.Unknown != nil {
		return why
	}
	why.Constant = p.g.wouldBeVariable(s)
	t := trial{g: p.g, example: e, work: maxWork / 2}
	featured := p.g.hasFeatures(s)
	// A clash under the present rules is likelier than a rescue by crossing.
	const harmonic = AllRules &^ looseRules
	switch {
	case t.attempt(&why, p.rules, p.rules|harmonic, false):
	case featured && t.attempt(&why, p.rules, p.rules, true):
	case t.attempt(&why, p.rules|harmonic, AllRules, false):
	case featured && p.rules != AllRules:
		t.attempt(&why, p.rules, p.rules|harmonic, true)
	}
	if why.Attempt != nil {
		why.Needs = why.Attempt.Rules() &^ p.rules
		p.g.locate(&why)
	}
	return why
}

type trial struct {
	g       *Grammar
	example Example
	work    int
}

// derive returns the plainest derivation under some rules, or nil.
func (t *trial) derive(rules Rules, lenient bool) *Derivation {
	p := t.g.NewParser(rules)
	p.featureBlind, p.byEquality, p.work = lenient, p.byEquality && !lenient, t.work
	defer func() { t.work = p.work }()
	c := p.newChart(t.example)
	f := newForest(c, maxCounted, false)
	root := f.root(0, len(c.words), c.roots())
	if p.err != nil || root.count == 0 {
		return nil
	}
	return f.derivation(root, 0)
}

// attempt looks for a derivation that adds as few as it can of the wider rules to those that failed.
func (t *trial) attempt(why *Diagnosis, failed, wider Rules, lenient bool) bool {
	if wider == failed && !lenient {
		return false
	}
	d := t.derive(wider, lenient)
	if d == nil {
		return false
	}
	for _, r := range slices.Backward((d.Rules() &^ failed).List()) {
		fewer := t.derive((failed|d.Rules())&^r.Set(), lenient)
		if fewer != nil {
			d = fewer
		}
	}
	why.Attempt = d
	return true
}

func (g *Grammar) locate(why *Diagnosis) {
	for _, bar := range why.Attempt.Bars() {
		u, _ := bar.Unification(g.calculus.Matching)
		if u.Failed.Failure != NoFailure {
			why.Bar, why.Clash = bar, u.Failed
			return
		}
		if why.Needs.Has(bar.Rule) && (why.Bar == nil || why.Bar == bar.Left || why.Bar == bar.Right) {
			why.Bar = bar
		}
	}
}

func (p *Parser) diagnoseStructure(s *Structure) (why Diagnosis) {
	why.Unknown = p.g.unknown(s.Sentence())
	if why.Unknown != nil || !p.g.hasFeatures(s.Sentence()) {
		return why
	}
	lenient := p.g.NewParser(Application)
	lenient.featureBlind, lenient.byEquality, lenient.work = true, false, maxWork/2
	parse := lenient.parseStructure(s)
	if parse.OK && lenient.err == nil {
		why.Attempt = parse.Pieces[0]
		p.g.locate(&why)
	}
	return why
}

func (g *Grammar) unknown(s Sentence) (words []string) {
	for _, word := range s {
		if g.lexicon[word].set == nil && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func (g *Grammar) hasFeatures(s Sentence) bool {
	return slices.ContainsFunc(
		s,
		func(word string) bool { return slices.ContainsFunc(g.Types(word), Type.HasFeatures) },
	)
}

// wouldBeVariable returns the atom X of a word's type (X\X)/X if no other type can give an X.
func (g *Grammar) wouldBeVariable(s Sentence) Type {
	for _, word := range s {
		for _, t := range g.Types(word) {
			x, _ := t.Spine()
			if !x.IsVariable() && t == Functor(Forward, Functor(Backward, x, x), x) && !g.givesOtherwise(x, t) {
				return x
			}
		}
	}
	return Type{}
}

func (g *Grammar) givesOtherwise(atom, except Type) bool {
	return slices.ContainsFunc(g.allTypes(), func(t Type) bool {
		final, _ := t.Spine()
		return t != except && final == atom
	})
}
