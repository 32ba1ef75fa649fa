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
	word     automata.Word
	move     *move // nil at the root and beyond the frontier
	children []twig
}

// grow returns the part of the tree at a word, and whether there is anything to list.
func (v *view) grow(t twig, state automata.State, lit automata.Word) (_ twig, listed bool) {
	whole := len(v.scene.Examples)+v.scene.Setup.Sample.Len() <= mostListed
	n := v.tree.Reach(learner.Root, t.word)
	for a := range automata.Letter(v.Alphabet.Len()) {
		child, to := twig{}, automata.NoState
		onTheWay := len(lit) > len(t.word) && lit[len(t.word)] == a && lit.Shared(t.word) == len(t.word)
		switch {
		case state != automata.NoState && v.scene.IsTypical(a):
			child.move = v.move(lsharp.Move{From: state, Letter: a})
			to = child.move.state
		case !onTheWay && (!whole || v.tree.Next(n, a) == learner.Root):
			continue
		}
		child.word = t.word.Extend(a)
		child, listed = v.grow(child, to, lit)
		if listed || onTheWay {
			t.children = append(t.children, child)
		}
	}
	return t, t.move != nil || t.children != nil || v.tree.Label(n) != learner.Unknown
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
	root, _ := v.grow(twig{word: automata.Word{}}, start, lit)
	type line struct {
		twig
		branches string
	}
	var lines []line
	var list func(t twig, own, below string)
	list = func(t twig, own, below string) {
		lines = append(lines, line{t, own})
		for i, child := range t.children {
			if i == len(t.children)-1 {
				list(child, below+"╰─", below+"  ")
			} else {
				list(child, below+"├─", below+"│ ")
			}
		}
	}
	list(root, "", "")
	follow := slices.IndexFunc(lines, func(l line) bool { return slices.Equal(l.word, lit) })
	listing := document.Fitted(func(width, _ int) []document.Block {
		name := v.namer(width)
		item := func(i int) document.Item {
			l := lines[i]
			return document.Item{Depth: len(l.word), Branches: l.branches, Text: v.text(l.twig, lit, name)}
		}
		return []document.Block{document.List{Len: len(lines), Item: item, Follow: follow, FollowEnd: true}}
	})
	return scene.Work{Panel: document.Titled("Observation tree", listing).Footed("~q0: not apart from q0")}
}

// namer returns how to write a twig's last letter: by its initial, if some input would take over half of the width.
func (v *view) namer(width int) func(twig) string {
	isWide := func(input string) bool { return 2*draw.Width(input) > width }
	terse := v.scene.Initials() != nil && slices.ContainsFunc(v.Alphabet.Symbols(), isWide)
	return func(t twig) string {
		last := t.word[max(len(t.word)-1, 0):]
		switch {
		case terse:
			return v.scene.Terse(last)
		case t.move != nil:
			return v.scene.Class(last[0])
		}
		return v.Word(last)
	}
}

// text is a node's last letter and label, and its place in the basis or the frontier.
func (v *view) text(t twig, lit automata.Word, name func(twig) string) draw.Line {
	style, place := draw.Faint, draw.Span{}
	switch {
	case len(t.word) == 0 && len(v.basis) > 0:
		style, place = draw.Red, draw.Span{Text: scene.StateName(0), Style: draw.Red}
	case t.move == nil:
	case t.move.state != automata.NoState:
		style, place = draw.Red, draw.Span{Text: scene.StateName(t.move.state), Style: draw.Red}
	case len(t.move.candidates) == 0:
		style, place = draw.Blue, draw.Span{Text: "new", Style: draw.Fresh}
	default:
		style, place = draw.Blue, draw.Span{Text: "~" + names(t.move.candidates), Style: draw.Blue}
	}
	if lit != nil && lit.Shared(t.word) == len(t.word) {
		style = draw.Lit
	}
	line := draw.Text(name(t), style)
	switch label := v.label(t.word); {
	case label.Named():
		line = append(line.Add("/", draw.Faint), v.scene.Outputs().Span(label))
	case label != learner.Unknown:
		line = append(line.Add(" ", draw.Plain), narrate.Answer(label))
	case slices.Equal(t.word, lit) && lit != nil && (len(lit) > 0 || !v.scene.Setup.Mealy()):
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
	var frontier []automata.Word
	for _, m := range v.moves {
		if m.state == automata.NoState {
			frontier = append(frontier, m.word)
		}
	}
	set := func(label string, style draw.Style, words []automata.Word) document.Set {
		return v.Set(draw.Span{Text: label, Style: style}, words[:min(limit, len(words))], len(words), lit.Rows...)
	}
	sets := []document.Set{set("basis", draw.Red, v.basis), set("frontier", draw.Blue, frontier)}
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
