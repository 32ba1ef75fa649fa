package quiz

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"pupil/sessions"
)

func init() { sessions.Register(func() sessions.Setup { return new(Key) }) }

// MaxCopies bounds the copies of one exam.
const MaxCopies = 2000

// A Key is the set-up of the lecturer's file for an exam. Its records are the
// copies, each a quiz with its languages, from which the solutions follow.
type Key struct {
	ID     string `json:"id"`
	Copies int    `json:"copies"`
	Seed   uint64 `json:"seed"`
}

// Key implements sessions.Setup.
func (*Key) Key() string { return "key" }

// Check implements sessions.Setup.
func (k *Key) Check() error {
	if k.Copies < 1 || k.Copies > MaxCopies {
		return fmt.Errorf(`a key needs 1 to %d "copies"`, MaxCopies)
	}
	return nil
}

const copyKind sessions.Kind = "copy"

// A copyLine is a line of a key.
type copyLine struct {
	Kind   sessions.Kind `json:"kind"`
	Number int           `json:"copy"`
	Quiz   *Setup        `json:"quiz"`
}

// Encode implements sessions.Action.
func (c *copyLine) Encode(lines *json.Encoder, _ sessions.Record) error { return lines.Encode(c) }

// Decode implements sessions.Setup.
func (k *Key) Decode(line []byte) (r sessions.Record, err error) {
	var c copyLine
	switch err := json.Unmarshal(line, &c); {
	case err != nil:
		return r, err
	case !c.Kind.IsAction():
		err = json.Unmarshal(line, &r)
		return r, err
	case c.Kind != copyKind || c.Quiz == nil || c.Quiz.Exam != nil || c.Quiz.Reversed():
		return r, c.Kind.Foreign()
	case c.Number < 1 || c.Number > k.Copies:
		return r, fmt.Errorf("the exam has no copy %d", c.Number)
	}
	return sessions.Record{Kind: copyKind, Action: &c}, c.Quiz.Check()
}

// An Exam is a key with its copies.
type Exam struct {
	Title  string
	Key    Key
	Copies []*Setup
}

// NewExam joins quizzes that have been checked.
func NewExam(title string, seed uint64, copies []*Setup) *Exam {
	shown := sha256.New()
	for _, c := range copies {
		paper := c.Paper(Stamp{})
		digest := paper.digest()
		shown.Write(digest[:])
	}
	return &Exam{title, Key{fmt.Sprintf("%x", shown.Sum(nil)[:3]), len(copies), seed}, copies}
}

// ErrNoKey says that a session is something other than the key of an exam.
var ErrNoKey = errors.New("this is no key; `pupil quiz NAME --exam` writes one as key.jsonl")

// ExamOf reads a key.
func ExamOf(log *sessions.Log) (*Exam, error) {
	key, isKey := log.Header.Setup.(*Key)
	if !isKey {
		return nil, ErrNoKey
	}
	e := &Exam{Title: log.Title(), Key: *key, Copies: make([]*Setup, key.Copies)}
	for _, r := range log.Records() {
		c, isCopy := r.Action.(*copyLine)
		if isCopy {
			e.Copies[c.Number-1] = c.Quiz
		}
	}
	for i, c := range e.Copies {
		if c == nil {
			const advice = "the command that set the exam writes it again with --seed"
			return nil, fmt.Errorf("the key is not whole: it lacks copy %d; %s %d", i+1, advice, key.Seed)
		}
	}
	return e, nil
}

// Log returns the key, in memory.
func (e *Exam) Log() *sessions.Log {
	log := sessions.Start(sessions.Header{Title: e.Title, Setup: &e.Key})
	for i, c := range e.Copies {
		log.Append(sessions.Record{Kind: copyKind, Action: &copyLine{copyKind, i + 1, c}})
	}
	return log
}

// Paper returns the student's file of a copy, in memory.
func (e *Exam) Paper(number int) (*sessions.Log, error) {
	return New(e.Title, e.Copies[number-1].Paper(Stamp{e.Key.ID, number}))
}

// Answered returns a copy as a quiz in memory, in which each answer is marked. What is not answered is skipped.
func (e *Exam) Answered(title string, number int, guesses []Guess) *sessions.Log {
	log := sessions.Start(sessions.Header{Title: title, Setup: e.Copies[number-1]})
	for _, g := range guesses {
		log.Append(g.Record())
	}
	for i := range e.Copies[number-1].Questions {
		log.Append(Guess{Question: i + 1, Pass: true}.Record()) // the first answer counts
	}
	return log
}

// Verify reports a paper that is not as this exam handed it out.
func (e *Exam) Verify(paper *Setup) error {
	stamp := *paper.Exam
	if stamp.ID != e.Key.ID {
		return fmt.Errorf("it belongs to exam %s, and the key to %s", stamp.ID, e.Key.ID)
	}
	if stamp.Copy > len(e.Copies) {
		return fmt.Errorf("the exam has no copy %d", stamp.Copy)
	}
	own := e.Copies[stamp.Copy-1].Paper(stamp)
	if own.digest() != paper.digest() {
		return fmt.Errorf("its questions are not those of copy %d; the file was edited", stamp.Copy)
	}
	return nil
}
