package run

import (
	"context"
	"math"

	"pupil/sessions"
)

// A Showing is how a replay shows a record.
type Showing uint8

const (
	AsAnswer    Showing = iota // the first of its steps is the question that it answers
	AsSteps                    // by the steps that it led to, if any
	AsAside                    // by an Aside, and then the steps that it led to
	AsAsideOnly                // by an Aside after those steps, which are left out
	// AsFork is for a Steered kind. An action shows by its steps, and a correction as an Aside too.
	// The steps that either replaces are left out, unless they were watched.
	AsFork
)

// Unasked gives its Shows to a kind in which the person makes moves, and is asked nothing.
type Unasked[E any] struct{}

// Shows implements Kind.
func (Unasked[E]) Shows(record Aside, _ *Step[E]) Showing {
	if record.Subject.Action != nil {
		return AsAsideOnly
	}
	return AsSteps
}

// A Steered kind runs to its end unasked, and a person's action turns it aside on the way.
type Steered[E any] interface {
	// Watched reports whether a person is known to have followed the run up to a step.
	Watched(*Step[E]) bool
}

// A History is a session as it happened, mistakes included.
type History[E any] struct {
	Steps []*Step[E]  // in the order of time; a correction's Previous leads back
	Last  Position[E] // where the session stands
	// logged has, for each step, how many records to keep in order to take over
	// there: at a question, those before its answer.
	logged []int
}

func (h *History[E]) add(logged int, steps ...*Step[E]) {
	for _, step := range steps {
		h.Steps, h.logged = append(h.Steps, step), append(h.logged, logged)
	}
}

// Replay works out a session's history. It asks no teacher, writes nothing, and
// fails only if ctx ends. A run that ends early leaves the steps before its end.
func Replay[E any](ctx context.Context, log *sessions.Log, kind Kind[E]) (History[E], error) {
	return Opening(ctx, log, kind, math.MaxInt)
}

// Opening is Replay that stops once it has enough steps. No record may show AsFork
// or AsAsideOnly, since those take steps back.
func Opening[E any](ctx context.Context, log *sessions.Log, kind Kind[E], enough int) (History[E], error) {
	t := New(ctx, sessions.Start(log.Header), kind, Options{Passive: true})
	defer t.Close()
	settle := func() { t.SettleOr(func() bool { return len(t.steps) >= enough }) }
	var h History[E]
	settle()
	h.add(0, t.steps...)
	for i, r := range log.Records() {
		if ctx.Err() != nil || len(h.Steps) >= enough {
			break
		}
		h.follow(t, i, r, settle)
	}
	if ctx.Err() != nil {
		return History[E]{}, ctx.Err()
	}
	h.Last = t.Position()
	if h.Last.Open != nil && len(h.Steps) < enough { // else a later record may answer it
		h.add(len(log.Records()), h.Last.Open)
	}
	return h, nil
}

// follow adds the steps of the i-th record.
func (h *History[E]) follow(t *Timeline[E], i int, r sessions.Record, settle func()) {
	aside, shown := Aside{r, t.log.Subject(r)}, len(t.steps)
	rewound := t.Apply(r)
	settle()
	var first *Step[E]
	if rewound {
		shown = t.kept
	} else if shown < len(t.steps) {
		first = t.steps[shown]
	}
	showing := AsSteps
	if r.Kind != sessions.Note && r.Kind != sessions.Title && len(t.steps) > 0 {
		showing = t.kind.Shows(aside, first)
	}
	if showing == AsFork {
		h.cutBack(shown, t.kind.(Steered[E]))
		if !r.Kind.IsAction() {
			showing = AsAside
		}
	}
	switch showing {
	case AsAnswer:
		h.add(i, first)
		shown++
	case AsAside:
		if shown == 0 { // an aside needs a step to stand on
			h.add(i+1, t.steps[0])
			shown++
		}
		h.add(i+1, &Step[E]{Aside: &aside, Previous: t.steps[shown-1], Number: shown + 1})
	case AsAsideOnly:
		shown = len(t.steps)
		h.add(i+1, &Step[E]{Aside: &aside, Previous: t.last(), Number: shown + 1})
	case AsSteps:
		// A record that leads to no step belongs with the steps before it.
		for j := len(h.logged) - 1; first == nil && j >= 0 && h.logged[j] == i; j-- {
			h.logged[j]++
		}
	}
	h.add(i+1, t.steps[shown:]...)
}

// cutBack drops the latest steps that lie beyond a number and that nobody watched.
func (h *History[E]) cutBack(number int, kind Steered[E]) {
	n := len(h.Steps)
	for n > 0 && h.Steps[n-1].Number > number && h.Steps[n-1].Aside == nil && !kind.Watched(h.Steps[n-1]) {
		n--
	}
	h.Steps, h.logged = h.Steps[:n], h.logged[:n]
}

// Branch returns a new session in memory that goes on from a step of the history.
func (h History[E]) Branch(log *sessions.Log, step int) *sessions.Log {
	return log.Branch(log.Title()+" (branch)", h.logged[step])
}

// Dialogue returns what was said in a session, in order: its actions, and each
// undo and redo with its subject.
func Dialogue(log *sessions.Log) (said []Aside) {
	sofar := sessions.Start(log.Header)
	for _, r := range log.Records() {
		if r.Kind.IsAction() || r.Kind == sessions.Undo || r.Kind == sessions.Redo {
			said = append(said, Aside{r, sofar.Subject(r)})
			sofar.Append(r)
		}
	}
	return said
}
