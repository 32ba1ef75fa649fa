package grammars

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

func (s *Screen) liveKeys(shared player.Keys) []shell.Key {
	first, second := s.jumpKeys(shared), s.moveKeys(shared)
	if s.AtFront() {
		first, second = second, shell.Quiet(first...)
	}
	next := shell.Bind("n", "next example", s.addNext).Explained("add the next line of this example's sample")
	return slices.Concat(shared.Step, []shell.Key{next.If(s.next != "" && s.broken == nil)}, first, second,
		shell.Quiet(s.ExportKey(grammarboard.Exports), shared.Note, s.ReplayKey(newReplay), shared.Keep),
		s.lookKeys(), []shell.Key{shared.Back.Quiet()})
}

func (s *Screen) moveKeys(shared player.Keys) []shell.Key {
	state, open := s.last, s.broken == nil
	end, concluded := state.End.(categorial.Concluded)
	retry := func() { s.Host.Warn(s.move(categorial.Move{Retry: true}, atResult)) }
	merge := func() { s.Host.Warn(s.move(categorial.Move{Merge: true}, playing)) }
	return []shell.Key{
		shell.Bind("M", "go on merging", merge).
			Explained("unify on, to regain the lost sentences").
			If(open && state.CanMerge()),
		shell.Bind("s", "search on", retry).
			Explained("search again, with no time limit").
			If(open && concluded && end.Answer == search.Unknown),
		shell.Bind("a", "add", s.askLine).
			Explained("add an example to the sample, and learn again").
			If(open && s.setup.Task == categorial.LearnGrammar),
		shell.Bind("a", "another pair", s.askPair).
			Explained("type two more types to unify").
			If(open && s.setup.Task == categorial.UnifyTypes),
		shell.Bind("p", "pick a pair", s.startPick).
			Explained("choose two types of a word, and unify them yourself").
			If(open && s.setup.Searches() && state.Board != nil && state.Grammar != nil),
		s.trialKey(),
		shell.Bind("v", "give a variable a name, such as NP", s.askName).Quiet().
			If(open && state.CanRename() && len(state.Grammar.Primitives()) > 0),
		shared.Undo,
		shared.Redo,
		shell.Bind("c", "problem", s.chooseProblem).
			Explained("choose the grammar to look for: how many types a word may have").
			If(open && s.setup.Searches() && s.setup.Grammar == ""),
	}
}

// move makes a move, unless it is not allowed.
func (s *Screen) move(m categorial.Move, land landing) error {
	err := s.last.Allows(s.setup, m)
	if err == nil {
		s.Apply(m.Record(), func() { s.land(land, 0) })
	}
	return parser.WithoutPlace(err)
}

func (s *Screen) addNext() {
	s.Host.Warn(s.move(categorial.Move{Add: []string{s.next}}, atResult))
}

func (s *Screen) askLine() {
	s.Pause()
	s.Host.Ask("Add a line", "", func(text string) error {
		sample, _, err := categorial.ReadSample("", text, s.setup.Reading())
		if err != nil {
			const instead = "this sample has just the words, as in john loves mary"
			return reworded(parser.WithoutPlace(err), "leave out --strings", instead)
		}
		if s.setup.Mixed {
			text = sample.Lines(s.setup.Style().Notation)[0]
		}
		return s.move(categorial.Move{Add: []string{strings.TrimSpace(text)}}, playing)
	}, lineHelp()...)
}

// lineHelp shows the forms that a line of a sample can take.
func lineHelp() (lines []draw.Line) {
	for _, form := range [][2]string{
		{"john loves mary", "a sentence"},
		{"(john (loves mary))", "with its brackets"},
		{"ba(john,fa(loves,mary))", "fa takes on the right, ba left"},
		{"* loves john mary", "no sentence"},
		{"john -> NP", "what you know already"},
	} {
		lines = append(lines, draw.Text(draw.Pad(form[0], 25), draw.Strong).Add(form[1], draw.Faint))
	}
	return lines
}

// askRenaming asks for a variable of a lexicon and its new name.
func askRenaming(h *shell.Host, lexicon *grammar.Grammar, rename func(variable, name string) error) {
	variables := categorial.Texts(lexicon.Primitives())
	how := narrate.Say("Write the variable and its new name, as in {}. "+
		"A name that is in use makes the two one category.", narrate.Strong(variables[0]+" Name"))
	listed := narrate.List(len(variables), func(i int) string { return variables[i] })
	h.Ask("Rename a variable", "", func(text string) error {
		names := strings.Fields(text)
		switch {
		case len(names) != 2:
			return errors.New("give two names with a blank between them")
		case !slices.Contains(variables, names[0]):
			return fmt.Errorf("the lexicon has no variable %s", names[0])
		}
		if _, err := grammar.ReadName(names[1]); err != nil {
			return err
		}
		return rename(names[0], names[1])
	}, how, narrate.Say("The lexicon has {}.", listed))
}

func (s *Screen) askName() {
	s.Pause()
	s.SeekFront()
	askRenaming(s.Host, s.last.Grammar, func(variable, name string) error {
		return s.move(categorial.Move{Rename: []string{variable, name}}, atResult)
	})
}

const notationFlag, notationKey = "use --notation steedman", "switch to steedman notation with n in the grammar menu"

// reworded words an error for the screen, where a flag is no help.
func reworded(err error, flag, instead string) error {
	if err == nil {
		return nil
	}
	return errors.New(strings.Replace(err.Error(), flag, instead, 1))
}

func (s *Screen) askPair() {
	s.Pause()
	askTypes(s.Host, s.setup.Style(), func(pair []string) { s.Host.Warn(s.move(categorial.Move{Add: pair}, atStart)) })
}

// askTypes asks for two types, one after the other.
func askTypes(h *shell.Host, style grammar.Style, then func(pair []string)) {
	how := narrate.Say("Write it as in {}. Every name is a variable, except the sentence type {} "+
		"and those with features, as in NP[sg].", narrate.Strong(`(A\B)/C`), narrate.Strong(style.Sentence))
	ask := func(title string, then func(string)) {
		h.Ask(title, "", func(text string) error {
			_, err := grammar.ReadType("", text, style.Notation)
			if err == nil {
				then(strings.TrimSpace(text))
			}
			return reworded(parser.WithoutPlace(err), notationFlag, notationKey)
		}, how)
	}
	ask("The first type", func(first string) {
		ask("The type to unify with "+first, func(second string) { then([]string{first, second}) })
	})
}

func (s *Screen) chooseProblem() {
	s.Pause()
	chooseProblem(s.Host, s.setup.Style(), s.last.Problem, len(s.last.Sentences) > 0, func(p categorial.Problem) error {
		land := atStart
		if p.Manual {
			land = atResult
		}
		return s.move(categorial.Move{Solve: &p}, land)
	})
}
