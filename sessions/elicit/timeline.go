package elicit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/run"
)

// A Timeline is the run of the learner, with what a person can say to it.
type Timeline struct {
	*run.Timeline[categorial.Moment]
	*teaching
}

// A Position is where a Timeline stands. Its Open step is a teach.Asked, teach.Proposed or teach.Wanted.
type Position struct {
	run.Position[categorial.Moment]
	Summary
	Outcome *Outcome // set once the run is over
}

// NewTimeline returns a timeline at the start of a session's run.
func NewTimeline(ctx context.Context, log *sessions.Log, options run.Options) *Timeline {
	t := newTeaching(log)
	return &Timeline{run.New(ctx, log, t, options), t}
}

// Position returns where the timeline stands.
func (t *Timeline) Position() Position {
	return Position{t.Timeline.Position(), t.facts.Summary, t.outcome}
}

// Facts returns all that was said of examples and sentences, in order.
func (t *Timeline) Facts() []Fact { return t.facts.list() }

// CatchUp runs the learner until it needs the person, ends, or has read the log and would go on by itself.
func (t *Timeline) CatchUp() {
	t.SettleOr(func() bool { return t.facts.IsAutomatic() && !t.facts.Unread() && t.facts.Accepted == nil })
}

// Hear reads a line that the person has typed, in the spelling of what was said before.
func (t *Timeline) Hear(text string) (grammar.Sample, error) {
	line, err := t.Read(text)
	if err == nil && !t.Strings {
		line, _ = line.Respelled(t.facts.sample())
	}
	return line, err
}

// say logs an action, unless the open question refuses it.
func (t *Timeline) say(kind sessions.Kind, said Said) error {
	r := record(kind, said)
	if err := t.checkAction(kind, &said); err != nil {
		return err
	}
	if t.Position().Open == nil {
		return errors.New("no question is open")
	}
	if err := t.question.Check(answerOf(r, t.Setup)); err != nil {
		return err
	}
	t.Apply(r)
	return nil
}

// Answer gives the verdict on the open sentence.
func (t *Timeline) Answer(verdict teach.Verdict) error {
	said := Said{Sentence: t.question.Sentence}
	if verdict == teach.Skip {
		return t.say(Skip, said)
	}
	said.In = new(verdict == teach.Yes)
	return t.say(Answer, said)
}

// Accept says that the open proposal is right.
func (t *Timeline) Accept() error { return t.say(Accept, Said{Grammar: t.question.Proposal.String()}) }

// Refute gives a sentence or structure that the open proposal gets wrong.
func (t *Timeline) Refute(text string) error {
	first, _, _ := strings.Cut(text, " ")
	if t.question.Proposal.Types(first) != nil {
		text = "+ " + text // it is a word, even if it looks like a label
	}
	line, err := t.Hear(text)
	if err != nil {
		return err
	}
	if len(line.Examples) == 0 {
		return errors.New("a counterexample is a sentence or a structure, and this is an entry")
	}
	e := line.Examples[0]
	if err := t.question.Check(teach.Answer{Verdict: teach.No, Counterexample: e}); err != nil {
		return err
	}
	e.Negative = t.question.Proposal.Analyse(e) != nil
	return t.say(Refute, Said{Line: e.String()})
}

// Add gives one more example or fixed entry. After an acceptance it takes the teaching up again.
func (t *Timeline) Add(text string) error {
	line, err := t.Hear(text)
	if err != nil {
		return err
	}
	said, known := Said{Line: line.Lines(t.Style().Notation)[0]}, t.facts.sample()
	larger := known.Join(line)
	for _, e := range line.Negatives() {
		if err := larger.Vocabulary().CheckWords(e.Words); err != nil {
			return err
		}
	}
	notation := t.Style().Notation
	if slices.Equal(larger.Lines(notation), known.Join(grammar.Sample{}).Lines(notation)) {
		return errors.New("pupil has been told that already, and a repeat teaches nothing")
	}
	if err := teach.CheckSample(t.Style(), larger); err != nil {
		return err
	}
	t.Apply(record(Add, said))
	return nil
}

// Amend changes what was said of a sentence, or says something new. All other answers stand.
func (t *Timeline) Amend(words grammar.Sentence, in bool) error {
	if !slices.ContainsFunc(t.Facts(), func(f Fact) bool { return slices.Equal(f.Given.Words, words) }) {
		if err := t.facts.sample().Vocabulary().CheckWords(words); err != nil {
			return err
		}
		return t.Add(grammar.Example{Words: words, Negative: !in}.String())
	}
	r, trial := record(Amend, Said{Sentence: words, In: &in}), newFacts(t.Log())
	trial.add(r)
	if slices.Equal(trial.sample().Lines(grammar.Lambek), t.facts.sample().Lines(grammar.Lambek)) {
		return fmt.Errorf("%q has that answer already", words.String())
	}
	if err := teach.CheckSample(t.Style(), trial.sample()); err != nil {
		return err
	}
	t.Apply(r)
	return nil
}

// Rename gives a variable of the lexicon a new name.
func (t *Timeline) Rename(variable, name string) error {
	return t.say(Rename, Said{Names: []string{variable, name}})
}

// HandOver lets a grammar answer or referee from here on; the zero Tutor gives the answers back to
// the person. A grammar that is to answer must agree with all that was said.
func (t *Timeline) HandOver(tutor Tutor) error {
	target, err := tutor.read()
	if err == nil && target != nil && !tutor.Referee {
		err = firstDispute(t.Facts(), tutor.Name, target)
	}
	if err == nil {
		t.Apply(record(HandOver, Said{Tutor: &tutor}))
	}
	return err
}

// firstDispute names the first fact that a grammar disagrees with.
func firstDispute(facts []Fact, name string, g *grammar.Grammar) error {
	disputed := Disputed(facts, g)
	if len(disputed) == 0 {
		return nil
	}
	e, says := disputed[0].Example(), "wrong"
	if e.Negative {
		says = "right"
	}
	return fmt.Errorf("%s disagrees with what was said: by that grammar %q is %s", name, e.Words.String(), says)
}

// CheckTutor reports an example of the set-up that its tutor disagrees with.
func (s *Setup) CheckTutor() error {
	f := newFacts(New("", *s))
	if !f.IsAutomatic() {
		return nil
	}
	return firstDispute(f.list(), f.Tutor.Name, f.Target)
}

// Replay works out a session's history. It asks no teacher and writes nothing.
func Replay(ctx context.Context, log *sessions.Log) (run.History[categorial.Moment], error) {
	return run.Replay(ctx, log, newTeaching(log))
}

// Reclaim makes the person the teacher of a branch, and returns it.
func Reclaim(branch *sessions.Log) *sessions.Log {
	if newFacts(branch).IsAutomatic() {
		branch.Append(record(HandOver, Said{Tutor: &Tutor{}}))
	}
	return branch
}

// Standing returns where a session stands, as an outcome: if a question is open,
// the guess so far. It asks no teacher and writes nothing.
func Standing(ctx context.Context, log *sessions.Log) Position {
	t := NewTimeline(ctx, log.Copy(), run.Options{Passive: true, Blind: true})
	defer t.Close()
	t.Settle()
	t.Stop()
	return t.Position()
}

// Found returns the grammar that was accepted, or else the guess so far. It is nil before any example.
func (*Setup) Found(ctx context.Context, log *sessions.Log) (*grammar.Grammar, error) {
	return Standing(ctx, log).Outcome.Grammar, ctx.Err()
}
