package grammars

import (
	"context"
	"errors"
	"strings"

	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/ui/draw"
	"pupil/ui/kinds/parser"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// A menu offers the examples and the ways to bring one's own.
type menu struct {
	*shell.Menu
	host  *shell.Host
	style grammar.Style // what is left zero, a file may choose
}

// Start returns the menu of the grammar mode.
func Start(h *shell.Host) shell.Screen { return newMenu(h).Menu }

// OpenGrammar opens the menu, where the style can be changed, and over it a grammar's file.
func OpenGrammar(h *shell.Host, file setup.Content) {
	m := newMenu(h)
	h.Open(m.Menu)
	sample, err := grammar.Reading{}.Sample(file.Path, file.Text)
	if err == nil && len(sample.Examples) > 0 && !grammar.OpensAsNLTK(file.Text) { // it only starts with fixed entries
		m.offerReadings(file)
		return
	}
	m.openGrammar(file)
}

// OpenStructures is OpenGrammar for a sample of structures.
func OpenStructures(h *shell.Host, file setup.Content) {
	m := newMenu(h)
	h.Open(m.Menu)
	m.openSample(file, false)
}

func newMenu(h *shell.Host) *menu {
	const intro = "Words have types that say how they combine. pupil learns them by unifying."
	m := &menu{Menu: shell.NewMenu(h, "Categorial grammars", intro), host: h}
	teachOwn := func() { m.teach("my grammar", elicit.NewSetup(m.style, grammar.Sample{})) }
	m.Add("Teach a grammar", "you give sentences, and say yes or no", teachOwn)
	for _, e := range Examples() {
		m.Add(e.Title, e.About, func() { m.open(e.Title, e.Setup(m.style)) })
	}
	m.Add("Type a sample", "sentences or structures, with a guess after each", m.typeSample)
	m.Add("Unify two types", "any two, binding by binding", m.unify)
	m.Add("Parse with CCG", "features, variables and combinators", func() { parser.OpenExample(h) })
	m.Add("Open a file", "a sample, grammar, treebank or hypergraph", m.pickFile)
	m.Settings = []shell.Key{
		shell.Bind("n", "notation", m.switchNotation).
			Explained("switch between Lambek's and Steedman's way to write a type"),
		shell.Bind("s", "sentence type", m.askSentenceType).Explained("name the type that a whole sentence has"),
	}
	m.Footer = m.describeStyle
	return m
}

func (m *menu) describeStyle() draw.Line {
	style := m.style.WithDefaults()
	verb := style.Notation.Format(grammar.Functor(grammar.Backward, grammar.Atom(style.Sentence), grammar.Atom("np")))
	return faint("Notation: ").
		Add(style.Notation.String(), draw.Strong).
		Add(", in which “runs” is ", draw.Faint).
		Add(verb, draw.Strong)
}

func (m *menu) open(title string, s categorial.Setup) *Screen {
	log := categorial.New(title, s)
	log.KeepIn(m.host.Store)
	live := NewLive(m.host, log)
	m.host.Open(live)
	return live
}

func (m *menu) typeSample() {
	m.open("my grammar", NewSetup(categorial.LearnGrammar, m.style)).askLine()
}

func (m *menu) teach(title string, s elicit.Setup) {
	log := elicit.New(title, s)
	log.KeepIn(m.host.Store)
	m.host.Open(newTeaching(m.host, log))
}

func (m *menu) teachFile(file setup.Content) {
	style := m.style
	var notices []string
	shell.Await(m.host, "Reading "+file.Path, func(context.Context) (s elicit.Setup, err error) {
		s, notices, err = elicit.Load(file.Path, file.Text, style, false)
		return s, err
	}, func(s elicit.Setup) {
		m.teach(setup.Stem(file.Path), s)
		m.host.Notify(strings.Join(notices, " "))
	})
}

func (m *menu) unify() {
	s := NewSetup(categorial.UnifyTypes, m.style)
	askTypes(m.host, s.Style(), func(pair []string) {
		s.Lines = pair
		m.open("two types", s)
	})
}

func (m *menu) pickFile() {
	m.host.PickFile("Open a file", func(path string) {
		read := func(context.Context) (setup.Content, error) { return setup.Read(path, strings.NewReader("")) }
		shell.Await(m.host, "Reading "+path, read, m.offerReadings)
	})
}

// offerReadings asks what a file holds, since a line of words could be a sentence or an edge.
func (m *menu) offerReadings(file setup.Content) {
	if file.Log != nil {
		m.host.Warn(errors.New(file.Path + " is a session; open it from the home screen"))
		return
	}
	if grammar.OpensAsNLTK(file.Text) || treebank.Recognise(file.Text) != "" {
		m.openGrammar(file)
		return
	}
	m.host.Choose("What is in "+setup.Stem(file.Path)+"?", nil,
		shell.Bind("s enter", "a sample of sentences or structures, to search", func() { m.openSample(file, false) }),
		shell.Bind("t", "such a sample, to teach by yes and no", func() { m.teachFile(file) }),
		shell.Bind("w", "sentences in which a bracket is a word", func() { m.openSample(file, true) }),
		shell.Bind("g", `a grammar, as in loves -> (np\t)/np`, func() { m.openGrammar(file) }),
		shell.Bind("u", "a grammar, whose types I want to unify", func() { m.playGrammar(file) }),
		shell.Bind("h", "a hypergraph, one edge a line, as in 1 2 3", func() { m.openHypergraph(file) }))
}

func (m *menu) openSample(file setup.Content, sentences bool) {
	s := NewSetup(categorial.LearnGrammar, m.style)
	s.Strings = sentences
	m.load(file, s, func(s categorial.Setup, state categorial.State) {
		chooseProblem(m.host, s.Style(), s.Problem, len(state.Sentences) > 0, func(p categorial.Problem) error {
			s.Problem = p
			if err := s.Check(); err != nil {
				return err
			}
			m.open(setup.Stem(file.Path), s)
			return nil
		})
	})
}

// openGrammar lists the language of a classical grammar, parses with any other, and browses a treebank.
func (m *menu) openGrammar(file setup.Content) {
	name, style := setup.Stem(file.Path), m.style
	shell.Await(m.host, "Reading "+file.Path, func(context.Context) (open func(), err error) {
		if treebank.Recognise(file.Text) != "" {
			read, err := treebank.Read(file.Path, file.Text)
			return func() {
				bank := parser.Bank{Treebank: read, Name: name, Style: read.Style()}
				m.host.Open(parser.Browse(m.host, bank, 0, bank.Session(0)))
			}, err
		}
		g, err := grammar.ReadGrammar(file.Path, file.Text, style)
		if err == nil && (g.CheckClassical() != nil || g.HasMeanings()) {
			return func() { parser.Open(m.host, name, g) }, nil
		}
		return func() { m.openAs(file, NewSetup(categorial.GenerateLanguage, style)) }, nil // which words any error
	}, func(open func()) { open() })
}

func (m *menu) playGrammar(file setup.Content) {
	s := NewSetup(categorial.LearnGrammar, m.style)
	s.Problem.Manual = true
	m.openAs(file, s)
}

func (m *menu) openHypergraph(file setup.Content) {
	const explanation = "How many vertices may be used to hit every edge."
	askNumbers(m.host, "The size of the cover", explanation, 1, 1, func(n []int) error {
		s := NewSetup(categorial.ReduceHypergraph, m.style)
		s.Cover = n[0]
		m.openAs(file, s)
		return nil
	})
}

func (m *menu) openAs(file setup.Content, s categorial.Setup) {
	m.load(file, s, func(s categorial.Setup, _ categorial.State) { m.open(setup.Stem(file.Path), s) })
}

// load fills a set-up from a file. Advice that names a flag is put in the screen's terms.
func (m *menu) load(file setup.Content, s categorial.Setup, then func(categorial.Setup, categorial.State)) {
	style := m.style
	shell.Await(m.host, "Reading "+file.Path, func(context.Context) (categorial.State, error) {
		state, err := s.Load(file.Path, file.Text, style)
		err = reworded(err, "leave out --strings", "open the file as a sample")
		err = reworded(err, "unify its own types with --manual", "open the file as a grammar")
		err = reworded(err, notationFlag, notationKey)
		return state, reworded(err, "--sentence-type and --notation", "the sentence type (s) and the notation (n)")
	}, func(state categorial.State) {
		then(s, state)
		m.host.Notify(strings.Join(state.Notices, " "))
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
