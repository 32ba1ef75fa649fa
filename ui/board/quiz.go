package board

import (
	"slices"

	"pupil/ui/draw"
)

// A quiz puts the board's panes into a layout of its own.

// TablePane returns the observation table. Veiled, it does not say which RED
// row a BLUE one equals.
func (b *Board) TablePane(veiled bool) draw.Pane {
	pane := b.tablePane()
	if veiled {
		pane.Draw = func(c draw.Canvas, scroll *draw.Scroll) {
			b.drawTable(c, scroll)
			b.veil(c)
		}
	}
	return pane
}

// veil blanks what stands between each BLUE word and the bar before its cells.
func (b *Board) veil(c draw.Canvas) {
	t := b.Scene.Observations()
	for y := tableHead; y < c.H; y++ {
		if line := b.tableTop + y - tableHead; line <= len(t.Red) || rowAt(t, line) == nil {
			continue
		}
		x := slices.IndexFunc(c.Row(0), func(cell draw.Cell) bool { return cell.Text == "│" })
		if x < 0 {
			x = c.W
		}
		for erased := false; x > 0 && !(erased && c.At(x-1, y).Text == " "); x-- {
			erased = erased || c.At(x-1, y).Text != " "
			c.Put(x-1, y, " ", draw.Plain)
		}
	}
}

// DiagramPane returns the automaton, whose picture RequestIn asks for.
func (b *Board) DiagramPane() draw.Pane { return b.automatonPane() }

// RequestIn is Request for an automaton whose pane is at r.
func (b *Board) RequestIn(r draw.Rect) Request {
	alone := *b
	alone.Deck.Zoomed, alone.Deck.Focus = true, AutomatonPane
	return alone.Request(r.W, r.H)
}
