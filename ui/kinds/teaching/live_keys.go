package teaching

import (
	"errors"
	"slices"

	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

func (s *Screen) liveKeys(shared player.Keys) []shell.Key {
	switch {
	case s.Len() == 0:
		return nil
	case s.Slow:
		return []shell.Key{shell.Bind("q", "", s.Host.Quit).Urgent().If(!s.Unsaved())} // other keys wait
	case s.trial != nil:
		return append(s.liveTrialKeys(), s.trialKeys()...)
	}
	p := s.position
	automatic := p.Running()
	over := p.Outcome != nil
	replay, stop := shell.Bind("R", "replay", s.ReplayKey(newReplay).Do), func() { s.Do(s.timeline.Stop, s.SeekFront) }

	keys := slices.Concat(s.questionKeys(), shared.Step, []shell.Key{s.pickKey().If(!over || s.finished())})
	playing := slices.Concat(shared.Play, s.jumpKeys(shared))
	asks := !s.finished() && !s.board.Scene.Setup.Merges()
	takeOver := shell.Bind("a", "take over", s.takeOver).Explained("take over from the automatic teacher").
		If(asks && p.Tutor.Kind != regular.Person)
	if automatic {
		keys, playing = slices.Concat(keys, shared.Play, []shell.Key{takeOver}, s.jumpKeys(shared)), nil
	}
	keys = append(keys,
		shell.Bind("c", "continue", s.goOn).If(over && !s.finished()),
		shared.Undo,
		shared.Redo,
		shell.Bind("e", "export", s.export).If(over),
		replay.Explained("watch this session again, mistakes included").If(over),
		shell.Bind("h", "answers", s.openAnswers).Explained("list all answers, to search, change or add one"),
		shell.Bind("t", "try a word", func() { s.StartWord("") }).Explained("run a word through the automaton"),
		shell.Bind("a", "hand over", s.offerHandOver).
			Explained("let a regular expression or a file answer, or referee").
			If(asks && p.Tutor.Kind == regular.Person),
		takeOver.If(!automatic),
	)
	keys = append(keys, shell.Quiet(
		shell.Bind("s", s.reword("stop with the best hypothesis so far"), stop).If(!over),
		shell.Bind("e", "export this step or the whole session", s.export).If(!over),
		shell.Bind("l", "state a rule: all words like a regular expression are in, or out", s.askRule).
			If(!s.board.Scene.Setup.Merges() && !s.board.Scene.Setup.Mealy() && p.Tutor.Kind == regular.Person),
		shared.Note,
		shared.Keep,
	)...)
	return slices.Concat(keys, shell.Quiet(playing...), s.lookKeys(), []shell.Key{shared.Back.Quiet()})
}

func (s *Screen) questionKeys() []shell.Key {
	if d := s.doubted(); d != nil {
		return s.doubtKeys(*d)
	}
	answer := func(in bool) func() {
		return func() { s.act(func(t *regular.Timeline) error { return t.Answer(in) }, nil) }
	}
	switch q := s.question().(type) {
	case learner.Asking:
		if s.askedOutput() != nil {
			return s.outputKeys(q.Word)
		}
		yes := shell.Bind("y Y", "yes, the word is in the language", answer(true))
		return append(shell.Quiet(yes, shell.Bind("n N", "no, it is not", answer(false))), s.unsureKeys(q)...)
	case learner.Proposing:
		yes := "yes, this is the " + subject(s.board.Scene.Setup) + " (enter confirms)"
		keys := shell.Quiet(
			shell.Bind("y Y", yes, s.confirm),
			shell.Bind("n N", "no: name a word that it gets wrong", s.askCounterexample),
		)
		return append(keys, shell.Bind("c", "ask the referee", s.suggest).If(s.position.Tutor.DFA != nil))
	}
	// An answer to a question that is out of sight would be a blind one.
	toFront := func() {
		s.SeekFront()
		s.Host.Notify("That was an earlier step, so it was no answer. This is the open question.")
	}
	return []shell.Key{
		shell.Bind("y Y", "", toFront).If(s.Position.Open != nil),
		shell.Bind("n N", "", toFront).If(s.Position.Open != nil),
	}
}

// confirm needs another key than y, so that one too many from the questions
// before cannot accept a proposal.
func (s *Screen) confirm() {
	size := narrate.Strong(narrate.Count(len(s.board.Scene.Hypothesis.Access), "state"))
	text := []draw.Line{narrate.Say("It has {}. Accepting says that it is right about every word, and ends the run. "+
		"{} can take that back.", size, narrate.Plain(s.Host.KeyName("u")))}
	if c, differ := s.position.Objection(); differ {
		text = append(text, draw.Text("! The referee says that it gets "+s.board.Scene.Short(c)+" wrong.", draw.Warn))
	}
	s.Host.Choose("Accept this automaton?", text,
		shell.Bind("enter", "yes, this is my "+subject(s.board.Scene.Setup), func() {
			s.act((*regular.Timeline).Accept, nil)
		}),
		shell.Bind("n", "no, let me try some words", func() { s.StartWord("") }))
}

func (s *Screen) goOn() {
	if errors.Is(s.position.Outcome.Cause, learner.ErrBudget) {
		s.Apply(sessions.Record{Kind: sessions.Budget, Budget: 2 * s.position.Budget}, s.SeekFront)
	} else {
		s.Do(s.timeline.Restart, s.SeekFront)
	}
}
