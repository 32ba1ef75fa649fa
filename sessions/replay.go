package sessions

import (
	"context"

	"pupil/learner"
)

// A History is a learning session as it happened, mistakes included.
type History struct {
	Steps []*Step // in the order of time; a correction's Previous leads back
	// Logged has, for each step, how many records to keep in order to take
	// over there: at a question, those before its answer.
	Logged []int
	Last   Position
}

// Replay works out a session's history. It asks no teacher and writes nothing.
func Replay(ctx context.Context, log *Log) (History, error) {
	t := NewTimeline(ctx, newLog(log.Header), Options{passive: true})
	defer t.Close()
	var h History
	add := func(logged int, steps ...*Step) {
		for _, step := range steps {
			h.Steps, h.Logged = append(h.Steps, step), append(h.Logged, logged)
		}
	}
	t.Settle()
	add(0, t.steps...)
	for i, r := range log.records {
		if ctx.Err() != nil {
			return History{}, ctx.Err()
		}
		aside, shown := Aside{Record: r, Subject: t.log.subject(r)}, len(t.steps)
		rewound := t.apply(r)
		t.Settle()
		if rewound {
			shown = t.kept
		}
		switch fresh := t.steps[shown:]; {
		case r.Kind == Note || r.Kind == Title:
		case !rewound && len(fresh) > 0 && shows(fresh[0]):
			add(i, fresh[0])
			add(i+1, fresh[1:]...)
		default:
			if shown == 0 {
				add(i+1, fresh[0])
				shown++
			}
			add(i+1, &Step{Aside: &aside, Previous: t.steps[shown-1], Number: shown + 1})
			add(i+1, t.steps[shown:]...)
		}
	}
	h.Last = t.Position()
	if h.Last.Open != nil {
		add(len(log.records), h.Last.Open)
	}
	return h, ctx.Err()
}

// shows reports whether a step is the teacher's reply.
func shows(step *Step) bool {
	_, volunteered := step.Event.(learner.Volunteered)
	return volunteered || step.IsQuestion()
}

// subject returns the action that r would take back or restore, if any.
func (l *Log) subject(r Record) Record {
	switch {
	case r.Kind == Undo && l.CanUndo():
		return l.inForce[l.lastAction()]
	case r.Kind == Redo && l.CanRedo():
		return l.undone[len(l.undone)-1][0]
	}
	return Record{}
}

// Dialogue returns what was said in a session, in order: every record but
// notes, titles and budgets, each correction with its subject.
func (l *Log) Dialogue() []Aside {
	var said []Aside
	sofar := newLog(l.Header)
	for _, r := range l.records {
		if r.Kind.isAction() || r.Kind == Undo || r.Kind == Redo {
			said = append(said, Aside{r, sofar.subject(r)})
			sofar.add(r)
		}
	}
	return said
}

// Outcome returns where a session stands, as a result: if a question is open,
// the best hypothesis so far. It asks no teacher and writes nothing.
func Outcome(ctx context.Context, log *Log) (learner.Finished, Position) {
	t := NewTimeline(ctx, log.Copy(), Options{passive: true, Blind: true})
	defer t.Close()
	t.Settle()
	t.Stop()
	return *t.outcome, t.Position()
}

// TakeOver returns a new session in memory that goes on from a step of the
// history, with the person as its teacher.
func (h History) TakeOver(log *Log, step int) *Log {
	branch := log.Branch(log.title+" (branch)", h.Logged[step])
	if branch.Tutor().Kind != Person {
		branch.add(Record{Kind: HandOver, Tutor: &Tutor{}})
	}
	return branch
}
