package grammarscreen

import (
	"context"
	"errors"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/automata/format"
	"pupil/grammar"
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// A menu offers the examples and the ways to bring one's own.
type menu struct {
	host    *shell.Host
	entries []entry
	list    shell.List
	top     int
	style   grammar.Style // what is left zero, a file may choose
}

type entry struct {
	name, about string
	open        func()
}

// Start returns the menu of the grammar mode.
func Start(h *shell.Host) shell.Screen {
	m := &menu{host: h}
	for _, e := range Examples() {
		m.entries = append(m.entries, entry{e.Title, e.About, func() { m.open(e.Title, e.Setup(m.style)) }})
	}
	m.entries = append(m.entries,
		entry{"Type structures", "your own, one at a time", func() { m.typeSample(false) }},
		entry{"Type sentences", "the learner finds their structures", func() { m.typeSample(true) }},
		entry{"Unify two types", "any two, binding by binding", m.unify},
		entry{"Open a file", "a sample, a grammar or a hypergraph", func() { h.PickFile("Open a file", m.offerReadings) }})
	m.list.Len = len(m.entries)
	return m
}

func (m *menu) open(title string, s sessions.GrammarSetup) *Live {
	log := sessions.NewGrammar(title, s)
	log.KeepIn(m.host.Store)
	live := NewLive(m.host, log)
	m.host.Open(live)
	return live
}

func (m *menu) typeSample(sentences bool) {
	s := NewSetup(sessions.LearnGrammar, m.style)
	s.Strings = sentences
	m.open("my grammar", s).askLine()
}

func (m *menu) unify() {
	s := NewSetup(sessions.UnifyTypes, m.style)
	askTypes(m.host, s.Style(), func(pair []string) {
		s.Lines = pair
		m.open("two types", s)
	})
}

// offerReadings asks what a file holds, since a line of words could be a sentence or an edge.
func (m *menu) offerReadings(path string) {
	if sessions.IsSession(path) {
		m.host.Warn(errors.New(path + " is a session; open it from the home screen"))
		return
	}
	sample := func(sentences bool) func() {
		return func() {
			s := NewSetup(sessions.LearnGrammar, m.style)
			s.Strings = sentences
			m.load(path, s, func(s sessions.GrammarSetup) {
				chooseProblem(m.host, s.Problem, sentences, func(p sessions.GrammarProblem) error {
					s.Problem = p
					if err := p.Check(sentences); err != nil {
						return err
					}
					m.open(setup.Stem(path), s)
					return nil
				})
			})
		}
	}
	open := func(s sessions.GrammarSetup) { m.open(setup.Stem(path), s) }
	m.host.Choose("What is in "+setup.Stem(path)+"?", nil,
		shell.Bind("s enter", "structures, as in ba(john,fa(loves,mary))", sample(false)),
		shell.Bind("w", "sentences, as in john loves mary", sample(true)),
		shell.Bind("g", `a grammar, as in loves -> (np\t)/np`, func() { m.load(path, NewSetup(sessions.GenerateLanguage, m.style), open) }),
		shell.Bind("h", "a hypergraph, one edge a line, as in 1 2 3", func() {
			askNumbers(m.host, "The size of the cover", "How many vertices may be used to hit every edge.", 1, 1, func(n []int) error {
				s := NewSetup(sessions.ReduceHypergraph, m.style)
				s.Cover = n[0]
				m.load(path, s, open)
				return nil
			})
		}))
}

func (m *menu) load(path string, s sessions.GrammarSetup, then func(sessions.GrammarSetup)) {
	style := m.style
	m.host.Wait("Reading "+path, func(context.Context) func() {
		text, err := format.ReadText(path, strings.NewReader(""))
		if err == nil {
			_, err = s.Load(path, text, style)
		}
		return func() {
			err = reworded(reworded(err, "leave out --strings", "open the file as structures"), "use --strings to learn from sentences", "open the file as sentences")
			if m.host.Warn(reworded(err, "--sentence-type and --notation", "the sentence type (s) and the notation (n)")); err == nil {
				then(s)
			}
		}
	})
}

func (m *menu) switchNotation() {
	if m.style.Notation == grammar.Steedman {
		m.style.Notation = 0
	} else {
		m.style.Notation = grammar.Steedman
	}
}

func (m *menu) askSentenceType() {
	m.host.Ask("The sentence type", m.style.Sentence, func(text string) error {
		chosen := grammar.Style{Notation: m.style.Notation, Sentence: strings.TrimSpace(text)}
		if err := chosen.Check(); err != nil {
			return err
		}
		m.style = chosen
		return nil
	}, draw.Text("One name, such as t or S. With none, a file's own comment decides, or else it is t.", draw.Plain))
}

// Keys implements shell.Screen.
func (m *menu) Keys() []shell.Key {
	return slices.Concat(m.list.Keys(), []shell.Key{
		shell.Bind("enter", "open", func() { m.entries[m.list.Cursor].open() }),
		shell.Bind("n", "notation", m.switchNotation),
		shell.Bind("s", "sentence type", m.askSentenceType),
		m.host.Back(m),
	})
}

// Point implements shell.Pointer.
func (m *menu) Point(e tea.MouseEvent) {
	if m.list.Point(e, m.top) {
		m.entries[m.list.Cursor].open()
	}
}

// Draw implements shell.Screen.
func (m *menu) Draw(c draw.Canvas) {
	const widest, nameWidth = 78, 26
	style := grammar.New(m.style).Style()
	verb := style.Notation.Format(grammar.Functor(grammar.Backward, grammar.Atom(style.Sentence), grammar.Atom("np")))
	w, h := min(c.W, widest), min(c.H, len(m.entries)+7)
	y := (c.H - h) / 3
	in := c.Sub(draw.Rect{X: (c.W - w) / 2, Y: y, W: w, H: h}).Frame(draw.Text("Categorial grammars", draw.Strong), draw.Accent).Padded()
	above, below := 0, 0
	if in.H >= len(m.entries)+4 {
		above, below = in.H-len(m.entries)-2, 2
		in.PutLines(above-2, draw.Text("Words have types that say how they combine. pupil learns them by unifying.", draw.Plain))
		in.PutLines(in.H-1, faint("Notation: ").Add(style.Notation.String(), draw.Strong).Add(", in which “runs” is ", draw.Faint).Add(verb, draw.Strong))
	}
	m.top = y + 1 + above
	m.list.Draw(in.Sub(draw.Rect{Y: above, W: in.W, H: in.H - above - below}), func(i int) draw.Line {
		return draw.Text(draw.Pad(m.entries[i].name, nameWidth), draw.Strong).Add(m.entries[i].about, draw.Faint)
	})
}
