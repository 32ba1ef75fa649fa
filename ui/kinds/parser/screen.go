package parser

import (
	"context"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/parsing"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/parseboard"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A Screen is the player.Face of a parsing session.
type Screen struct {
	*player.Player[parsing.Moment]
	setup    *parsing.Setup
	board    *parseboard.Board
	trial    Trial
	bookmark *bookmark // nil unless a treebank is being browsed
}

func newScreen(h *shell.Host, log *sessions.Log) *Screen {
	s := &Screen{setup: parsing.SetupOf(log)}
	s.Player, s.board = player.New(h, log, s), parseboard.New(s.setup)
	s.Questions, s.board.ASCII = s.board, h.ASCII
	return s
}

func newReplay(h *shell.Host, log *sessions.Log) player.Screen {
	s := newScreen(h, log)
	s.Replay(parsing.Replay)
	return s
}

// NewLive returns the screen that goes on with a parsing session. It closes the session.
func NewLive(h *shell.Host, log *sessions.Log) *Screen {
	s := newScreen(h, log)
	s.Run(func(ctx context.Context) player.Driver[parsing.Moment] {
		t := parsing.NewTimeline(ctx, log)
		return player.Driver[parsing.Moment]{
			Timeline: t, CatchUp: t.Settle, Observe: func() func() { return func() {} },
			Farewell: func() string { return narrate.Saved("resume", log, h.Store) },
		}
	})
	s.CatchUp(func() {
		switch {
		case log.CanUndo() || log.CanRedo():
			s.SeekFront()
		case s.Len() == 1:
			s.startTrial()
		default:
			s.Jump(parseboard.IsResult)(1)
		}
	})
	return s
}

// Open starts a session with a grammar, which saves itself from the first move on.
func Open(h *shell.Host, title string, g *grammar.Grammar, lines ...string) {
	setup := parsing.ForGrammar(g)
	setup.Lines = lines
	log := parsing.New(title, setup)
	log.KeepIn(h.Store)
	h.Open(NewLive(h, log))
}

// Show implements player.Face.
func (s *Screen) Show(step *parsing.Step, note string) {
	s.board.Seek(step)
	s.board.Note = note
}

// IsResult implements player.Face.
func (s *Screen) IsResult(step *parsing.Step) bool { return parseboard.IsResult(step) }

// Close implements shell.Closer.
func (s *Screen) Close() {
	s.trial.End()
	s.Player.Close()
}

// Field implements shell.Typist.
func (s *Screen) Field() *shell.Field { return s.trial.Field }

func (s *Screen) round() *parsing.Round { return s.board.Moment().Round }

// Arrange implements player.Face.
func (s *Screen) Arrange(shared player.Keys) []shell.Key {
	switch {
	case s.Len() == 0:
		return []shell.Key{shared.Back}
	case s.trial.IsOpen():
		keep := shell.Bind("enter", "step through it", s.keepTrial).If(s.IsLive())
		return slices.Concat([]shell.Key{keep}, s.trial.Keys(&s.board.Deck))
	}
	deck, hasLexicon := &s.board.Deck, s.setup.Lexicon() != nil
	bars := shell.Pair("up", "down", "↑/↓", "whole bar", s.Jump(parseboard.IsMilestone))
	keys := slices.Concat(shared.Step, s.bookmarkKeys(), s.readingKeys(), []shell.Key{
		shell.Bind("t", "parse", s.startTrial).
			Explained("type a sentence, and see it parsed as you type").
			If(hasLexicon),
		shell.Bind("b", "take over", s.takeOver).Explained("go on from here in a new session").If(!s.IsLive()),
	}, s.ruleKeys(), shell.Explained(bars, "back or forward by a whole bar, skipping its unification"), shared.Play)
	return slices.Concat(keys, shared.Seek, shell.Quiet(slices.Concat(
		shell.Pair("{", "}", "{ }", "previous or next verdict", s.Jump(s.IsResult)),
		[]shell.Key{
			shell.Bind("S", "step through this derivation from its start", s.toRoundStart).If(s.round() != nil),
			shared.Undo, shared.Redo, shared.Note, shared.Keep,
			s.ExportKey(parseboard.Exports),
			s.ReplayKey(newReplay),
			shell.Bind("esc", "", func() { deck.Zoomed = false }).If(deck.Zoomed),
		},
		shell.DeckKeys(deck), []shell.Key{shared.Back})...))
}

func (s *Screen) toRoundStart() {
	s.Pause()
	if s.board.Moment().Stage != parsing.LookingUp {
		s.Jump(func(step *parsing.Step) bool { return step.Event.Stage == parsing.LookingUp })(-1)
	}
}

// request makes a move, and shows its verdict.
func (s *Screen) request(r parsing.Request) { s.Apply(r.Record(), s.SeekFront) }

func (s *Screen) acts() bool { return s.IsLive() && !s.Working() && s.setup.Lexicon() != nil }

func (s *Screen) readingKeys() []shell.Key {
	round := s.round()
	if !s.acts() || round == nil || !round.OK {
		return nil
	}
	turn := func(by int) {
		s.request(round.At((round.Number-1+by+round.Readings.N)%round.Readings.N + 1).Request())
	}
	unfold := func() {
		r := round.At(1).Request()
		r.Spurious = !r.Spurious
		s.request(r)
	}
	keys := shell.Explained(
		shell.Pair("[", "]", "[ ]", "reading", turn),
		"the previous or next reading of the sentence",
	)
	for i := range keys {
		keys[i] = keys[i].If(round.Readings.N > 1)
	}
	spurious := shell.Bind("s", "spurious", unfold).
		Explained("show the derivations that mean the same, or fold them away")
	return append(keys, spurious.If(round.Spurious || round.Derivations.N > round.Readings.N))
}

func (s *Screen) ruleKeys() []shell.Key {
	if !s.acts() {
		return nil
	}
	rules, round := s.board.Rules(), s.round()
	all := grammar.AllRules
	if rules == all {
		all = grammar.Application
	}
	var keys []shell.Key
	if round != nil && round.Why.Needs != 0 {
		add := shell.Bind("a", "add those rules", func() { s.setRules(rules | round.Why.Needs) })
		keys = append(keys, add.Explained("switch on the rules that the sentence needs"))
	}
	for i, rule := range parseboard.Switchable {
		key := shell.Bind(fmt.Sprint(i+1), "", func() { s.setRules(rules ^ rule.Set()) })
		if i == 0 {
			key = shell.Bind("1", "rules", key.Do).As("1-9").Explained("switch one rule on or off")
		}
		keys = append(keys, key)
	}
	switchAll := shell.Bind("0", "switch all rules on, or all but application off", func() { s.setRules(all) })
	return append(keys, switchAll.Quiet())
}

// setRules parses the sentence on show again. Before there is one, it chooses the rules for the first.
func (s *Screen) setRules(rules grammar.Rules) {
	round := s.round()
	if round == nil {
		s.board.Chosen = rules
		return
	}
	r := round.At(1).Request()
	r.Rules = rules.String()
	s.request(r)
}

func (s *Screen) startTrial() {
	s.Pause()
	choice := parsing.Choice{Rules: s.board.Rules().String()}
	s.trial.Start(s.Host, s.setup.Lexicon(), func() { s.board.Trial = nil },
		func(phrase categorial.Phrase) func() draw.Line {
			parser := parsing.NewParser(s.setup) // its own, as the last one may still be at work
			round := parser.Walk(parser.Answer(phrase, choice))
			return func() draw.Line {
				s.board.Trial = round
				return s.board.Verdict(round.Outcome)
			}
		})
}

// keepTrial adds the sentence to the session, and goes to its first step.
func (s *Screen) keepTrial() {
	phrase, ok := s.trial.Phrase()
	if !ok {
		return
	}
	r := parsing.Request{Parse: phrase.String(), Choice: parsing.Choice{Rules: s.board.Rules().String()}}
	s.trial.End()
	start := s.Len()
	s.Apply(r.Record(), func() { s.Seek(start) })
}

func (s *Screen) takeOver() {
	s.TakeOver(s.Branch(), func(branch *sessions.Log) shell.Screen { return NewLive(s.Host, branch) })
}

// Point implements shell.Pointer.
func (s *Screen) Point(m tea.MouseEvent) {
	shell.PointAt(&s.board.Deck, s.PointAtFrame(m, !s.trial.IsOpen()))
}

// Prepare implements shell.Preparer.
func (s *Screen) Prepare(width, height int) {
	f := player.Frame{Hint: draw.Text(s.hint(), draw.Faint)}
	if s.trial.IsOpen() {
		s.trial.Fill(&f, width)
	}
	if s.Len() > 0 {
		f.Subject, f.Tally, f.Panes = s.board.Subject(), s.board.Tally(), s.board.Draw
		f.Caption, _ = s.board.Tell()
	}
	if s.bookmark != nil {
		f.Tally = s.bookmark.place()
	}
	s.Frame(f, width, height)
}

func (s *Screen) hint() string {
	round, stage := s.round(), s.board.Moment().Stage
	switch {
	case s.Slow:
		return "parsing…"
	case s.Len() == 0:
		return ""
	case !s.IsLive() && s.AtFront():
		return "The end. b goes on from here in a new session."
	case !s.IsLive() && len(s.Position.Notes) > 0:
		return "enter goes to the next note, → to the next step."
	case round == nil:
		return "t parses any sentence as you type it."
	case stage != parsing.Concluding:
		return "Step with the arrow keys, or let space play; } skips to the verdict."
	case s.bookmark != nil:
		return "S steps through it from the start; [ and ] leaf through the treebank."
	case !s.acts():
		return "S steps through it from the start."
	case round.Why.Needs != 0:
		return "a switches on " + strings.Join(round.Why.Needs.Signs(), " ") + "; the digits switch one rule each."
	case round.Readings.N > 1:
		return "[ and ] go from one to the next; S steps through this one from its start."
	}
	return "S steps through it from the start; t parses another sentence."
}

// Help implements shell.Guide.
func (s *Screen) Help() (lines []draw.Line) {
	define := func(term, meaning string) {
		lines = append(lines, draw.Text(term, draw.Strong).Add(" "+meaning, draw.Plain))
	}
	define("A type", "says how a word combines. It is an atom such as NP, perhaps with features as in NP[sg], "+
		"a variable, or a functor that takes an argument on its right (/) or left (\\).")
	define("A bar", "is one use of a rule, with its sign at the right and its result below. "+
		"«These» hold what the step is about.")
	define("A reading", "is one way to understand the sentence. Composition gives many derivations of one reading; "+
		"all but one are spurious.")
	lines = append(lines, nil)
	for i, rule := range parseboard.Switchable {
		lines = append(lines, draw.Text(fmt.Sprint(i+1, " "), draw.Accent).Add(draw.Pad(rule.String(), 5), draw.Strong).
			Add(draw.Pad(s.board.Schema(rule), 20)+rule.Name(), draw.Plain))
	}
	return append(lines, nil, draw.Text(grammarboard.StyleText(s.setup.Style()), draw.Faint))
}
