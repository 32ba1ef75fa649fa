package board

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// whyPanel has the step's note, if it has one, before its reasons.
func (b *Board) whyPanel() document.Panel {
	_, finished := b.Scene.Finished()
	switch {
	case b.Note != "":
		return document.Titled("Note", append([]document.Block{document.Note(b.Note)}, b.reasons()...)...)
	case finished:
		return document.Titled("Verdict", b.reasons()...)
	}
	return document.Titled("Why", b.reasons()...)
}

// reasons returns the account of this step, and at the end any fault and how the result compares with the target.
func (b *Board) reasons() []document.Block {
	var lines []draw.Line
	text := b.account.Text
	switch e := b.Scene.Step.Event.(type) {
	case learner.Asking:
		// A person goes straight from one question to the next, so say what came between.
		text = narrate.Then(b.recap(), text)
	case learner.Finished:
		if !narrate.Halted(e.Cause) {
			for line := range strings.Lines(e.Cause.Error()) {
				lines = append(lines, draw.Text(strings.TrimSuffix(line, "\n"), draw.Warn))
			}
		}
	}
	return document.Paragraphs(append(append(lines, text), b.summarise().against...)...)
}

// noteFirst leaves the reasons out where they do not fit beside a note: the note says enough, and a cut reason would distract.
func noteFirst(p document.Panel) document.Panel {
	all := p.Blocks
	p.Blocks = []document.Block{document.Fitted(func(width, height int) []document.Block {
		if _, noted := all[0].(document.Note); noted && document.Height(all, width) > height {
			return all[:1]
		}
		return all
	})}
	return p
}

// noteFits reports whether the step's note, if it has one, shows whole in a pane of a size.
func (b *Board) noteFits(width, height int) bool {
	return b.Note == "" || b.noteRows(width) <= height
}

func (b *Board) noteRows(width int) int {
	return document.Height([]document.Block{document.Note(b.Note)}, width-2*frame) + frame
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

// outlinePanel points at a procedure, unless that is "".
func (b *Board) outlinePanel(at scene.Procedure) document.Panel {
	outline, _ := b.Scene.View.Guide()
	lines, follow, width := make([]draw.Line, len(outline)), 0, 12
	for _, step := range outline {
		width = max(width, step.Depth+len(step.Procedure)+1)
	}
	for i, step := range outline {
		name := draw.Pad(strings.Repeat(" ", step.Depth)+string(step.Procedure), width)
		text := b.Scene.Book.Reword(step.Text)
		lines[i] = draw.Text(" "+name, draw.Plain).Add(text, draw.Faint)
		if step.Procedure == at {
			lines[i], follow = draw.Text("▸"+name+text, draw.Lit), i
		}
	}
	p := document.Titled("Algorithm", document.Typed(follow, lines...))
	p.Flush = true
	return p
}

// setsPanel shows the view's sets that matter most in some lines, or else the known words.
func (b *Board) setsPanel(lit scene.Subject, mostLines int) document.Panel {
	if b.Scene.Setup.Mealy() {
		return b.legendPanel()
	}
	name, sets := "Known, latest first", b.known
	if view, ok := b.Scene.View.(scene.SetsView); ok {
		name, sets = "Sets", view.Sets
	}
	return document.Titled(name, document.Fitted(func(width, height int) []document.Block {
		shown := sets(lit, (width+2)*height/2, min(height, mostLines))
		for i := 0; i < len(shown) && !b.introduces(); i++ {
			shown[i].Gloss = ""
		}
		return []document.Block{document.Sets{Sets: shown, Spaced: b.Scene.Alphabet.Spaced()}}
	}))
}

// introduces reports whether the run has only just begun, so that the sets are new to the viewer.
func (b *Board) introduces() bool {
	const steps = 30
	return b.Scene.Step.Number <= steps
}

func (b *Board) known(lit scene.Subject, limit, _ int) (sets []document.Set) {
	s := b.Scene
	for _, in := range []bool{true, false} {
		given, size := s.Setup.Sample.Negative, 0
		if in {
			given = s.Setup.Sample.Positive
		}
		words := make([]automata.Word, 0, min(limit, len(s.Examples))+1)
		for _, e := range slices.Backward(s.Examples) {
			if e.In == in {
				words, size = append(words[:min(size, limit)], e.Word), size+1
			}
		}
		words = append(words, given[:min(limit, len(given))]...)
		sets = append(sets, s.Set(narrate.Label(in), words[:min(limit, len(words))], size+len(given), lit.Word))
	}
	if len(s.Skipped) > 0 {
		words := slices.Clone(s.Skipped[max(len(s.Skipped)-limit, 0):])
		slices.Reverse(words)
		sets = append(sets, s.Set(draw.Span{Text: "?", Style: draw.Faint}, words, len(s.Skipped), lit.Word))
	}
	return sets
}
