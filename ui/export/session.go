package export

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// A Board shows the steps of a session, one at a time. It is all that a kind
// of session needs for a handout, a page and a recording.
type Board[E any] interface {
	Show(step *run.Step[E], note string)
	Account() Account
	// Panels returns those of the step on a page. The upper ones take the room that the lower ones leave.
	Panels() (upper, lower document.Panels)
	// Record draws the step as the screen does.
	Record(ctx context.Context, c draw.Canvas)
	// Summary shows what there is at the step, without highlights.
	Summary() document.Panels
	// Handout writes the opening of one, and picks which of some steps it is to
	// tell. Then tell is called with the board at each of those.
	Handout(h *Handout, steps []*run.Step[E]) (told []*run.Step[E], tell func(last bool))
}

// An Account is a step in words.
type Account struct {
	Subject, Status string // for a header
	Caption, Reason draw.Line
	Note            string
	Milestone       bool // a viewer can jump to it
	Result          bool // it is marked in a recording, and a page lists all of it
}

// A Session exports a log through a board. Nothing else may write to the log meanwhile.
type Session[E any] struct {
	Log *sessions.Log
	Options
	Board  Board[E]
	Names  run.Landmarker[E]
	Replay func(context.Context, *sessions.Log) (run.History[E], error)
	// Opening, if set, returns enough of the first steps, and spares most exports the rest of the replay.
	Opening func(ctx context.Context, log *sessions.Log, enough int) ([]*run.Step[E], error)
	// OnShow, if set, is the chosen step as a screen has it, which spares its parts a replay.
	OnShow *run.Step[E]

	steps []*run.Step[E] // once they are needed
	cut   bool           // they are only the opening
	open  bool           // the last of all is a question that waits for its answer
	notes map[string]string
}

// Source returns the exports of the whole session, to which a kind adds the parts of a step.
func (s *Session[E]) Source(reading string) Source {
	s.notes = s.Log.Notes()
	source := Source{Reading: reading, Summary: s.summary, ASCII: s.ASCII}
	source.Offers = Offers{{HandoutPart, ".html", "as a web page, step by step", s.page}}
	source.AddDocument(HandoutPart, s.handout)
	source.Offers = append(source.Offers, Offer{HandoutPart, ".cast", "as a recording, for asciinema", s.cast})
	source.Offers = append(source.Offers, Offer{SlidesPart, ".tex", "for Beamer", s.beamer})
	return source
}

// At returns a value that is read off a session's board at the chosen step.
func At[E, T any](s *Session[E], read func() (T, error)) Lazy[T] {
	return Then(s.showChosen, func(*run.Step[E]) (T, error) { return read() })
}

func (s *Session[E]) showChosen(ctx context.Context) (*run.Step[E], error) {
	step := s.OnShow
	if step == nil {
		steps, err := s.upTo(ctx, s.Step)
		if err != nil {
			return nil, err
		}
		step = steps[len(steps)-1]
	}
	s.show(step)
	return step, nil
}

func (s *Session[E]) show(step *run.Step[E]) { s.Board.Show(step, s.Note(step)) }

// Note returns the note on a step, or "".
func (s *Session[E]) Note(step *run.Step[E]) string { return step.Note(s.notes, s.Names) }

// Steps returns the replay, once an export has needed it. A long one may be cut after MostSteps.
func (s *Session[E]) Steps() []*run.Step[E] { return s.steps }

// Number returns the number under which the replay shows a step.
func (s *Session[E]) Number(step *run.Step[E]) int {
	// Corrections only ever move a step to a later place.
	from := min(step.Number-1, len(s.steps))
	return step.Number + max(slices.Index(s.steps[from:], step), 0)
}

// upTo returns the replay up to the step with a number, or all of it for 0.
func (s *Session[E]) upTo(ctx context.Context, number int) ([]*run.Step[E], error) {
	if err := s.replay(ctx, number > 0 && number <= MostSteps); err != nil {
		return nil, err
	}
	if number > len(s.steps) {
		return nil, fmt.Errorf("--step %d: the session has steps 1 to %d", number, len(s.steps))
	}
	return s.steps[:cmp.Or(number, len(s.steps))], nil
}

// replay works out the steps, unless they are at hand.
func (s *Session[E]) replay(ctx context.Context, openingWillDo bool) error {
	if s.steps != nil && (!s.cut || openingWillDo) {
		return nil
	}
	if openingWillDo && s.Opening != nil {
		steps, err := s.Opening(ctx, s.Log, MostSteps+1)
		s.steps, s.cut = steps, len(steps) > MostSteps
		return err
	}
	history, err := s.Replay(ctx, s.Log)
	if err == nil {
		s.steps, s.cut, s.open = history.Steps, false, history.Last.Open != nil
	}
	return err
}

// summary says where the session stands.
func (s *Session[E]) summary(ctx context.Context) (d document.Document, err error) {
	if err := s.replay(ctx, false); err != nil { // to count the steps
		return d, err
	}
	step, err := s.showChosen(ctx)
	if err != nil {
		return d, err
	}
	account := s.Board.Account()
	where := draw.Text(fmt.Sprintf("Step %d of %d:", cmp.Or(s.Step, s.Number(step)), len(s.steps)), draw.Plain)
	d.Add(s.Board.Summary())
	d.Add(document.Paragraphs(narrate.Then(where, account.Caption), account.Reason)...)
	if account.Note != "" {
		d.Add(document.Note(account.Note))
	}
	return d, nil
}

// MostSteps bounds a handout, a page and a recording. A lecture has a few
// hundred, and this many take about a second and tens of megabytes.
const MostSteps = 5_000

var errTooLong = fmt.Errorf(
	"the session has more steps than the %d that a handout, a deck, a page or a recording can hold; "+
		"end it at or before `pupil show --step %[1]d`, or export only its automaton or table", MostSteps)

// covered returns the steps of an export of the whole session.
func (s *Session[E]) covered(ctx context.Context) ([]*run.Step[E], error) {
	number := s.Step
	if s.Whole {
		number = 0
	}
	if number == 0 && len(s.Log.InForce()) > MostSteps {
		return nil, errTooLong // without the wait for a replay
	}
	steps, err := s.upTo(ctx, number)
	if err == nil && number == 0 && s.open && s.Notice != nil {
		const notice = "The session is not finished, so this ends at step %d. `pupil resume` goes on with it."
		s.Notice(fmt.Sprintf(notice, len(steps)))
	}
	return steps, err
}

// walk puts each step on the board, and visits it.
func (s *Session[E]) walk(ctx context.Context, steps []*run.Step[E], visit func(i int)) error {
	if len(steps) > MostSteps {
		return errTooLong
	}
	for i := 0; i < len(steps) && ctx.Err() == nil; i++ {
		s.show(steps[i])
		visit(i)
	}
	return ctx.Err()
}

func (s *Session[E]) handout(ctx context.Context) (document.Document, error) {
	steps, err := s.covered(ctx)
	if err != nil {
		return document.Document{}, err
	}
	h := &Handout{written: document.Document{Title: s.Log.Title()}}
	told, tell := s.Board.Handout(h, steps)
	err = s.walk(ctx, told, func(i int) { tell(i == len(told)-1) })
	h.Insert()
	return h.written, err
}

// A Handout is a document that tells steps, with other things between them.
type Handout struct {
	written document.Document
	told    document.Fields // since the last other block
}

// Tell adds the account of the steps with the numbers from first to last.
func (h *Handout) Tell(first, last int, text draw.Line) {
	label := fmt.Sprint(first)
	if last > first {
		label += fmt.Sprint("–", last)
	}
	h.told = append(h.told, document.Field{Label: draw.Span{Text: label, Style: draw.Faint}, Text: text})
}

// Insert adds blocks after what has been told.
func (h *Handout) Insert(blocks ...document.Block) {
	if h.told != nil {
		h.written.Add(h.told)
		h.told = nil
	}
	h.written.Add(document.Printed(blocks)...) // before the board moves on
}
