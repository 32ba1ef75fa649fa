package grammars

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/run"
	"pupil/teacher"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/narrate"
)

const teachingCommands = "at any question you can say: add LINE (an example, * and a wrong one, or a fixed entry), " +
	"amend SENTENCE y|n, rename VARIABLE NAME, teacher FILE (a grammar that answers from here on), " +
	"undo, redo, note TEXT, save FILE, or stop"

var sentences = dialogue.Topic{Noun: "sentence", Commands: teachingCommands}

// A speaker is the dialogue.Speaker of a session in which a grammar is taught.
type speaker struct {
	*Run
	timeline *elicit.Timeline
	board    *grammarboard.Board
	// collecting is set while the first examples are typed, one a line.
	collecting bool
}

// converse runs a session until it ends or the input does.
func (r *Run) converse(log *sessions.Log) error {
	r.Setup = *elicit.SetupOf(log).Shown()
	t := elicit.NewTimeline(r.Context, log, run.Options{Blind: r.JSON})
	defer t.Close()
	d := &speaker{Run: r, timeline: t, board: grammarboard.New(&r.Setup)}
	d.board.ASCII = r.ASCII
	dialogue.Converse(r.Console, t.Timeline, d, func() {
		if r.Explain {
			d.Recap(t.Position().Steps)
		}
		if !r.JSON && t.Position().Open != nil && len(log.Records()) == 0 {
			r.Print("Answer y, n or skip; help lists what else you can say.")
		}
	})
	p := t.Position()
	r.printOutcome(p)
	var status error
	if !p.Outcome.Accepted {
		status = dialogue.ExitStopped
		r.Notice(narrate.Saved("resume", log, r.Store))
	}
	if r.Output != "" {
		status = r.writeAccepted(p.Accepted)
	}
	return cmp.Or(r.SavedIfBegun(log), status)
}

func (r *Run) printOutcome(p elicit.Position) {
	end := p.Outcome
	line := grammarLine{Answer: search.Yes.String(), MembershipQueries: &p.Sentences, EquivalenceQueries: &p.Proposals}
	questions := grammarboard.Questions(p.Sentences, p.Proposals)
	remark := "Accepted after " + questions + "."
	if !end.Accepted {
		line.Answer, remark = search.Unknown.String(), "Stopped after "+questions+", with this guess."
	}
	if end.Grammar == nil {
		remark = "Stopped before any example."
	}
	if end.Cause != nil && !errors.Is(end.Cause, run.ErrStopped) && r.Context.Err() == nil {
		line.Reason = end.Cause.Error()
		r.Notice(line.Reason)
	}
	r.printGrammar(line, end.Grammar, 0, remark)
}

func (d *speaker) question() grammar.Event { return d.timeline.Position().Open.Event.Event() }

func (d *speaker) Open() string {
	switch q := d.question().(type) {
	case teach.Asked:
		return "the question about “" + q.Sentence.String() + "”"
	case teach.Proposed:
		return "the proposal"
	}
	return "the request for an example"
}

func (d *speaker) Recap(steps []*categorial.Step) {
	if d.collecting {
		return
	}
	// The questions were put, with their notes, and the result follows.
	steps = slices.DeleteFunc(slices.Clone(steps), isQuestion)
	d.narrate(steps, d.timeline.Log(), func(step *categorial.Step) bool {
		switch step.Event.Event().(type) {
		case teach.Lost, teach.Reconsidered, grammar.Undone:
			return true
		}
		return d.Explain
	})
}

// askLine is a question. A replay adds what was said to it.
type askLine struct {
	Ask      string           `json:"ask,omitempty"`
	Sentence grammar.Sentence `json:"sentence,omitempty"`
	*LexiconFields
	Sentences []string `json:"sentences,omitempty"` // some of the proposal's

	Answer         *bool    `json:"answer,omitempty"`
	Skipped        bool     `json:"skipped,omitempty"`
	Counterexample string   `json:"counterexample,omitempty"`
	Add            string   `json:"add,omitempty"`
	Rename         []string `json:"rename,omitempty"`
	Correction     string   `json:"correction,omitempty"`
}

func (d *speaker) Ask() {
	_, wanted := d.question().(teach.Wanted)
	if wanted {
		d.collecting = true
	}
	var line askLine
	switch q := d.question().(type) {
	case teach.Asked:
		line = askLine{Ask: "sentence", Sentence: q.Sentence}
	case teach.Proposed:
		line = askLine{Ask: "equivalent", LexiconFields: LexiconOf(q.Grammar), Sentences: categorial.Texts(q.Sentences)}
	}
	switch {
	case d.collecting && d.JSON:
		dialogue.PrintJSON(d.Console, askLine{Ask: "example"})
	case d.JSON:
		dialogue.PrintJSON(d.Console, line)
	case d.collecting && line.Ask == "":
		d.Print("Give me a sentence of your language, as in: John loves Mary")
	case d.collecting:
		d.Print("Another example, or an empty line to begin:")
	default:
		d.board.Seek(d.timeline.Position().Open)
		d.Print(questionLines(d.board, true)...)
	}
}

// questionLines writes the question on a board with what leads to it, and perhaps how to answer.
func questionLines(b *grammarboard.Board, open bool) (lines []string) {
	how := ""
	switch q := b.Event().(type) {
	case teach.Asked:
		for _, pair := range b.TrialLines(q) {
			lines = append(lines, "Unify: "+pair.String())
		}
		how = " (y/n/skip)"
	case teach.Proposed:
		lines = slices.Concat([]string{"Proposal:"}, dialogue.Indented(fileLines(q.Grammar)),
			[]string{"Some of its sentences:"}, dialogue.Indented(categorial.Texts(q.Sentences)))
		how = " (yes, or: no SENTENCE)"
	}
	if !open {
		how = ""
	}
	return append(lines, b.Caption().String()+how)
}

func (d *speaker) Command(line string) (string, error) {
	command, rest := dialogue.Cut(line)
	sentence, answer := dialogue.CutLast(rest)
	_, understood := teacher.ParseAnswer(answer)
	switch {
	case command == "help" || d.collecting && rest != "":
		return "", nil
	case command == "amend" && (sentence == "" || !understood):
		return "", errors.New("amend takes a sentence and then y or n, as in: amend john sleeps y")
	}
	return line, nil
}

func (d *speaker) Hear(line string) error { return parser.WithoutPlace(d.hear(line)) }

func (d *speaker) hear(line string) error {
	t := d.timeline
	command, rest := dialogue.Cut(line)
	_, wanted := d.question().(teach.Wanted)
	names := strings.Fields(rest)
	switch {
	case command == "help" && rest == "" && !d.JSON:
		d.Print("Besides answering, " + teachingCommands + ".")
		return nil
	case d.collecting && line == "" && !wanted:
		d.collecting = false
		return nil
	case d.collecting:
		return t.Add(line)
	case command == "add":
		return t.Add(rest)
	case command == "rename" && len(names) == 2:
		return t.Rename(names[0], names[1])
	case command == "teacher" && rest != "":
		tutor, err := ReadTutor(rest, grammar.Style{})
		if err != nil {
			return errors.New(err.Error()) // with its place
		}
		return t.HandOver(tutor)
	}
	q, isSentence := d.question().(teach.Asked)
	if isSentence {
		return d.hearVerdict(q, line)
	}
	return d.hearJudgement(line)
}

func (d *speaker) hearVerdict(q teach.Asked, line string) error {
	if strings.EqualFold(line, "skip") {
		return d.timeline.Answer(teach.Skip)
	}
	yes, err := sentences.Verdict(line, "“"+q.Sentence.String()+"”")
	if err != nil {
		return err
	}
	referee := d.timeline.Position().Target
	if referee != nil && referee.Accepts(q.Sentence) != yes {
		d.Notice("The referee disagrees; undo takes your answer back.")
	}
	return d.timeline.Answer(elicit.VerdictOf(yes))
}

func (d *speaker) hearJudgement(line string) error {
	accepted, counterexample, err := sentences.Judgement(line)
	switch {
	case err != nil:
		return err
	case accepted:
		return d.timeline.Accept()
	case counterexample != "":
		return d.timeline.Refute(counterexample)
	}
	advice := "name a sentence that the proposal wrongly generates, or one that it misses, as in: no SENTENCE"
	referee := d.timeline.Position().Target
	if referee != nil {
		e, differ := elicit.Objection(d.Context, referee, d.question().(teach.Proposed).Grammar)
		if differ {
			advice += ". " + objectionText(e)
		}
	}
	return errors.New(advice)
}

func (d *speaker) Amend(text string, in bool) error {
	line, err := d.timeline.Hear("+ " + text)
	if err == nil && len(line.Examples) == 0 {
		err = errors.New("amend takes a sentence, and this is an entry")
	}
	if err != nil {
		return parser.WithoutPlace(err)
	}
	return d.timeline.Amend(line.Examples[0].Words, in)
}
