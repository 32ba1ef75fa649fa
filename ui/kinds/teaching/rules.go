package teaching

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/ask"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// unsureKeys answer a word with something other than yes or no.
func (s *Screen) unsureKeys(q learner.Asking) []shell.Key {
	noSuchStart := func() { s.state(regular.PrefixRule(s.board.Scene.Alphabet, q.Word)) }
	return shell.Quiet(
		shell.Bind("i", "I don't know; the word is not asked again", func() { s.act((*regular.Timeline).Skip, nil) }),
		shell.Bind("x", "no, and no word that starts like this", noSuchStart))
}

func (s *Screen) unsureHint() (hint draw.Line) {
	for _, k := range [][2]string{{"i", "don't know"}, {"x", "no word starts so"}, {"l", "state a rule"}} {
		hint = hint.Add(s.Host.KeyName(k[0]), draw.Accent).Add(" "+k[1]+"   ", draw.Faint)
	}
	return hint
}

func (s *Screen) askRule() {
	s.Pause()
	alphabet := s.board.Scene.Alphabet
	first := alphabet.Symbol(0)
	advice := narrate.Say("Type a regular expression, such as {} for the words that start with {}. "+
		"Then say whether they are all in, or all out.",
		narrate.Strong(regexp.QuoteMeta(first)+".*"), narrate.Strong(first))
	if escaped := escapedSigns(alphabet); len(escaped) > 0 {
		advice = append(advice, narrate.Say(" Write your signs as {}", narrate.Strong(strings.Join(escaped, " ")))...)
	}
	ask.Advised(s.Host, "A rule: all words like…", advice, alphabet, func(language setup.Language) {
		rule := regular.Rule{Like: language.Name, Words: language.DFA}
		state := func(in bool) func() {
			return func() {
				rule.In = in
				s.state(rule)
			}
		}
		s.Host.Choose("All words like "+draw.Truncate(rule.Like, 40), nil,
			shell.Bind("y", "are in the language", state(true)), shell.Bind("n", "are not", state(false)))
	})
}

// escapedSigns returns the symbols that mean something else in an expression, as they must be written there.
func escapedSigns(alphabet *automata.Alphabet) (escaped []string) {
	for a := range automata.Letter(alphabet.Len()) {
		symbol := alphabet.Symbol(a)
		if quoted := regexp.QuoteMeta(symbol); quoted != symbol && len(symbol) == 1 {
			escaped = append(escaped, quoted)
		}
	}
	return escaped
}

// state states a rule, after changing the answers that are to give way to it.
func (s *Screen) state(rule regular.Rule, yielding ...regular.Fact) {
	s.ActThen(func() error {
		for _, f := range yielding {
			if err := s.timeline.Tell(f.Word, !f.In); err != nil {
				return err
			}
		}
		return s.timeline.State(rule)
	}, func(err error) {
		if clash, ok := errors.AsType[*regular.ClashError](err); ok {
			s.settleClash(clash)
			return
		}
		s.Host.Warn(err)
		if err == nil {
			s.SeekFront()
			s.Host.Notify(narrate.Settles(s.board.Scene.Notation, rule).String())
		}
	})
}

func (s *Screen) settleClash(clash *regular.ClashError) {
	const shown = 6
	rule, facts := clash.Rule, clash.Facts
	text := []draw.Line{narrate.Say("All words like {} would be {}, against {}:",
		narrate.Strong(rule.Like), narrate.Label(rule.In), narrate.Counted(len(facts), "answer"))}
	for _, f := range facts[:min(len(facts), shown)] {
		text = append(text, narrate.Say("  {} is {}", narrate.Strong(s.board.Scene.Short(f.Word)), narrate.Label(f.In)))
	}
	s.Host.Choose("Which stands?", text,
		shell.Bind("c", "the rule: change these answers", func() { s.state(rule, facts...) }),
		shell.Bind("k", "keep these answers, as exceptions to it", func() { s.state(rule.Except(facts)) }))
}

// changeRule offers what can be done with a rule in the list of answers.
func (s *Screen) changeRule(rule regular.Rule) {
	flipped := rule
	flipped.In = !rule.In
	withdraw := func(t *regular.Timeline) error { return t.Withdraw(rule) }
	s.Host.Choose("Your rule", []draw.Line{narrate.Settles(s.board.Scene.Notation, rule)},
		shell.Bind("c", "change it: they are "+narrate.Label(flipped.In).Text, func() { s.state(flipped) }),
		shell.Bind("w", "withdraw it", func() { s.act(withdraw, nil) }))
}

// hearRule acts on `all REGEX y`, `all REGEX n` and, to withdraw a rule, `all REGEX skip`.
func (d *speaker) hearRule(text string) error {
	regex, answer := dialogue.CutLast(text)
	in, understood := teacher.ParseAnswer(answer)
	withdraws := strings.EqualFold(answer, "skip")
	if regex == "" || !understood && !withdraws {
		return errors.New("a rule is all, a regular expression and then y or n, as in: all (ab)* y")
	}
	source := setup.Source{Regex: strings.TrimSpace(regex)}
	language, err := source.Load(d.Alphabet, nil)
	if errors.Is(err, automata.ErrNeedsSyntax) {
		return fmt.Errorf(`%w; write a choice as a|b, a repetition as aa*, a dot as \. and any symbol as Σ`, err)
	}
	if err != nil {
		return err
	}
	d.Notice(language.Notices...)
	rule := regular.Rule{Like: source.Regex, Words: language.DFA, In: in}
	if withdraws {
		return d.timeline.Withdraw(rule)
	}
	if err := d.timeline.State(rule); err != nil {
		return err
	}
	if !d.JSON {
		d.Print(narrate.Settles(d.Notation, rule).String())
	}
	return nil
}
