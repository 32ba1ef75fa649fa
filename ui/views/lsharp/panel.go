package lsharp

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/lsharp"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// mostListed is the number of answers up to which the whole tree is listed. A
// larger one shows the basis, the frontier and the word at hand.
const mostListed = 500

// A twig is one line of the listing.
type twig struct {
	node   learner.Node
	move   *move // nil at the root and beyond the frontier
	parent int   // its line
	isLast bool  // among its siblings
}

// A listing is the part of the tree that is shown, from the root down.
type listing struct {
	twigs []twig
	lit   int // the line of the word at hand
}

// grow lists a twig and what is below it, and reports whether that is worth it.
// If the word at hand goes through the twig, rest is what follows, and else nil.
func (v *view) grow(l *listing, t twig, state automata.State, rest automata.Word) bool {
	whole := len(v.scene.Examples)+v.scene.Setup.Sample.Len() <= mostListed
	line, last := len(l.twigs), 0
	l.twigs = append(l.twigs, t)
	if rest != nil && len(rest) == 0 {
		l.lit = line
	}
	for a := range automata.Letter(v.Alphabet.Len()) {
		child, to, onward := twig{parent: line}, automata.NoState, automata.Word(nil)
		if len(rest) > 0 && rest[0] == a {
			onward = rest[1:]
		}
		switch {
		case state != automata.NoState && v.scene.IsTypical(a):
			child.move = v.move(lsharp.Move{From: state, Letter: a})
			to = child.move.state
		case onward == nil && (!whole || v.tree.Next(t.node, a) == learner.Root):
			continue
		}
		child.node = v.tree.Child(t.node, a)
		next := len(l.twigs)
		if v.grow(l, child, to, onward) {
			last = next
		} else {
			l.twigs = l.twigs[:next]
		}
	}
	l.twigs[last].isLast = true
	return t.move != nil || last > 0 || rest != nil || v.tree.Label(t.node) != learner.Unknown
}

// branches draws the lines that lead to a twig.
func (l *listing) branches(line int) (drawn string) {
	more, end := "├─", "╰─"
	for ; line > 0; line = l.twigs[line].parent {
		if l.twigs[line].isLast {
			drawn = end + drawn
		} else {
			drawn = more + drawn
		}
		more, end = "│ ", "  "
	}
	return drawn
}

// Work lists the tree from the root down.
func (v *view) Work(look scene.Look) scene.Work {
	lit, start := look.Word, automata.NoState
	if lit == nil && len(look.Rows) > 0 {
		lit = look.Rows[0]
	}
	if len(v.basis) > 0 {
		start = 0
	}
	l := &listing{twigs: make([]twig, 0, 2+len(v.moves)+len(lit))}
	v.grow(l, twig{}, start, lit)
	lines := document.Fitted(func(width, _ int) []document.Block {
		name := v.namer(width)
		item := func(i int) document.Item {
			w, m := v.tree.Word(l.twigs[i].node), l.twigs[i].move
			return document.Item{Depth: len(w), Branches: l.branches(i), Text: v.text(name(w, m), w, m, lit)}
		}
		return []document.Block{document.List{Len: len(l.twigs), Item: item, Follow: l.lit, FollowEnd: true}}
	})
	return scene.Work{Panel: document.Titled("Observation tree", lines).Footed("~q0: not apart from q0")}
}

// namer returns how to write a twig's last letter: by its initial, if some input would take over half of the width.
func (v *view) namer(width int) func(automata.Word, *move) string {
	isWide := func(input string) bool { return 2*draw.Width(input) > width }
	terse := v.scene.Initials() != nil && slices.ContainsFunc(v.Alphabet.Symbols(), isWide)
	return func(w automata.Word, m *move) string {
		last := w[max(len(w)-1, 0):]
		switch {
		case terse:
			return v.scene.Terse(last)
		case m != nil:
			return v.scene.Class(last[0])
		}
		return v.Word(last)
	}
}

// text is a node's last letter and label, and its place in the basis or the frontier.
func (v *view) text(name string, w automata.Word, m *move, lit automata.Word) draw.Line {
	style, place := draw.Faint, draw.Span{}
	switch {
	case len(w) == 0 && len(v.basis) > 0:
		style, place = draw.Red, draw.Span{Text: scene.StateName(0), Style: draw.Red}
	case m == nil:
	case m.state != automata.NoState:
		style, place = draw.Red, draw.Span{Text: scene.StateName(m.state), Style: draw.Red}
	case len(m.candidates) == 0:
		style, place = draw.Blue, draw.Span{Text: "new", Style: draw.Fresh}
	default:
		style, place = draw.Blue, draw.Span{Text: "~" + names(m.candidates), Style: draw.Blue}
	}
	if lit != nil && lit.Shared(w) == len(w) {
		style = draw.Lit
	}
	line := draw.Text(name, style)
	switch label := v.label(w); {
	case label.Named():
		line = append(line.Add("/", draw.Faint), v.scene.Outputs().Span(label))
	case label != learner.Unknown:
		line = append(line.Add(" ", draw.Plain), narrate.Answer(label))
	case slices.Equal(w, lit) && lit != nil && (len(lit) > 0 || !v.scene.Setup.Mealy()):
		line = line.Add(" ?", draw.Lit)
	}
	if place.Text == "" {
		return line
	}
	return append(line.Add(" ", draw.Plain), place)
}

func names(states []automata.State) string {
	const most = 4
	var list []string
	for _, q := range states[:min(len(states), most)] {
		list = append(list, scene.StateName(q))
	}
	if len(states) > most {
		list = append(list, "…")
	}
	return strings.Join(list, ",")
}

// Sets implements scene.SetsView. The last has the witnesses of the frontier word at hand.
func (v *view) Sets(lit scene.Subject, limit, _ int) []document.Set {
	frontier, size := make([]automata.Word, 0, min(limit, len(v.moves))), 0
	for _, m := range v.moves {
		if m.state != automata.NoState {
			continue
		}
		size++
		if size <= limit {
			frontier = append(frontier, m.word)
		}
	}
	sets := []document.Set{
		v.Set(draw.Span{Text: "basis", Style: draw.Red}, v.basis[:min(limit, len(v.basis))], len(v.basis), lit.Rows...),
		v.Set(draw.Span{Text: "frontier", Style: draw.Blue}, frontier, size, lit.Rows...),
	}
	if len(lit.Rows) == 0 || v.moveOf(lit.Rows[0]) == nil || v.moveOf(lit.Rows[0]).apart == nil {
		return sets
	}
	m := v.moveOf(lit.Rows[0])
	apart := document.Set{Label: narrate.Plain("apart"), Size: len(m.apart), Listed: min(limit, len(m.apart))}
	apart.Word = func(i int) draw.Span {
		return narrate.Plain("#" + scene.StateName(m.apart[i].State) + "·" + v.Short(m.apart[i].Witness))
	}
	return append(sets, apart)
}
