package grammarscreen

import (
	"slices"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

func hasPair(row grammar.Row) bool { return len(row.Cells) > 1 }

// startPick picks in the latest lexicon. Where a search has chosen that, it
// first offers the general form, in which all pairs are still open.
func (l *Live) startPick() {
	l.player.Pause()
	state := l.history.Last()
	pairLeft := state.Grammar != nil && state.Grammar.MaxValue() > 1
	here := func() {
		l.board.Seek(l.board.Len() - 1)
		if row := slices.IndexFunc(l.board.Lexicon(), hasPair); row >= 0 {
			l.board.Pick = &grammarboard.Pick{Row: row, First: -1}
		}
	}
	afresh := func() {
		l.host.Warn(l.move(sessions.GrammarMove{Solve: &sessions.GrammarProblem{Manual: true}}, picking))
	}
	switch {
	case state.Problem.Manual && pairLeft:
		here()
	case !pairLeft && (l.setup.Strings || state.Problem.Manual):
		l.host.Notify("No word has two types, so there is no pair to pick.")
	default:
		l.host.Choose("Manual play", []draw.Line{narrate.Say("You pick two types of a word and see what unifying them does to the grammar and its sentences. u takes each move back.")},
			shell.Bind("enter", "start from the general form", afresh).If(!l.setup.Strings),
			shell.Bind("h", "go on from the search's result", here).If(pairLeft))
	}
}

func (l *Live) pickKeys() []shell.Key {
	pick, rows := l.board.Pick, l.board.Lexicon()
	cells := len(rows[pick.Row].Cells)
	nextWord := func(by int) {
		for pick.Row = (pick.Row + by + len(rows)) % len(rows); !hasPair(rows[pick.Row]); {
			pick.Row = (pick.Row + by + len(rows)) % len(rows)
		}
		pick.Cell, pick.First = 0, -1
		l.board.Deck.Follow()
	}
	nextType := func(by int) {
		if pick.Cell = (pick.Cell + by + cells) % cells; pick.Cell == pick.First {
			pick.Cell = (pick.Cell + by + cells) % cells
		}
	}
	take := func() {
		if pick.First < 0 {
			pick.First = pick.Cell
			if nextType(1); cells > 2 {
				return
			}
		}
		l.board.Pick = nil
		pair := sessions.GrammarPair{Word: rows[pick.Row].Word, Types: [2]int{pick.First + 1, pick.Cell + 1}}
		l.host.Warn(l.move(sessions.GrammarMove{Unify: &pair}, playing))
	}
	action := "unify"
	if pick.First < 0 && cells > 2 {
		action = "pick"
	}
	return slices.Concat(shell.Pair("up", "down", "↑/↓", "word", nextWord), shell.Pair("left", "right", "←/→", "type", nextType),
		[]shell.Key{shell.Bind("enter", action, take), shell.Bind("esc p", "cancel", func() { l.board.Pick = nil })})
}

// pickCaption is nil unless a pair is being picked.
func (l *Live) pickCaption() draw.Line {
	pick := l.board.Pick
	if pick == nil {
		return nil
	}
	row := l.board.Lexicon()[pick.Row]
	text := func(i int) draw.Span { return narrate.Strong(draw.Truncate(l.board.Format(row.Cells[i].Type), 40)) }
	switch word := narrate.Strong("“" + row.Word + "”"); {
	case len(row.Cells) == 2:
		return narrate.Say("Unify the two types of {}, {} and {}?", word, text(0), text(1))
	case pick.First < 0:
		return narrate.Say("Pick the first of two types of {}: {}?", word, text(pick.Cell))
	default:
		return narrate.Say("Unify {} of {} with {}?", text(pick.First), word, text(pick.Cell))
	}
}
