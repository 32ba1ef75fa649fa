package board

import (
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

func (b *Board) whyPane() draw.Pane {
	s := b.Scene
	account := narrate.Step(s)
	name := "Why"
	var paragraphs []draw.Line
	if b.Note != "" {
		name, paragraphs = "Note", []draw.Line{draw.Text(b.Note, draw.Fresh)}
	}
	switch s.Step.Event.(type) {
	case learner.Asking:
		// A person goes straight from one question to the next, so say what came between.
		account.Text = narrate.Then(b.recap(), account.Text)
	case learner.Finished:
		if b.Note == "" {
			name = "Verdict"
		}
	}
	end, finished := s.Finished()
	if finished && !narrate.Halted(end.Cause) {
		for line := range strings.Lines(end.Cause.Error()) {
			paragraphs = append(paragraphs, draw.Text(strings.TrimSuffix(line, "\n"), draw.Warn))
		}
	}
	if paragraphs = append(paragraphs, account.Text); finished {
		paragraphs = append(paragraphs, b.summarise().against...)
	}
	return draw.Pane{
		Title: title(name).Add(" · "+narrate.Path(narrate.Outline(s), account.Procedure), draw.Faint),
		Draw: func(c draw.Canvas, scroll *draw.Scroll) {
			lines := draw.WrapAll(c.W-2, paragraphs...)
			if b.Note != "" && len(lines) > c.H {
				lines = paragraphs[0].Wrap(c.W - 2) // the note says enough, and half a reason would distract
			}
			scroll.Lines(c.Padded(), 0, lines...)
		},
	}
}

// recap returns the last turning points since the previous question.
func (b *Board) recap() draw.Line {
	const most = 2
	var briefs []draw.Line
	for _, event := range b.Scene.Recent() {
		if brief := narrate.Brief(b.Scene.Notation, event); brief != nil {
			briefs = append(briefs, draw.Text(brief.String(), draw.Fresh))
		}
	}
	return narrate.Then(briefs[max(len(briefs)-most, 0):]...)
}

func (b *Board) outlinePane() draw.Pane {
	return draw.Pane{Title: title("Algorithm"), Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		now, follow := narrate.Step(b.Scene).Procedure, 0
		var lines []draw.Line
		for i, step := range narrate.Outline(b.Scene) {
			name := draw.Pad(strings.Repeat(" ", step.Depth)+string(step.Procedure), 12)
			line := draw.Text(" "+name, draw.Plain).Add(step.Text, draw.Faint)
			if step.Procedure == now {
				line, follow = draw.Text("▸"+name+step.Text, draw.Lit), i
			}
			lines = append(lines, line)
		}
		scroll.Lines(c, follow, lines...)
	}}
}

// A labelledSet is a row of words under a label.
type labelledSet struct {
	label string
	style draw.Style
	scene.Set
}

func (b *Board) setsPane() draw.Pane {
	s := b.Scene
	name := "Sets"
	if !s.Setup.HasTable() && !s.Setup.Merges() {
		name = "Known, latest first"
	}
	return draw.Pane{Title: title(name), Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		scroll.Lines(c.Padded(), 0, b.setLines(c.W-2, c.H, b.sets(c.W*c.H/2, c.H))...)
	}}
}

// sets returns the sets that matter most in so many lines.
func (b *Board) sets(limit, lines int) []labelledSet {
	s := b.Scene
	if s.Setup.HasTable() || s.Setup.Merges() {
		sets := s.Sets(limit)
		all := []labelledSet{{"RED", draw.Red, sets.Red}, {"BLUE", draw.Blue, sets.Blue}, {"WHITE", draw.Plain, sets.White}, {"E", draw.Plain, sets.Columns}}
		if !s.Setup.Merges() {
			return all
		}
		all = append(all[:3], labelledSet{"X−", draw.No, sets.Negative}, labelledSet{"X+", draw.Yes, sets.Positive})
		return all[:min(max(lines, 4), len(all))]
	}
	in, out := labelledSet{label: "in", style: draw.Yes}, labelledSet{label: "out", style: draw.No}
	add := func(w automata.Word, isIn bool) {
		set := &out
		if isIn {
			set = &in
		}
		if set.Size++; set.Size <= limit {
			set.Words = append(set.Words, w)
		}
	}
	for _, e := range slices.Backward(s.Examples) {
		add(e.Word, e.In)
	}
	for w, in := range s.Setup.Sample.All() {
		add(w, in)
	}
	return []labelledSet{in, out}
}

// setLines gives each set an equal share of the lines, and says how many words
// it leaves out.
func (b *Board) setLines(width, height int, sets []labelledSet) (lines []draw.Line) {
	indent := 0
	for _, set := range sets {
		indent = max(indent, draw.Width(set.label)+2)
	}
	gap := " "
	if b.Scene.Alphabet.Spaced() {
		gap = " · "
	}
	subject := b.Scene.Subject()
	for i, set := range sets {
		line, spare := draw.Text(draw.Pad(set.label, indent), set.style), (height-len(lines))/(len(sets)-i)-1
		used, lit := indent, subject.Rows
		if set.style == draw.Yes || set.style == draw.No {
			lit = []automata.Word{subject.Word}
		}
		if set.Size == 0 {
			line = line.Add("none", draw.Faint)
		}
		shown := 0
		for _, w := range set.Words {
			text, style, reserve := b.Scene.Short(w), draw.Plain, 0
			if spare <= 0 && shown+1 < set.Size {
				reserve = len(fmt.Sprint(" +", set.Size))
			}
			if used > indent && used+draw.Width(gap+text)+reserve > width {
				if spare <= 0 {
					break
				}
				lines, line, used, spare = append(lines, line), draw.Text(draw.Pad("", indent), draw.Plain), indent, spare-1
			}
			if used > indent {
				line, used = line.Add(gap, draw.Faint), used+draw.Width(gap)
			}
			if set.label != "E" && slices.ContainsFunc(lit, func(r automata.Word) bool { return r != nil && slices.Equal(r, w) }) {
				style = draw.Lit
			}
			line, used, shown = line.Add(text, style), used+draw.Width(text), shown+1
		}
		if set.Endless {
			line = line.Add(" …", draw.Faint)
		} else if shown < set.Size {
			line = line.Add(fmt.Sprint(" +", set.Size-shown), draw.Faint)
		}
		lines = append(lines, line)
	}
	return lines
}
