package quizzing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/sessions/run"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/setup"
)

// A speaker is the dialogue.Speaker of a quiz.
type speaker struct {
	*dialogue.Console
	*Voice
	timeline *quiz.Timeline // nil in a replay
}

func newSpeaker(c *dialogue.Console, log *sessions.Log) speaker {
	d := speaker{Console: c, Voice: NewVoice(quiz.SetupOf(log), c.Wording)}
	d.say(draw.Text(log.Title(), draw.Plain))
	if quiz.SetupOf(log).Reversed() {
		d.say(d.Task())
	}
	return d
}

// say prints lines, unless the dialogue is in JSON.
func (d speaker) say(lines ...draw.Line) {
	if !d.JSON {
		d.Print(dialogue.Texts(lines)...)
	}
}

// converse asks what is still open, until the quiz or the input ends.
func converse(c *dialogue.Console, log *sessions.Log) error {
	d := newSpeaker(c, log)
	if IsNew(log) {
		kinds.NoticeUnfinished(c, log, attempt)
	}
	d.timeline = quiz.NewTimeline(c.Context, log)
	defer d.timeline.Close()
	var handedIn string
	if d.setup.Exam != nil {
		handedIn = d.holdExam()
	} else {
		d.holdQuiz()
	}
	marks := d.timeline.Marks()
	d.conclude(marks, handedIn)
	if err := dialogue.SavedWhole(log); err != nil {
		return err
	}
	if handedIn != "" {
		c.Notice(fileToHandIn + handedIn)
	} else {
		c.Notice(Farewell(log, c.Store))
	}
	if !marks.Over() {
		return dialogue.ExitStopped
	}
	return nil
}

func (d speaker) holdQuiz() {
	if records := d.timeline.Log().Records(); len(records) > 0 && records[len(records)-1].Kind == sessions.Undo {
		d.Notice("In a quiz the first answer counts, so nothing is taken back.")
	}
	dialogue.Converse(d.Console, d.timeline.Timeline, d, func() {
		if !d.JSON {
			d.replayTurns(d.timeline.Marks()) // they are all that the student has to go on
		}
	})
}

// printReplay prints what has been answered, and the score.
func printReplay(c *dialogue.Console, log *sessions.Log) error {
	d, marks := newSpeaker(c, log), quiz.MarksOf(log)
	for i, mark := range marks.Answers {
		if marks.Setup.Exam != nil {
			d.pose(marks, i)
		} else if mark != nil {
			d.pose(marks, i)
			d.mark(marks, i)
		}
	}
	d.replayTurns(marks)
	d.conclude(marks, "")
	return nil
}

func (d speaker) replayTurns(marks quiz.Marks) {
	for _, turn := range marks.Turns {
		d.reply(turn)
	}
}

func (d speaker) Recap(steps []*run.Step[quiz.Page]) {
	marks := d.timeline.Marks()
	for _, step := range steps {
		if page := int(step.Event); marks.Setup.Reversed() {
			d.reply(marks.Turns[page-1])
		} else if page%2 == 1 {
			d.mark(marks, page/2)
		}
	}
}

func (d speaker) Open() string {
	if d.timeline.Marks().Score.Finished() {
		return ""
	}
	return "the whole quiz"
}

func (d speaker) Ask() { d.pose(d.timeline.Marks(), d.timeline.Marks().Open()) }

// Command takes no word for a command where a word is asked for.
func (d speaker) Command(line string) (string, error) {
	return d.command(line, d.timeline.Marks().Open())
}

func (d speaker) command(line string, open int) (string, error) {
	if first, rest := dialogue.Cut(line); first == commandMark && rest != "" {
		line = rest
	} else if d.isWord(line, open) {
		return "", nil
	}
	if first, _ := dialogue.Cut(line); first == "undo" || first == "redo" || first == "amend" {
		return "", errFirstCounts
	}
	return line, nil
}

var errFirstCounts = errors.New("in a quiz the first answer counts, so there is no undo")

func (d speaker) Amend(string, bool) error { return errFirstCounts }

func (d speaker) Hear(line string) (err error) {
	marks := d.timeline.Marks()
	command, _ := d.Command(line) // a refused one does not come here
	first, rest := dialogue.Cut(command)
	syntax, isRegex := regexCommands[first]
	var g quiz.Guess
	switch open := marks.Open(); {
	case rest == "" && first == "skip":
		g = quiz.Guess{Question: open + 1, Pass: true}
	case open >= 0:
		g, err = d.Parse(marks.Setup.Problems()[open], line)
	case rest != "" && isRegex:
		g, err = d.propose(setup.Source{Regex: rest, Syntax: syntax})
	case rest != "" && first == "file":
		g, err = d.propose(setup.Source{File: rest})
	default:
		g, err = d.Member(line)
	}
	if err == nil {
		d.timeline.Apply(g.Record())
	}
	return err
}

var regexCommands = map[string]automata.Syntax{
	"regex": automata.SyntaxAuto, "textbook": automata.SyntaxTextbook, "go": automata.SyntaxGo,
}

// commandMark goes before a command that the alphabet spells.
const commandMark = "pupil"

func (d speaker) isWord(line string, open int) bool {
	if !d.setup.Reversed() && (open < 0 || !wantsWords(d.setup.Problems()[open].Ask)) {
		return false
	}
	_, err := d.Alphabet.ParseWord(line)
	return err == nil
}

// wantsWords reports whether an answer begins with a word.
func wantsWords(ask quiz.Ask) bool {
	return ask.Choices() == nil && ask != quiz.AskUnifier && ask != quiz.AskCells && ask != quiz.AskAutomaton
}

// spelled returns a command as it has to be typed.
func (d speaker) spelled(command string, open int) string {
	if d.isWord(command, open) {
		return commandMark + " " + command
	}
	return command
}

func (d speaker) propose(source setup.Source) (quiz.Guess, error) {
	l, err := source.Load(d.Alphabet, strings.NewReader(""))
	if ways, ambiguous := errors.AsType[*automata.AmbiguousRegexError](err); ambiguous {
		err = fmt.Errorf("that can be read in two ways; if %s, say: textbook %s; if %s, say: go %[2]s",
			ways.InTextbook, source.Regex, ways.InGo)
	}
	if err != nil {
		return quiz.Guess{}, err
	}
	d.Notice(l.Notices...)
	return d.Proposal(l)
}

func (d speaker) mark(marks quiz.Marks, i int) {
	type markLine struct {
		Question int        `json:"question"`
		Right    bool       `json:"right"`
		Said     quiz.Guess `json:"said"`
		Solution quiz.Guess `json:"solution"`
		Reason   string     `json:"reason"`
	}
	p, m := marks.Setup.Problems()[i], *marks.Answers[i]
	line := markLine{i + 1, m.Right, m.Guess, p.Solution, narrate.Then(d.Reason(p, m)...).String()}
	line.Said.Question, line.Solution.Question = 0, 0
	dialogue.PrintEither(d.Console, []markLine{line}, []string{d.Verdict(p, m).String(), line.Reason})
}

func (d speaker) reply(turn quiz.Mark) {
	type replyLine struct {
		Word           []string `json:"word,omitzero"`
		Proposal       string   `json:"proposal,omitempty"`
		Right          *bool    `json:"right,omitempty"`
		Counterexample []string `json:"counterexample,omitzero"`
		In             *bool    `json:"in,omitempty"`
	}
	line := replyLine{Word: turn.Guess.Word, In: &turn.In}
	switch {
	case turn.Guess.Pass || turn.Right:
		line = replyLine{Proposal: turn.Guess.Name, Right: &turn.Right}
	case turn.Guess.DFA != nil:
		line = replyLine{
			Proposal: turn.Guess.Name, Right: &turn.Right, Counterexample: d.Alphabet.Spell(turn.Word), In: &turn.In,
		}
	}
	dialogue.PrintEither(d.Console, []replyLine{line}, []string{d.Reply(turn).String()})
}

// conclude gives the score or, of an exam, how far it is and the file that was handed in, if any.
func (d speaker) conclude(marks quiz.Marks, handedIn string) {
	if marks.Setup.Exam != nil {
		d.concludeExam(marks, handedIn)
		return
	}
	type scoreLine struct {
		Score    quiz.Score     `json:"score"`
		Learners []quiz.Learner `json:"learners,omitempty"`
		DFA      *automata.DFA  `json:"dfa,omitempty"`
	}
	line, lines := scoreLine{Score: marks.Score}, []string{""}
	if marks.Setup.Reversed() && marks.Score.Finished() {
		line.Learners, line.DFA = marks.Setup.Learners, marks.Setup.Language
		lines = append(lines, dialogue.Texts(slices.Concat(d.Language(line.DFA), d.Rivals(marks, 0)))...)
	}
	dialogue.PrintEither(d.Console, []scoreLine{line}, append(lines, d.score(marks)))
}
