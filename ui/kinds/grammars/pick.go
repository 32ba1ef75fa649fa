package grammars

import (
	"slices"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

func hasPair(row grammar.Row) bool { return len(row.Cells) > 1 }

// startPick picks in the latest lexicon. Where a search has chosen that, it
// first offers the general form, in which all pairs are still open.
func (s *Screen) startPick() {
	s.Pause()
	state := s.last
	pairLeft := state.Grammar != nil && state.Grammar.MaxValue() > 1
	here := func() {
		s.SeekFront()
		if row := slices.IndexFunc(s.board.Lexicon(), hasPair); row >= 0 {
			s.board.Pick = &grammarboard.Pick{Row: row, First: -1}
		}
	}
	afresh := func() {
		s.Host.Warn(s.move(categorial.Move{Solve: &categorial.Problem{Manual: true}}, picking))
	}
	switch {
	case state.Problem.Manual && pairLeft:
		here()
	case !pairLeft && (len(state.Sentences) > 0 || state.Problem.Manual):
		s.Host.Notify("No word has two types, so there is no pair to pick.")
	default:
		s.Host.Choose("Manual play", []draw.Line{
			narrate.Say("You pick two types of a word and see what unifying them does to the grammar " +
				"and its sentences. u takes each move back."),
		},
			shell.Bind("enter", "start from the general form", afresh).If(len(state.Sentences) == 0),
			shell.Bind("h", "go on from the search's result", here).If(pairLeft))
	}
}

func (s *Screen) pickKeys() []shell.Key {
	pick, rows := s.board.Pick, s.board.Lexicon()
	cells := len(rows[pick.Row].Cells)
	nextWord := func(by int) {
		for pick.Row = (pick.Row + by + len(rows)) % len(rows); !hasPair(rows[pick.Row]); {
			pick.Row = (pick.Row + by + len(rows)) % len(rows)
		}
		pick.Cell, pick.First = 0, -1
		s.board.Deck.Follow()
	}
	nextType := func(by int) {
		pick.Cell = (pick.Cell + by + cells) % cells
		if pick.Cell == pick.First {
			pick.Cell = (pick.Cell + by + cells) % cells
		}
	}
	take := func() {
		if pick.First < 0 {
			pick.First = pick.Cell
			nextType(1)
			if cells > 2 {
				return
			}
		}
		s.board.Pick = nil
		pair := categorial.Pair{Word: rows[pick.Row].Word, Types: [2]int{pick.First + 1, pick.Cell + 1}}
		s.Host.Warn(s.move(categorial.Move{Unify: &pair}, playing))
	}
	action := "unify"
	if pick.First < 0 && cells > 2 {
		action = "pick"
	}
	return slices.Concat(shell.Pair("up", "down", "↑/↓", "word", nextWord),
		shell.Pair("left", "right", "←/→", "type", nextType),
		[]shell.Key{shell.Bind("enter", action, take), shell.Bind("esc p", "cancel", func() { s.board.Pick = nil })})
}

func (s *Screen) pickCaption() draw.Line {
	pick := s.board.Pick
	row := s.board.Lexicon()[pick.Row]
	text := func(i int) draw.Span { return narrate.Strong(draw.Truncate(s.board.Format(row.Cells[i].Type), 40)) }
	switch word := narrate.Strong("“" + row.Word + "”"); {
	case len(row.Cells) == 2:
		return narrate.Say("Unify the two types of {}, {} and {}?", word, text(0), text(1))
	case pick.First < 0:
		return narrate.Say("Pick the first of two types of {}: {}?", word, text(pick.Cell))
	default:
		return narrate.Say("Unify {} of {} with {}?", text(pick.First), word, text(pick.Cell))
	}
}
