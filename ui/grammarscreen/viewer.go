// Package grammarscreen is the screen on which categorial grammars are learned,
// live or in replay, and the menu that leads to it.
package grammarscreen

import (
	"fmt"
	"slices"
	"strconv"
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
	player  *shell.Player
	notes   map[string]string
	results []int // the steps that are one
	trial   *trial
	panes   draw.Rect // as last drawn
	bar     draw.Rect
}

func (v *viewer) init(h *shell.Host, log *sessions.Log) {
	v.host, v.notes = h, log.Notes()
	// Playing stops at a note, to leave time to read it.
	v.player = shell.NewPlayer(h, func(steps int) bool { return v.travel(1, steps, v.hasNote) })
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

func (v *viewer) hasNote(step int) bool { return v.board.NoteAt(step) != "" }

func (v *viewer) isResult(step int) bool { return grammarboard.IsResult(v.board.History().Event(step)) }

func (v *viewer) isMilestone(step int) bool { return grammarboard.IsMilestone(v.board.History(), step) }

func (v *viewer) isChoice(step int) bool {
	switch v.board.History().Event(step).(type) {
	case search.Chose, search.Analysed, search.Backtracked, search.Trying:
		return true
	}
	return v.isResult(step)
}

// travel moves up to limit steps, forwards or backwards, until stop says so. It
// reports whether the cursor could go further.
func (v *viewer) travel(by, limit int, stop func(step int) bool) bool {
	step, more := v.board.Step(), true
	inside := func() bool { return step+by >= 0 && step+by < v.board.Len() }
	for ; limit > 0 && more && inside(); limit-- {
		step += by
		more = !stop(step)
	}
	v.board.Seek(step)
	return more && inside()
}

// jump returns the action of a pair of keys that travel until stop says so.
func (v *viewer) jump(stop func(step int) bool) func(by int) {
	return func(by int) {
		v.player.Pause()
		v.travel(by, v.board.Len(), stop)
	}
}

func (v *viewer) askStep() {
	v.player.Pause()
	v.host.Ask("Go to step", "", func(text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > v.board.Len() {
			return fmt.Errorf("give a number from 1 to %d", v.board.Len())
		}
		v.board.Seek(n - 1)
		return nil
	})
}

func (v *viewer) stepKeys() []shell.Key {
	keys := shell.Pair("left", "right", "←/→", "step", v.jump(func(int) bool { return true }))
	if len(v.notes) > 0 {
		keys = append(keys, shell.Pair(", backspace", ". enter", ",/.", "note", v.jump(v.hasNote))...)
	}
	return keys
}

// jumpKeys come first while there are steps ahead, and are left to the help page at the front.
func (v *viewer) jumpKeys() []shell.Key {
	whole := "unification"
	if task := v.board.History().Setup.Task; task == sessions.ParsePhrases || task == sessions.GenerateLanguage {
		whole = "sentence"
	}
	never := v.jump(func(int) bool { return false })
	playing := v.player.Keys()
	shell.Quiet(playing[2:]...)
	return slices.Concat(shell.Pair("up", "down", "↑/↓", "whole "+whole, v.jump(v.isMilestone)), playing,
		[]shell.Key{shell.Bind("end", "result", func() { never(1) }), shell.Bind("home", "first step", func() { never(-1) }).Quiet()})
}

func (v *viewer) lookKeys() []shell.Key {
	b := v.board
	return shell.Quiet(slices.Concat(
		shell.Pair("[", "]", "[/]", "previous or next choice of the search", v.jump(v.isChoice)),
		shell.Pair("{", "}", "{/}", "previous or next result", v.jump(v.isResult)),
		shell.Pair("O", "o", "o/O", "look at the next or previous structure", b.Browse),
		[]shell.Key{shell.Bind("g", "go to a step by number", v.askStep), shell.Bind("esc", "", func() { b.Deck.Zoomed = false }).If(b.Deck.Zoomed)},
		shell.DeckKeys(&b.Deck))...)
}

// Point implements shell.Pointer.
func (v *viewer) Point(m tea.MouseEvent) {
	switch {
	case v.board == nil:
	case v.bar.Contains(m.X, m.Y) && m.Button == tea.MouseButtonLeft:
		if v.board.Pick == nil && v.trial == nil {
			v.player.Pause()
			v.board.Seek((m.X - v.bar.X) * (v.board.Len() - 1) / max(v.bar.W-1, 1))
		}
	default:
		m.Y -= v.panes.Y
		shell.PointAt(&v.board.Deck, m)
	}
}

// A frame is what surrounds the panes.
type frame struct {
	title         string
	status        draw.Line // after the tally
	caption, hint draw.Line // the step's caption, if none is given
}

// draw gives the caption its rows first, then the panes, then what merely helps.
func (v *viewer) draw(c draw.Canvas, f frame) {
	const roomy, statusWidth = 12, 28
	if v.trial != nil {
		f.caption, f.hint = v.trial.prompt(c.W-4), v.trial.verdict
	} else if f.caption == nil {
		f.caption = v.board.Caption()
	}
	spare := min(max(c.H-roomy+3, 0), 3)
	captions := f.caption.Wrap(c.W - 4)
	captions = captions[:min(len(captions), max(c.H/4, 1))]
	// A caption's second line takes the row of the hint, so that the panes keep their size.
	hintRows := max(min(spare, 1)-(len(captions)-1), 0)
	y := 0
	rows := func(n int) draw.Rect {
		y += n
		return draw.Rect{Y: y - n, W: c.W, H: n}
	}
	c.Sub(rows(min(spare/2, 1))).Ends(0, board.Heading(f.title, v.board.Subject()), append(draw.Text(v.board.Tally(), draw.Faint), f.status...))
	v.panes = rows(max(c.H-y-len(captions)-hintRows-spare/3, 0))
	v.board.Draw(c.Sub(v.panes))
	banner := c.Sub(rows(len(captions)))
	for i, line := range captions {
		if v.trial != nil {
			banner.PutLine(2, i, line)
		} else {
			banner.Banner(i, line)
		}
	}
	c.Sub(rows(hintRows)).PutLine(2, 0, f.hint.Truncate(c.W-3))

	v.bar = rows(spare / 3)
	v.bar.X, v.bar.W = 1, max(c.W-statusWidth-2, 0)
	c.Sub(v.bar).Progress(v.board.Step(), v.board.Len(), v.results)
	where := fmt.Sprintf("step %d of %d %s", v.board.Step()+1, v.board.Len(), v.player.Status())
	c.Sub(draw.Rect{X: v.bar.W + 2, Y: v.bar.Y, W: statusWidth, H: v.bar.H}).PutLines(0, faint(where))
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
