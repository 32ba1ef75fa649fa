// Package grammarscreen is the screen on which categorial grammars are learned,
// live or in replay, and the menu that leads to it.
package grammarscreen

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/shell"
)

// A viewer moves over the steps of a session. The live screen and the replay are both one.
type viewer struct {
	host    *shell.Host
	board   *grammarboard.Board // nil until there is a step
	player  *shell.Stepper[int]
	notes   map[string]string
	results []int // the steps that are one
	trial   *trial
	stage   draw.Stage // as last drawn
}

func (v *viewer) init(h *shell.Host, log *sessions.Log) {
	v.host, v.notes = h, log.Notes()
	v.player = shell.NewStepper(h, shell.Steps[int](v))
	h.Notify(strings.Join(log.Notices, " "))
}

// show turns to a step of a history, if it has any.
func (v *viewer) show(history sessions.GrammarHistory, step int) {
	if history.Len() == 0 {
		return
	}
	if v.board == nil {
		v.board = grammarboard.New(history, v.notes)
		v.board.ASCII = v.host.ASCII
	}
	v.board.Show(history, step)
	v.results = nil
	for i := range history.Len() {
		if v.isResult(i) {
			v.results = append(v.results, i)
		}
	}
}

func (v *viewer) atFront() bool { return v.board.Step() == v.board.Len()-1 }

// These implement shell.Steps.
func (v *viewer) Len() int              { return v.board.Len() }
func (v *viewer) Cursor() int           { return v.board.Step() }
func (v *viewer) At(step int) int       { return step }
func (v *viewer) Seek(step int)         { v.board.Seek(step) }
func (v *viewer) HasNote(step int) bool { return v.board.NoteAt(step) != "" }

func (v *viewer) isResult(step int) bool { return grammarboard.IsResult(v.board.History().Event(step)) }

func (v *viewer) isMilestone(step int) bool { return grammarboard.IsMilestone(v.board.History(), step) }

func (v *viewer) isChoice(step int) bool {
	switch v.board.History().Event(step).(type) {
	case search.Chose, search.Analysed, search.Backtracked, search.Trying:
		return true
	}
	return v.isResult(step)
}

func (v *viewer) stepKeys() []shell.Key {
	return shell.Explained(v.player.StepKeys(), "one step back or forward; no move is taken back")
}

// jumpKeys come first while there are steps ahead, and are left to the help page at the front.
func (v *viewer) jumpKeys() []shell.Key {
	whole := "unification"
	if task := v.board.History().Setup.Task; task == sessions.ParsePhrases || task == sessions.GenerateLanguage {
		whole = "sentence"
	}
	wholes := shell.Pair("up", "down", "↑/↓", "whole "+whole, v.player.Jump(v.isMilestone))
	return slices.Concat(shell.Explained(wholes, "back or forward by a whole "+whole+", skipping its single steps"), v.player.Keys(), v.player.SeekKeys(len(v.notes) > 0))
}

func (v *viewer) lookKeys() []shell.Key {
	b := v.board
	return shell.Quiet(slices.Concat(
		shell.Pair("[", "]", "[ ]", "previous or next choice of the search", v.player.Jump(v.isChoice)),
		shell.Pair("{", "}", "{ }", "previous or next result", v.player.Jump(v.isResult)),
		shell.Pair("O", "o", "o/O", "look at the next or previous structure", b.Browse),
		[]shell.Key{shell.Bind("esc", "", func() { b.Deck.Zoomed = false }).If(b.Deck.Zoomed)},
		shell.DeckKeys(&b.Deck))...)
}

// Point implements shell.Pointer.
func (v *viewer) Point(m tea.MouseEvent) {
	if v.board == nil {
		return
	}
	if step, ok := v.stage.StepAt(m.X, m.Y, v.Len()); ok && m.Button == tea.MouseButtonLeft && v.board.Pick == nil && v.trial == nil {
		v.player.Pause()
		v.Seek(step)
	}
	m.Y -= v.stage.Panes.Y
	shell.PointAt(&v.board.Deck, m)
}

// A frame is what surrounds the panes.
type frame struct {
	title         string
	status        draw.Line // after the tally
	caption, hint draw.Line // the step's caption, if none is given
}

func (v *viewer) draw(c draw.Canvas, f frame) {
	if v.trial != nil {
		f.caption = nil
	} else if f.caption == nil {
		f.caption = v.board.Caption()
	}
	// A long error takes the rows of the hint and the progress line, and then some of the panes'.
	overflow := v.trial.overflow(c.W, c.H)
	v.stage = draw.NewStage(c.W, c.H-max(len(overflow)-1, 0), f.caption, overflow == nil)
	c.Sub(v.stage.Header).Ends(0, board.Heading(f.title, v.board.Subject()), append(draw.Text(v.board.Tally(), draw.Faint), f.status...))
	v.board.Draw(c.Sub(v.stage.Panes))
	if v.trial != nil {
		c.Sub(v.stage.Banner).PutLine(2, 0, v.trial.prompt(c.W-draw.BannerMargin))
		if overflow == nil {
			v.stage.DrawHint(c, v.trial.verdict)
		}
		c.Sub(draw.Rect{X: 2, Y: v.stage.Hint.Y, W: c.W, H: c.H}).PutLines(0, overflow...)
	} else {
		v.stage.DrawCaption(c, f.hint)
	}
	v.stage.DrawProgress(c, v.Cursor(), v.Len(), v.results, v.player.Where())
}

func faint(text string) draw.Line { return draw.Text(text, draw.Faint) }

// Help implements shell.Guide.
func (v *viewer) Help() (lines []draw.Line) {
	if v.board == nil {
		return nil
	}
	style := v.board.History().Setup.Style()
	define := func(term, meaning string) {
		lines = append(lines, draw.Text(term, draw.Strong).Add(" "+meaning, draw.Plain))
	}
	functor := func(kind grammar.Kind) string {
		return style.Notation.Format(grammar.Functor(kind, grammar.Atom("B"), grammar.Atom("A")))
	}
	define("A type", fmt.Sprintf("says how a word combines. %s takes an A on its right and gives B; %s takes an A on its left and gives B. A sentence has type %s.",
		functor(grammar.Forward), functor(grammar.Backward), style.Sentence))
	define("A structure", "says which word applies to which: fa(functor,argument), drawn with >, or ba(argument,functor), drawn with <.")
	define("The general form", "gives every occurrence of a word a type of its own, so that it generates just the sample.")
	define("Unifying", "two types binds variables until they are equal. A ≟ B compares, A"+grammarboard.Becomes(v.host.ASCII)+"B binds, and σ is the bindings so far. It fails on / against \\, on the sentence type against a functor, and on a variable inside its own binding.")
	define("Values:", "max is the most types that one word has, and sum counts them all. A rigid grammar has max 1.")
	define("Marks:", "[brackets] hold what the step is about, • marks a word that it changed, and @1 names a big type that the lexicon defines at its end.")
	return append(lines, nil, faint(grammarboard.StyleText(style)+" The mouse scrolls panes and seeks on the progress line."))
}
