package teaching

import (
	"errors"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// liveTrialKeys turn a tried word into a counterexample or a volunteered fact.
func (s *Screen) liveTrialKeys() []shell.Key {
	w, err := s.triedWord()
	q, proposing := s.question().(learner.Proposing)
	mealy := s.board.Scene.Setup.Mealy()
	if err == nil && mealy && !proposing {
		err = errors.New("inputs can be given as a counterexample when a machine is proposed")
	}
	switch {
	case err != nil:
		return []shell.Key{shell.Bind("enter", "", func() { s.Host.Warn(err) })}
	case mealy:
		return []shell.Key{shell.Bind("enter", "one of these outputs is wrong", func() { s.refute(w) })}
	case !proposing:
		return []shell.Key{shell.Bind("enter", "tell pupil about it", func() { s.volunteer(w) })}
	}
	wrong := "that is wrong: it should be " + narrate.Label(!q.DFA.Accepts(w)).Text
	return append([]shell.Key{shell.Bind("enter", wrong, func() { s.refute(w) })},
		shell.Pair("up", "down", "↑/↓", "listed", func(by int) { s.browse(w, by) })...)
}

// browse puts the next word that the proposal lists into the field.
func (s *Screen) browse(from automata.Word, by int) {
	words := slices.SortedFunc(slices.Values(slices.Concat(s.board.Listed())), automata.Compare)
	i, found := slices.BinarySearchFunc(words, from, automata.Compare)
	if found || by < 0 {
		i += by
	}
	s.trial.Set(s.board.Scene.Word(words[min(max(i, 0), len(words)-1)]))
}

func (s *Screen) volunteer(w automata.Word) {
	word := s.board.Scene.Short(w)
	s.Host.Choose("Tell pupil about "+word, nil,
		shell.Bind("y", word+" is in the language", func() { s.tell(w, true) }),
		shell.Bind("n", word+" is not", func() { s.tell(w, false) }))
}

func (s *Screen) refute(w automata.Word) {
	s.act(func(t *regular.Timeline) error { return t.Refute(w) }, func(err error) {
		conflict, ok := errors.AsType[*regular.ConflictError](err)
		if !ok {
			s.Host.Warn(err)
			return
		}
		word, was, source := narrate.Strong(s.board.Scene.Short(w)), conflict.Fact.In, "Earlier you said"
		if conflict.Fact.Sample {
			source = "The sample says"
		}
		s.Host.Choose("Which stands?", []draw.Line{
			narrate.Say(source+" that {} is {}, and the automaton follows that.", word, narrate.Label(was)),
			narrate.Say("As a counterexample, {} would be {}.", word, narrate.Label(!was)),
		},
			shell.Bind("k", "keep the earlier answer: it is "+narrate.Label(was).Text, func() {}),
			shell.Bind("c", "change it: it is "+narrate.Label(!was).Text+" (all other answers stay)",
				func() { s.tell(w, !was) }))
	})
}

// suggest lets the referee fill in the least counterexample.
func (s *Screen) suggest() {
	if c, differ := s.position.Objection(); differ {
		s.StartWord(s.board.Scene.Word(c))
	} else {
		s.Host.Notify("The referee finds no counterexample: this is its language.")
	}
}
