package categorial

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"pupil/grammar"
	"pupil/grammar/search"
)

const (
	// MaxSteppedWords bounds the samples whose learning is shown step by step.
	// Each step redraws the whole lexicon, and up to here that takes a frame or two.
	MaxSteppedWords = 20_000
	// A search keeps this many steps, and enough more to unify each word of the
	// sample once. That bounds its memory, and is more than anyone steps through.
	keptSteps, keptStepsPerWord = 20_000, 12
)

// A Result is how a search ended. With it in the log, a replay neither
// repeats a long search nor depends on how far the clock let it get.
type Result struct {
	Answer     string   `json:"answer"`
	Grammar    string   `json:"grammar,omitempty"`
	Choice     string   `json:"choice,omitempty"`
	Structures []string `json:"structures,omitempty"` // chosen for sentences
	Reason     string   `json:"reason,omitempty"`
	Steps      int      `json:"steps,omitempty"`
	Lower      int      `json:"lower,omitempty"`
	Upper      int      `json:"upper,omitempty"`
	Choices    int      `json:"choices,omitempty"`
	DeadEnds   int      `json:"deadEnds,omitempty"`
	Shown      *int     `json:"shown,omitempty"` // how many of its first steps were kept, if not all
}

// A statedReason is a reason read back from a log.
type statedReason string

func (r statedReason) Explain(grammar.Notation) string { return string(r) }

func recordOf(result search.Result, setup *Setup, sentences bool) *Result {
	r := &Result{Answer: result.Answer.String(), Steps: result.Steps,
		Lower: result.Lower, Upper: result.Upper, Choices: result.Choices, DeadEnds: result.DeadEnds}
	if result.Grammar != nil {
		r.Grammar, r.Choice = result.Grammar.String(), result.Choice.String()
	}
	if result.Reason != nil {
		r.Reason = result.Reason.Explain(setup.Style().Notation)
	}
	if sentences {
		r.Structures = Texts(result.Structures)
	}
	return r
}

// Texts returns items as the lines of a set-up.
func Texts[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}

func (r *Result) read(style grammar.Style) (result search.Result, err error) {
	answer := slices.Index(Texts([]search.Answer{search.Unknown, search.Yes, search.No}), r.Answer)
	choice := slices.Index(Texts([]search.Choice{search.Consistent, search.Minimal, search.Kept}), r.Choice)
	result = search.Result{Answer: search.Answer(answer), Choice: search.Choice(max(choice, 0)), Steps: r.Steps,
		Progress: search.Progress{Lower: r.Lower, Upper: r.Upper, Choices: r.Choices, DeadEnds: r.DeadEnds}}
	if answer < 0 || result.Answer == search.Yes && r.Grammar == "" {
		return result, errors.New(`a result's "answer" is "no", "unknown", or "yes" with a "grammar"`)
	}
	if r.Reason != "" {
		result.Reason = statedReason(r.Reason)
	}
	if r.Grammar != "" {
		result.Grammar, err = grammar.ReadGrammar("grammar", r.Grammar, style)
	}
	// The words of a sentence may hold brackets, and then its structure cannot be
	// read back. The parser finds one again.
	result.Structures, _ = grammar.ReadStructures("structures", strings.Join(r.Structures, "\n"))
	return result, err
}

// within returns a context that ends after some seconds, unless they are 0.
func within(ctx context.Context, seconds float64) (context.Context, context.CancelFunc) {
	if seconds <= 0 || seconds > math.MaxInt32 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(seconds*float64(time.Second)))
}

// A Watch follows the working out of a round. Its fields may be nil, and
// its functions are called on the goroutine that works.
type Watch struct {
	// Stop ends a search early when it is closed, with the answer unknown.
	Stop     <-chan struct{}
	Progress func(search.Progress)
	// Begun gets the first steps of a search that goes on beyond them.
	Begun func(*Round)
}

// watchSearch runs a search for at most so many steps. It returns what the search
// had found by then, and whether it came to its end in them.
func watchSearch(
	ctx context.Context, p search.Problem, limit int, progress func(search.Progress),
) (events []grammar.Event, result search.Result, ended bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// An error can only be the problem's, and the search without steps reports it.
	result, _ = search.Solve(ctx, p, search.Watch{Progress: progress, Observe: func(e grammar.Event) {
		switch _, isEnd := e.(search.Finished); {
		case ctx.Err() != nil:
		case len(events) >= limit:
			cancel()
		case isEnd:
			ended = true
		default:
			events = append(events, e)
			if len(events) >= limit {
				cancel()
			}
		}
	}})
	return events, result, ended
}

// solve fills the round with a search for its problem, or with the recorded one.
func (w *roundWork) solve(guess *grammar.Grammar) error {
	p := w.search(w.setup)
	p.Guess = guess
	ctx, cancel := w.searchContext()
	defer cancel()

	stepped := w.Words() <= MaxSteppedWords
	limit := keptSteps + keptStepsPerWord*w.Words()
	if w.recorded != nil && w.recorded.Shown != nil {
		limit = min(limit, *w.recorded.Shown)
	}
	var events []grammar.Event
	var result search.Result
	var ended bool
	if stepped {
		// A search that is watched is slower, so it gets only half of the time.
		watched, stop := halfTheTime(ctx)
		events, result, ended = watchSearch(watched, p, limit, w.watch.Progress)
		stop()
		w.From = grammar.NewBoard(p.Style)
		w.emitAfterKnown(events)
	}
	if ended && (w.recorded == nil || w.recorded.agrees(result, w.setup)) {
		w.conclude(result, nil)
		return nil
	}

	found, err := w.finishSearch(ctx, p)
	if err != nil {
		return err
	}
	if w.recorded == nil && found.Answer == search.Unknown {
		found = further(found, result)
	}
	if stepped {
		w.skipTo(found)
	} else {
		w.From, w.Board = nil, nil
		w.emit(Skipped{})
	}
	w.conclude(found, new(len(events)))
	return nil
}

// further returns the one of two runs of a search that got
// further. The second run starts afresh, and may be stopped before it catches up.
func further(second, first search.Result) search.Result {
	if first.Lower > second.Lower || first.Grammar != nil && (second.Grammar == nil || first.Upper < second.Upper) {
		return first
	}
	return second
}

func (r *Result) agrees(result search.Result, setup *Setup) bool {
	other := recordOf(result, setup, false)
	return r.Answer == other.Answer && r.Grammar == other.Grammar
}

func halfTheTime(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}

// searchContext sets no time limit on going over a recorded search again, since
// its number of steps is the limit.
func (w *roundWork) searchContext() (context.Context, context.CancelFunc) {
	if w.recorded != nil {
		return context.WithCancel(w.ctx)
	}
	seconds := w.setup.Timeout
	if w.Move != nil && w.Move.Retry {
		seconds = 0
	}
	ctx, cancel := within(w.ctx, seconds)
	go func() {
		select {
		case <-w.watch.Stop:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

// finishSearch returns the result of a search whose steps are not all kept.
func (w *roundWork) finishSearch(ctx context.Context, p search.Problem) (search.Result, error) {
	if w.recorded == nil {
		if w.watch.Begun != nil {
			begun := *w.Round
			begun.Events = slices.Clip(begun.Events)
			w.watch.Begun(begun.Named(w.before))
		}
		return search.Solve(ctx, p, search.Watch{Progress: w.watch.Progress})
	}
	result, err := w.recorded.read(p.Style)
	if err != nil || result.Grammar == nil {
		return result, err
	}
	if len(result.Structures) != len(p.Sentences) || len(p.Sentences) == 0 {
		result.Structures = p.Structures
		for _, s := range p.Sentences {
			result.Structures = append(result.Structures, result.Grammar.Analyse(s))
		}
	}
	if slices.Contains(result.Structures, nil) || !result.Grammar.Generates(result.Structures...) {
		err = errors.New("the recorded grammar does not generate the sample")
	}
	return result, err
}

// skipTo goes from the general form straight to the grammar of a result.
func (w *roundWork) skipTo(result search.Result) {
	board := grammar.NewBoard(w.setup.Style())
	events := w.generalForm()
	if g := result.Grammar; g != nil {
		keep := search.Problem{
			Structures: result.Structures, Class: search.Class{K: g.MaxValue()}, Guess: g, Style: w.setup.Style(),
		}
		keep.Fixed = w.Sample.Fixed
		if w.Problem.Search().Class.Measure == search.Distinct {
			keep.Class = search.Class{Measure: search.Distinct, K: g.DistinctTypes()}
		}
		events, _, _ = watchSearch(w.ctx, keep, math.MaxInt, nil)
	}
	for len(events) > 0 && isGeneralForm(events[0]) {
		board.Apply(events[0])
		events = events[1:]
	}
	w.Board = board.Clone()
	w.emit(Skipped{Board: board})
	w.emit(events...)
}

func isGeneralForm(e grammar.Event) bool {
	switch e.(type) {
	case grammar.Given, grammar.Rooted, grammar.Grew, grammar.Assigned:
		return true
	}
	return false
}

// emitAfterKnown leaves out the general form of structures that an earlier round has shown.
func (w *roundWork) emitAfterKnown(events []grammar.Event) {
	known := len(w.before.Structures)
	for ; known > 0 && len(events) > 0 && isGeneralForm(events[0]); events = events[1:] {
		if root, ok := events[0].(grammar.Rooted); ok && root.Node.Structure == known {
			break
		}
		w.From.Apply(events[0])
	}
	w.Board = w.From.Clone()
	w.emit(events...)
}

// conclude ends a round with its result, of whose search only so many steps were kept if shown is not nil.
func (w *roundWork) conclude(result search.Result, shown *int) {
	end, last := w.concluded(result), w.before
	w.Grammar, w.Guess = result.Grammar, result.Grammar
	if result.Grammar != nil && w.keepNames() {
		end.Grammar = w.inOrder(w.Board.Grammar().Renamed(w.Board.Names()...), w.Board.Names())
	}
	end.Language = shortest(w.ctx, result.Grammar, last.Guess)
	end.Language.Lost = w.lost(result.Grammar, last.Guess)
	w.End, w.earlier = end, nil
	if len(end.Language.Lost) > 0 {
		w.earlier = last.Guess
	}
	if w.Board != nil && w.Board.Structures() > 0 {
		w.Grammar = w.Board.Grammar()
	}
	changed := len(w.Guesses) == 0 || w.Move.Retry || last.Guess == nil || w.Guess == nil ||
		last.Guess.String() != w.Guess.String()
	w.Guesses = append(slices.Clip(w.Guesses), Guess{w.Size(), result.Answer, changed, end.Language.Lost})
	if w.recorded == nil {
		w.unrecorded = recordOf(result, w.setup, len(w.Sentences) > 0)
		w.unrecorded.Shown = shown
	}
	w.emit(end)
}
