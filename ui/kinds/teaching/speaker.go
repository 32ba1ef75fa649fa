package teaching

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/dialogue"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// A speaker is the dialogue.Speaker of a learning session.
type speaker struct {
	*dialogue.Console
	scene.Notation
	timeline *regular.Timeline
}

// converse runs a session until it ends or the input does.
func converse(c *dialogue.Console, log *sessions.Log, flags kinds.Flags) error {
	s := regular.SetupOf(log)
	options := regular.Options{Command: program(flags)}
	options.Blind = c.JSON || s.Merges() || s.Tutor.Kind != regular.Person
	recountDecisions(c, log)
	t := regular.NewTimeline(c.Context, log, options)
	defer t.Close()
	d := &speaker{c, scene.NotationOf(s, c.Wording), t}
	c.Wording = d.Notation.Wording // so that the shared commands speak as the learner's book does
	var words dialogue.Speaker[learner.Event] = d
	greeting := "Think of a language over %v. Answer y or n"
	if s.Mealy() {
		words, greeting = outputSpeaker{d}, "Think of a machine with the inputs %v. Answer with its outputs"
	}
	dialogue.Converse(c, t.Timeline, words, func() {
		if !c.JSON && t.Position().Open != nil && len(log.Records()) == 0 {
			c.Print(fmt.Sprintf(greeting, s.Alphabet()) + "; help lists what else you can say.")
		}
	})
	p := t.Position()
	if p.Outcome.Verdict == learner.Stopped {
		defer c.Notice(howToResume(log, c.Store, p))
	}
	err := conclude(c, s, *p.Outcome, p.Tutor.DFA, flags.Output)
	return cmp.Or(c.SavedIfBegun(log), err)
}

func (d *speaker) Open() string {
	if q, ok := d.timeline.Position().Open.Event.(learner.Asking); ok {
		return "the question about " + d.Short(q.Word)
	}
	return d.Book.Reword("the proposal")
}

// askLine is a question. A replay adds what was said to it.
type askLine struct {
	Ask   string        `json:"ask"`
	Word  []string      `json:"word,omitzero"`
	DFA   *automata.DFA `json:"dfa,omitempty"`
	Mealy *automata.DFA `json:"mealy,omitempty"`
	Doubt *doubtJSON    `json:"doubt,omitempty"`

	Answer         *bool             `json:"answer,omitempty"`
	Skipped        bool              `json:"skipped,omitempty"`
	Like           string            `json:"like,omitempty"`
	Into           []string          `json:"into,omitzero"`
	Counterexample []string          `json:"counterexample,omitzero"`
	Outputs        []automata.Output `json:"outputs,omitempty"`
	Correction     string            `json:"correction,omitempty"`
}

func (d *speaker) Recap(steps []*regular.Step) {
	if d.timeline.Position().Over {
		return
	}
	for _, step := range steps {
		if brief := narrate.Brief(d.Notation, step.Event); brief != nil {
			d.Print(brief.String())
		}
	}
}

func (d *speaker) Ask() {
	doubt := d.raiseDoubt()
	switch q := d.timeline.Position().Open.Event.(type) {
	case learner.Asking:
		if d.JSON {
			dialogue.PrintJSON(d.Console, askLine{Ask: "member", Word: d.Alphabet.Spell(q.Word), Doubt: doubt})
		} else if len(q.Word) == 0 {
			d.Print("Is " + d.Word(nil) + " (the empty word) in your language? (y/n)")
		} else {
			d.Print("Is " + d.Word(q.Word) + " in your language? (y/n)")
		}
	case learner.Proposing:
		if d.JSON {
			dialogue.PrintJSON(d.Console, askLine{Ask: "equivalent", DFA: q.DFA.Minimal(), Doubt: doubt})
			return
		}
		if narrate.WantsExample(d.timeline.Setup, q.DFA) {
			d.Print(narrate.AskExample)
		}
		nfa := proposedNFA(d.timeline.Position().Open)
		d.Print(d.Book.Reword("Proposal: "+sized(q.DFA, nfa)) + ".")
		d.Print(describe(d.Notation, q.DFA.Minimal(), nfa)...)
		d.Print("It accepts: "+d.first(q.DFA, true), "It rejects: "+d.first(q.DFA, false),
			"Is this your language? (yes, or: no WORD)")
	}
}

// first lists the least words on one side of a proposal.
func (d *speaker) first(h *automata.DFA, accepted bool) string {
	const listed = 8
	var words []string
	for _, w := range h.Examples(accepted, listed+1) {
		words = append(words, d.Short(w))
	}
	switch {
	case len(words) == 0:
		return "no word"
	case len(words) > listed:
		words[listed] = "and more"
	}
	return strings.Join(words, ", ")
}

func (d *speaker) Command(line string) (string, error) {
	if first, _ := dialogue.Cut(line); first == "help" && !d.JSON {
		d.Print("If you do not know a word, say skip. To settle many words at once, say: all REGEX y|n.")
	}
	return line, nil
}

func (d *speaker) Hear(line string) error {
	first, rest := dialogue.Cut(line)
	q, isWord := d.timeline.Position().Open.Event.(learner.Asking)
	switch skips := first == "skip" && rest == ""; {
	case first == "all":
		return d.hearRule(rest)
	case skips && isWord:
		return d.timeline.Skip()
	case skips: // nothing else can tell whether the proposal is right
		d.timeline.Stop()
		return nil
	case isWord:
		return d.hearVerdict(q.Word, line)
	}
	return d.hearJudgement(line)
}

func (d *speaker) topic() dialogue.Topic {
	return dialogue.Topic{Noun: "word", Commands: dialogue.Commands, Book: d.Book}
}

func (d *speaker) hearVerdict(w automata.Word, line string) error {
	yes, err := d.topic().Verdict(line, d.Short(w))
	if err != nil {
		return err
	}
	if referee := d.timeline.Position().Tutor.DFA; referee != nil && referee.Accepts(w) != yes {
		d.Notice(fmt.Sprintf("The referee says that %s is %s; undo takes your answer back.",
			d.Short(w), narrate.Label(!yes).Text))
	}
	return d.timeline.Answer(yes)
}

func (d *speaker) hearJudgement(line string) error {
	accepted, counterexample, err := d.topic().Judgement(line)
	switch {
	case err != nil:
		return err
	case accepted:
		if c, differ := d.timeline.Position().Objection(); differ {
			d.Notice(d.Book.Reword("The referee says that the proposal gets ") + d.Short(c) +
				" wrong; `pupil resume --undo` takes the acceptance back.")
		}
		return d.timeline.Accept()
	case counterexample == "":
		advice := d.Book.Reword("name a word that the proposal gets wrong, as in: no WORD. The empty word is ")
		advice += d.Word(nil)
		if c, differ := d.timeline.Position().Objection(); differ {
			advice += ". The referee suggests " + d.Word(c)
		}
		return errors.New(advice)
	}
	c, err := d.word(counterexample)
	if err != nil {
		return err
	}
	return d.timeline.Refute(c)
}

// word reads a typed word. In JSON an array is always one, even over brackets.
func (d *speaker) word(text string) (automata.Word, error) {
	var symbols []string
	if d.JSON && strings.HasPrefix(text, "[") && json.Unmarshal([]byte(text), &symbols) == nil {
		return d.Alphabet.Word(symbols)
	}
	return d.Alphabet.ParseWord(text)
}

func (d *speaker) Amend(word string, in bool) error {
	w, err := d.word(word)
	if err != nil {
		return err
	}
	return d.timeline.Tell(w, in)
}

// howToResume is narrate.Saved with the flags that the run needs to go on.
func howToResume(log *sessions.Log, store sessions.Store, p regular.Position) string {
	saved := narrate.Saved("resume", log, store)
	if saved == "" {
		return ""
	}
	if p.Tutor.Kind == regular.Program {
		saved += " --command CMD"
	}
	if p.Outcome != nil && errors.Is(p.Outcome.Cause, learner.ErrBudget) {
		saved += fmt.Sprint(" --budget ", 2*p.Budget)
	}
	return saved
}
