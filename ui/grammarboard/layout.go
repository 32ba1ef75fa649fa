package grammarboard

import (
	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/ui/draw"
)

// A layout places the panes. One without height is not shown.
type layout struct{ structure, lexicon, work, why, sample draw.Rect }

// layOut gives the lexicon the width that its longest type needs, and the structure the rest.
func (b *Board) layOut(width, height int) (l layout) {
	const wide, narrowest = 116, 22
	top := max(height*11/20, height-14)
	side, why, sample := width*3/8, width*9/20, 0
	if width >= wide && b.learns() {
		side, sample = width*7/20, min(width/4, 50)
		why = (width - sample) * 9 / 20
	}
	asked, ok := b.Event().(teach.Asked)
	if ok && b.Note == "" {
		const reasonRows, frame, roomy = 4, 2, 18
		top = max(top, min(height-frame-max(reasonRows, len(asked.Trial)+1), roomy))
	}
	needed := b.lexiconWidth()
	if needed > side {
		side = min(needed, width*3/5)
	} else if b.widestTree() > width-side {
		side = max(needed, width-b.widestTree(), narrowest)
	}
	proposal, _ := b.proposal()
	if proposal != nil {
		return layProposal(width, height, min(max(needed, width*9/20), width*3/5), sample)
	}
	l.structure = draw.Rect{W: width - side, H: top}
	l.lexicon = draw.Rect{X: width - side, W: side, H: top}
	l.sample = draw.Rect{Y: top, W: sample, H: height - top}
	l.work = draw.Rect{X: sample, Y: top, W: width - sample - why, H: height - top}
	l.why = draw.Rect{X: width - why, Y: top, W: why, H: height - top}
	return l
}

// layProposal gives the lexicon the whole height, since it is what is judged.
// Where there is room, what was said stays in view.
func layProposal(width, height, side, sample int) (l layout) {
	const leastWhy = 36
	top := max(height*3/5, height-8)
	if sample > 0 && width-side-sample >= leastWhy {
		top = max(height*11/20, height-14)
		l.sample = draw.Rect{Y: top, W: sample, H: height - top}
	}
	l.structure = draw.Rect{W: width - side, H: top}
	l.lexicon = draw.Rect{X: width - side, W: side, H: height}
	l.why = draw.Rect{X: l.sample.W, Y: top, W: width - side - l.sample.W, H: height - top}
	return l
}

// lexiconWidth is that of a pane in which no type is wrapped. It counts the types that
// the round ends with too, so that the panes do not shift at every binding.
func (b *Board) lexiconWidth() int {
	const margins, stride = 9, 4
	if b.ending == (widths{}) && b.round.Board != nil {
		b.ending = b.ending.fit(b.round.Board.Lexicon(), b.style.Notation.Format)
	}
	w := b.ending.fit(b.Lexicon(), b.Format)
	return (w.word + w.types + margins + stride - 1) / stride * stride
}

// widths are those of a lexicon's two columns.
type widths struct{ word, types int }

// fit widens them for some rows.
func (w widths) fit(rows []grammar.Row, format func(grammar.Type) string) widths {
	const looked = 200
	for _, row := range rows[:min(len(rows), looked)] {
		w.word = max(w.word, draw.Width(row.Word))
		for _, cell := range row.Cells[:min(len(row.Cells), looked)] {
			if cell.Type.Size() <= looked {
				w.types = max(w.types, draw.Width(format(cell.Type)))
			}
		}
	}
	return w
}

// widestTree is the width of a pane that shows any one derivation of the step whole.
func (b *Board) widestTree() (width int) {
	const margins = 4
	for _, t := range b.view().trees {
		width = max(width, lay(b.Format, t).W+margins)
	}
	return width
}
