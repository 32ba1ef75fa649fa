package quizzing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/ask"
	"pupil/ui/draw"
	"pupil/ui/exportmenu"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// Arrange implements player.Face.
func (s *Screen) Arrange(shared player.Keys) []shell.Key {
	if s.field != nil {
		keys := []shell.Key{shell.Bind("enter", "send", s.send), shell.Bind("esc", "close", func() { s.field = nil })}
		return append(keys, s.scrollKeys()...)
	}
	turn := func(by int) {
		s.Pause()
		s.Seek(s.Cursor() + by)
	}
	keys := []shell.Key{shell.Bind("enter", "go on", func() { turn(1) }).If(!s.AtFront())}
	if s.waiting() {
		keys = s.answerKeys()
	}
	handsIn := s.IsLive() && s.atEnd() && !s.Unsaved()
	handIn := shell.Bind("w W", "hand in", s.handIn).Explained("write a file under your name, to hand in")
	keys = append(keys, handIn.If(handsIn))
	if s.Len() > 1 {
		keys = append(keys, shell.Pair("left", "right", "←/→", "step", turn)...)
		keys = append(keys, shell.HomeEnd("first and last page", s.Len(), turn)...)
	}
	if !s.IsLive() {
		keys = slices.Concat(keys, []shell.Key{
			shell.Bind("b", "answer the rest", s.takeOver).If(!s.marks.Over()),
		}, shared.Play)
	}
	noUndo := "In a quiz the first answer counts, so there is no undo."
	if s.exam() {
		noUndo = "To change an answer, go back with ← and answer again."
	}
	export := func() { exportmenu.Offer(s.Host, s.Log(), s.Cursor()+1, exports) }
	return slices.Concat(keys, s.own, shell.Quiet(s.scrollKeys()...), shell.DeckKeys(&s.deck), []shell.Key{
		shared.Keep.If(!handsIn), shared.Note,
		shell.Bind("e", "export it as a worksheet", export).Quiet().If(!s.Working()),
		shell.Bind("u", "", func() { s.Host.Notify(noUndo) }).If(s.IsLive()),
		shell.Bind("esc", "", func() { s.deck.Zoomed = false }).If(s.deck.Zoomed),
		shared.Back,
	})
}

// takeOver goes on with a replayed quiz in a session of its own.
func (s *Screen) takeOver() {
	s.TakeOver(s.Log().Copy(), func(branch *sessions.Log) shell.Screen { return Resume(s.Host, branch) })
}

func (s *Screen) scrollKeys() []shell.Key {
	return shell.Pair("up", "down", "↑/↓", "scroll", func(by int) { s.deck.Scroll(s.deck.Focus).Y += by })
}

// answerKeys are those of the open question.
func (s *Screen) answerKeys() []shell.Key {
	if s.reversed() {
		askRegex := func() { ask.Regex(s.Host, "Regular expression", s.voice.Alphabet, s.propose) }
		giveUp := func() { s.pass("Give up?", "You will see the language, and the quiz ends.", 0) }
		return []shell.Key{
			shell.Bind("enter", "ask a word", s.typing("")),
			shell.Bind("p", "propose a regex", askRegex),
			shell.Bind("f", "a file", func() { ask.Automaton(s.Host, s.voice.Alphabet, s.propose) }),
			shell.Bind("s", "give up", giveUp),
		}
	}
	p := s.problem()
	choose := func(text string) func() { return func() { s.Host.Warn(s.answer(text)) } }
	var keys []shell.Key
	switch p.Ask {
	case quiz.AskClosed, quiz.AskMerge, quiz.AskConsistent:
		keys = []shell.Key{shell.Bind("y Y", "yes", choose("yes")), shell.Bind("n N", "no", choose("no"))}
	case quiz.AskUnify:
		for i, choice := range p.Ask.Choices() {
			help := ""
			if i == 0 {
				help = "answer"
			}
			keys = append(keys, shell.Bind(strconv.Itoa(i+1), help, choose(choice)).As("1-4"))
		}
	default:
		keys = []shell.Key{shell.Bind("enter", "type the answer", s.typing(""))}
	}
	if s.exam() {
		return keys // → goes on without an answer
	}
	return append(keys, shell.Bind("s", "skip", func() {
		s.pass("Skip this question?", "You will see the solution, and it counts as wrong.", p.Solution.Question)
	}))
}

// typeStarts are the characters with which a type begins.
var typeStarts = strings.Split("(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "")

// asks reports whether the open question is on show and of a kind.
func (s *Screen) asks(kind quiz.Ask) bool {
	return s.waiting() && !s.reversed() && s.problem().Ask == kind
}

// Symbols implements shell.Speller.
func (s *Screen) Symbols() []string {
	switch {
	case s.asks(quiz.AskUnifier):
		return typeStarts
	case s.asks(quiz.AskCells):
		return []string{"0", "1"}
	case s.asks(quiz.AskAutomaton):
		return strings.Split("0123456789q", "")
	case s.voice.Alphabet == nil || s.asks(quiz.AskUnify):
		return nil
	}
	return s.voice.Alphabet.Symbols()
}

// StartWord implements shell.Speller.
func (s *Screen) StartWord(text string) {
	if !s.waiting() || s.asks(quiz.AskClosed) || s.asks(quiz.AskMerge) || s.asks(quiz.AskConsistent) {
		s.Host.Notify("No word is asked for here.")
		return
	}
	s.typing(text)()
}

func (s *Screen) typing(start string) func() {
	return func() {
		s.field = shell.NewField(start)
		s.field.Placeholder = `a word; "" is the empty one`
		if s.asks(quiz.AskUnifier) {
			s.field.Placeholder = "a type"
		} else if !s.reversed() {
			s.field.Placeholder = cmp.Or(s.voice.howToType(s.problem()), s.field.Placeholder)
		}
	}
}

func (s *Screen) send() { s.refusal = refusal{s.field.Text(), s.answer(s.field.Text())} }

func (s *Screen) answer(text string) (err error) {
	var g quiz.Guess
	if s.reversed() {
		g, err = s.voice.Member(text)
	} else {
		g, err = s.voice.Parse(s.problem(), text)
	}
	if err == nil {
		s.record(g)
	}
	return err
}

func (s *Screen) propose(l setup.Language) {
	g, err := s.voice.Proposal(l)
	s.Host.Warn(err)
	if err == nil {
		s.record(g)
	}
}

func (s *Screen) pass(title, consequence string, question int) {
	s.Host.Choose(title, []draw.Line{narrate.Say(consequence)},
		shell.Bind("enter", "yes", func() { s.record(quiz.Guess{Question: question, Pass: true}) }),
		shell.Bind("n", "no, let me think", func() {}))
}
