package grammarboard

import (
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/document"
	"pupil/ui/draw"
)

// began returns the start of the unification on show, if there is one.
func (f *fold) began() (grammar.Began, bool) {
	if len(f.unification) == 0 {
		return grammar.Began{}, false
	}
	began, ok := f.unification[0].(grammar.Began)
	return began, ok
}

// A turn leads from a functor to one of its parts.
type turn bool

const toResult, toArgument turn = false, true

// path returns the way to the parts being compared, or false if none are.
func (f *fold) path() (path []turn, comparing bool) {
	for _, event := range f.unification {
		switch e := event.(type) {
		case grammar.Compared:
			comparing = true
			if e.Depth > len(path) {
				path = append(path, toResult)
			} else if path = path[:e.Depth]; e.Depth > 0 {
				path[e.Depth-1] = toArgument
			}
		case grammar.Unified:
			return nil, false
		case categorial.Solved:
			comparing = e.Type.IsZero()
		}
	}
	return path, comparing
}

// sides returns the two types as the bindings so far have left them.
func (f *fold) sides(began grammar.Began) [2]grammar.Type {
	apply := grammar.Substitute(f.bindings())
	return [2]grammar.Type{apply(began.A), apply(began.B)}
}

func (b *Board) partStyle() draw.Style {
	if _, failed := b.failure(); failed {
		return draw.No
	}
	if _, bound := b.Event().(grammar.Bound); bound {
		return draw.Fresh
	}
	return draw.Lit
}

// withPart writes a type with marks around the part being compared.
func (b *Board) withPart(t grammar.Type) draw.Line {
	const hole, largest, context = "\x00", 200, 16
	path, comparing := b.path()
	if !comparing || t.Size() > largest {
		return draw.Line{b.brief(t)}
	}
	var part grammar.Type
	var punch func(t grammar.Type, path []turn) grammar.Type
	punch = func(t grammar.Type, path []turn) grammar.Type {
		switch {
		case len(path) == 0 || t.Kind() == grammar.Primitive:
			part = t
			return grammar.Atom(hole)
		case path[0] == toResult:
			return grammar.Functor(t.Kind(), punch(t.Result(), path[1:]), t.Argument())
		}
		return grammar.Functor(t.Kind(), t.Result(), punch(t.Argument(), path[1:]))
	}
	before, after, _ := strings.Cut(b.style.Notation.Format(punch(t, path)), hole)
	if runes := []rune(before); len(runes) > context {
		before = "…" + string(runes[len(runes)-context:])
	}
	focus := draw.Focus(b.brief(part).Text, b.partStyle(), b.partStyle())
	return append(draw.Text(before, draw.Plain), focus...).Add(after, draw.Plain)
}

func (b *Board) unificationPanel(began grammar.Began) document.Panel {
	const leastTrace = 3
	return b.trace().Panel(began.A, began.B, func(width, height int) []document.Block {
		var types document.Pinned
		if height >= 2+leastTrace && b.Setup.Task != categorial.UnifyTypes {
			for _, side := range b.sides(began) {
				word := draw.Text(draw.Truncate(began.Word, 12)+"  ", draw.Faint)
				types = append(types, append(word, b.withPart(side)...))
			}
			if height > 4+leastTrace {
				types = append(types, nil)
			}
		}
		trace := b.trace().Lines(width)
		return []document.Block{types, document.Typed(len(trace), trace...)}
	})
}

func (b *Board) trace() Trace { return Trace{b.unification, b.Format, b.ASCII} }

// substitutionPanel stands in for the lexicon when two given types are unified.
func (b *Board) substitutionPanel() document.Panel {
	var lines []draw.Line
	bindings := b.bindings()
	_, justBound := b.Event().(grammar.Bound)
	for i, binding := range bindings {
		line := draw.Line{strong(b.Format(binding.Variable)), plain(Becomes(b.ASCII) + b.Format(binding.To))}
		lines = append(lines, Pointed(justBound && i == len(bindings)-1, line))
	}
	if len(lines) == 0 {
		lines = []draw.Line{draw.Text("Nothing is bound.", draw.Faint)}
	}
	panel := document.Titled("Substitution σ", document.Typed(len(lines), lines...))
	if _, failed := b.failure(); failed && len(bindings) > 0 {
		panel.Footer = draw.Text("given up", draw.No)
	}
	return panel
}

// typesPanel draws two given types as trees, side by side.
func (b *Board) typesPanel() document.Panel {
	began, ok := b.began()
	if !ok {
		return document.Titled("The two types")
	}
	return document.Titled("The two types, under σ", document.Fitted(func(width, _ int) []document.Block {
		const gap = 3
		sides := b.sides(began)
		left, _ := b.outline(sides[0])
		right, follow := b.outline(sides[1])
		second := max(draw.Widest(left)+gap, min(width/2, width-draw.Widest(right)))
		lines := make([]draw.Line, max(len(left), len(right)))
		copy(lines, left)
		for i, line := range right {
			lines[i] = append(lines[i].Add(draw.Pad("", second-lines[i].Width()), draw.Plain), line...)
		}
		return []document.Block{document.Typed(follow, lines...)}
	}))
}

// outline writes a type with its result and argument below it, and theirs below
// them. It also returns the line of the part being compared.
func (b *Board) outline(whole grammar.Type) (lines []draw.Line, follow int) {
	const mostLines = 60
	compared, comparing := b.path()
	var visit func(t grammar.Type, path []turn, branch, stem string)
	visit = func(t grammar.Type, path []turn, branch, stem string) {
		text := draw.Text(b.brief(t).Text, draw.Plain)
		if comparing && slices.Equal(path, compared) {
			text, follow = draw.Focus(text.String(), b.partStyle(), b.partStyle()), len(lines)
		}
		lines = append(lines, append(draw.Text(branch, draw.Faint), text...))
		if t.Kind() != grammar.Primitive && len(lines) < mostLines {
			visit(t.Result(), append(slices.Clip(path), toResult), stem+"├ gives ", stem+"│ ")
			visit(t.Argument(), append(slices.Clip(path), toArgument), stem+"╰ takes ", stem+"  ")
		}
	}
	visit(whole, nil, "", "")
	return lines, follow
}
