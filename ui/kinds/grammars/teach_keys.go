package grammars

import (
	"context"
	"errors"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

func (s *teachScreen) teachingKeys(shared player.Keys) []shell.Key {
	over, automatic := s.position.Outcome != nil, s.position.IsAutomatic()
	jumps := s.jumpKeys(shared)
	if s.AtFront() && !s.position.Running() {
		jumps = shell.Quiet(jumps...)
	}
	run := func(action func()) func() { return func() { s.Do(action, s.SeekFront) } }
	export := s.ExportKey(grammarboard.TeachingExports)
	if !over {
		export = export.Quiet()
	}
	return slices.Concat(s.questionKeys(), shared.Step, jumps, []shell.Key{
		shell.Bind("c", "continue", run(s.taught.Restart)).If(over && !s.position.Outcome.Accepted),
		shared.Undo,
		shared.Redo,
		shell.Bind("a", "add", s.askExamples).Explained("add examples, wrong sentences or fixed entries"),
		export,
		shell.Bind("h", "answers", s.listAnswers).Explained("list all answers, to change one"),
		s.trialKey(),
		shell.Bind("v", "rename", s.askName).Explained("give a variable a name, such as NP").If(s.canRename()),
		shell.Bind("f", "hand over", s.offerHandOver).
			Explained("let a grammar file answer, or referee").
			If(!over && !automatic),
		shell.Bind("f", "take over", func() { s.handOver(elicit.Tutor{}, nil) }).If(!over && automatic),
	}, shell.Quiet(
		shell.Bind("s", "stop with the guess so far", run(s.taught.Stop)).If(!over),
		s.ReplayKey(replayTeaching),
		shared.Note,
		shared.Keep,
		shared.Back,
	), s.viewKeys(isQuestion, "question"))
}

func (s *teachScreen) questionKeys() []shell.Key {
	answer := func(verdict teach.Verdict) func() {
		return func() { s.Act(func() error { return s.taught.Answer(verdict) }) }
	}
	switch s.question().(type) {
	case teach.Asked:
		return []shell.Key{
			shell.Bind("y Y", "yes, it is a sentence", answer(teach.Yes)).Quiet(),
			shell.Bind("n N", "no, it is not", answer(teach.No)).Quiet(),
			shell.Bind("i", "skip", answer(teach.Skip)).Explained("I don't know; the sentence is not asked again"),
			shell.Bind("space", "show why", s.playTrial).Explained("play the unifications that lead to the question"),
		}
	case teach.Proposed:
		return []shell.Key{
			shell.Bind("y Y", "yes, this is the lexicon (enter confirms)", s.confirm).Quiet(),
			shell.Bind("n N", "no: give a sentence that it gets wrong", s.startTrial).Quiet(),
			shell.Bind("c", "ask the referee", s.suggest).If(s.position.Target != nil),
		}
	}
	// An answer to a question that is out of sight would be a blind one.
	toFront := func() {
		s.Pause()
		s.SeekFront()
		s.Host.Notify("That was no answer. This is the open question.")
	}
	return []shell.Key{shell.Bind("y Y n N", "", toFront).If(s.Position.Open != nil)}
}

// playTrial plays from the first unification that is on trial.
func (s *teachScreen) playTrial() {
	steps, left := s.Position.Steps, len(s.question().(teach.Asked).Trial)
	start := len(steps)
	for left > 0 {
		start--
		_, chose := steps[start].Event.Event().(teach.Chose)
		if chose {
			left--
		}
	}
	s.Seek(start - 1) // playing starts with a step at once
	s.Play()
}

// confirm needs another key than y, so that one too many from the questions before cannot accept a proposal.
func (s *teachScreen) confirm() {
	text := narrate.Say(
		"Accepting says that it is right about every sentence, and ends the run. Undo can take that back.",
	)
	s.Host.Choose("Accept this lexicon?", []draw.Line{text},
		shell.Bind("enter", "yes, this is my grammar", func() { s.Act(s.taught.Accept) }),
		shell.Bind("n", "no, let me try some sentences", s.startTrial))
}

// counterexampleKeys turn the sentence in the field into an answer.
func (s *teachScreen) counterexampleKeys() []shell.Key {
	if !s.IsLive() || !s.AtFront() {
		return nil
	}
	text := strings.TrimSpace(s.trial.Text())
	proposal, proposing := s.question().(teach.Proposed)
	if !proposing {
		return []shell.Key{shell.Bind("enter", "tell pupil about it", func() { s.volunteer(text) }).If(text != "")}
	}
	wrong := "that is wrong: it is a sentence"
	if s.board.Trial != nil && s.board.Trial.Parse.OK {
		wrong = "that is wrong: it is no sentence"
	}
	browse := func(by int) {
		listed := categorial.Texts(proposal.Sentences)
		at := slices.Index(listed, text)
		if at < 0 && by < 0 {
			at = 0
		}
		s.trial.Set(listed[(at+by+len(listed))%len(listed)])
	}
	keys := []shell.Key{shell.Bind("enter", wrong, func() { s.refute(text) }).If(text != "")}
	if len(proposal.Sentences) == 0 {
		return keys
	}
	return append(keys, shell.Pair("up", "down", "↑/↓", "listed", browse)...)
}

// say acts on the sentence in the field, which stays there if the action is refused.
func (s *teachScreen) say(action func() error, refused func(error)) {
	s.ActThen(action, func(err error) {
		if err != nil {
			refused(parser.WithoutPlace(err))
			return
		}
		s.trial.End()
		s.SeekFront()
	})
}

func (s *teachScreen) refute(text string) {
	s.say(func() error { return s.taught.Refute(text) }, func(err error) {
		both, ok := errors.AsType[*grammar.Contradiction](err)
		if !ok {
			s.Host.Warn(err)
			return
		}
		words := both.Negative.Words
		was := s.board.Grammar().Accepts(words)
		text := narrate.Say("{}. The lexicon follows what you said first.", narrate.Plain(err.Error()))
		change := func() { s.say(func() error { return s.taught.Amend(words, !was) }, s.Host.Warn) }
		s.Host.Choose("Which stands?", []draw.Line{text},
			shell.Bind("k", "keep the earlier answer", func() {}),
			shell.Bind("c", "change it; all other answers stay", change))
	})
}

func (s *teachScreen) volunteer(text string) {
	phrase, err := categorial.ReadAnyPhrase("", text, s.board.Grammar())
	if err == nil {
		text = phrase.Text() // without a label, which would become a word
	}
	tell := func(label string) func() {
		return func() { s.say(func() error { return s.taught.Add(label + text) }, s.Host.Warn) }
	}
	s.Host.Choose("Tell pupil about “"+draw.Truncate(text, 40)+"”", nil,
		shell.Bind("y", "it is a sentence", tell("+ ")), shell.Bind("n", "it is not", tell("* ")))
}

// suggest lets the referee fill in the shortest counterexample.
func (s *teachScreen) suggest() {
	target, proposal := s.position.Target, s.question().(teach.Proposed).Grammar
	s.Host.Wait("Comparing", func(ctx context.Context) func() {
		e, differ := elicit.Objection(ctx, target, proposal)
		if !differ {
			return func() { s.Host.Notify("The referee finds no counterexample.") }
		}
		return func() { s.StartWord(e.Words.String()) }
	})
}
