package board

import (
	"pupil/ui/draw"
)

// A quiz puts the board's panes into a layout of its own.

// TablePane returns the observation table. Veiled, it does not say which RED
// row a BLUE one equals.
func (b *Board) TablePane(veiled bool) draw.Pane {
	b.veiled = veiled
	return b.tablePane()
}

// DiagramPane returns the automaton, whose picture RequestIn asks for.
func (b *Board) DiagramPane() draw.Pane { return b.automatonPane() }

// RequestIn is Request for an automaton whose pane is at r.
func (b *Board) RequestIn(r draw.Rect) Request {
	alone := *b
	alone.Deck.Zoomed, alone.Deck.Focus = true, AutomatonPane
	return alone.Request(r.W, r.H)
}
