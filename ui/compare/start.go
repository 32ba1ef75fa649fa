package compare

import (
	"cmp"
	"context"
	"errors"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/automata"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/setup"
	"pupil/ui/shell"
	"pupil/ui/teach"
)

// examples are languages that a first course knows, as name and regex.
var examples = [][2]string{
	{"ends in abb", "(a|b)*abb"},
	{"even a's and even b's", "(aa|bb|(ab|ba)(aa|bb)*(ab|ba))*"},
	{"third letter from the end is a", "(a|b)*a(a|b)(a|b)"},
	{"binary multiples of 3", "(0|1(01*0)*1)*"},
	{"letters in order", "a*b*c*"},
	{"brackets up to depth 3", "(a(a(ab)*b)*b)*"},
	{"just three words", "a|ab|bba"},
}

// An offer is one entry of the menu.
type offer struct {
	name, about string
	open        func()
}

// A menu asks what to compare the learners on.
type menu struct {
	host   *shell.Host
	offers []offer
	list   shell.List
	// What was typed last is offered again, so that a slip is easy to mend.
	regex, folder string
}

// Start returns the screen on which a person picks the targets.
func Start(h *shell.Host) shell.Screen {
	m := &menu{host: h}
	for _, e := range examples {
		m.offers = append(m.offers, offer{e[0], e[1], func() { m.load(setup.Request{Title: e[0], Regex: e[1]}) }})
	}
	m.offers = append(m.offers,
		offer{"all of these", "with totals", func() { m.open(allExamples) }},
		offer{"Type a regular expression…", "", m.askRegex},
		offer{"Choose a file…", "a JFLAP, DOT or JSON automaton", func() {
			h.PickFile("Choose an automaton", func(path string) { m.load(setup.Request{Target: path}) })
		}},
		offer{"Name a folder…", "totals over every automaton in it", m.askFolder})
	m.list.Len = len(m.offers)
	return m
}

func allExamples(context.Context) (Targets, error) {
	t := Targets{Name: "the examples"}
	for _, e := range examples {
		if err := t.add(setup.Request{Title: e[0], Regex: e[1]}, nil); err != nil {
			return t, err
		}
	}
	return t, nil
}

func (m *menu) askRegex() {
	m.host.Ask("A regular expression", m.regex, func(text string) error {
		if m.regex = strings.TrimSpace(text); m.regex == "" {
			return errors.New("type an expression, or ε for the empty word alone")
		}
		m.load(setup.Request{Regex: m.regex})
		return nil
	}, draw.Text("Such as (a|b)*abb: | is a choice, and * repeats.", draw.Plain))
}

func (m *menu) askFolder() {
	m.host.Ask("A folder of automata", m.folder, func(text string) error {
		m.folder = strings.TrimSpace(text)
		m.load(setup.Request{Target: shell.ExpandHome(cmp.Or(m.folder, "."))})
		return nil
	}, draw.Text("Type its path, or nothing for the present folder. Files that are no automata are skipped.", draw.Plain))
}

func (m *menu) load(r setup.Request) {
	m.open(func(ctx context.Context) (Targets, error) {
		targets, err := Load(ctx, r, strings.NewReader(""))
		if two, ok := errors.AsType[*automata.AmbiguousRegexError](err); ok && r.Regex != "" {
			err = twoReadings{two, r}
		}
		return targets, err
	})
}

// twoReadings is a request whose regex the person must explain.
type twoReadings struct {
	*automata.AmbiguousRegexError
	request setup.Request
}

func (m *menu) open(load func(context.Context) (Targets, error)) {
	h := m.host
	h.Wait("Reading", func(ctx context.Context) func() {
		targets, err := load(ctx)
		return func() {
			if two, ok := errors.AsType[twoReadings](err); ok {
				teach.AskReading(h, two.AmbiguousRegexError, func(syntax automata.Syntax) {
					two.request.Syntax = syntax
					m.load(two.request)
				})
			} else if h.Warn(err); err == nil {
				h.Open(NewScreen(h, New(targets, DefaultLimits)))
			}
		}
	})
}

func (m *menu) choose() { m.offers[m.list.Cursor].open() }

// Keys implements shell.Screen.
func (m *menu) Keys() []shell.Key {
	return append(m.list.Keys(), shell.Bind("enter", "compare", m.choose), m.host.Back(m))
}

const menuTop = 5

// Point implements shell.Pointer.
func (m *menu) Point(e tea.MouseEvent) {
	if m.list.Point(e, menuTop) {
		m.choose()
	}
}

// Draw implements shell.Screen.
func (m *menu) Draw(c draw.Canvas) {
	const nameWidth = 33
	c.Ends(0, board.Heading("Compare the learners", "choose a language"), nil)
	c.Sub(draw.Rect{X: margin, Y: 2, W: c.W - 2*margin, H: 2}).PutLines(0, draw.Text(
		"Every learner, and every mix of questions and examples, learns the same language. Who asks least, and who cannot learn it at all?", draw.Plain).Wrap(min(c.W, 80)-2*margin)...)
	m.list.Draw(c.Sub(draw.Rect{Y: menuTop, W: c.W, H: c.H - menuTop}), func(i int) draw.Line {
		style := draw.Strong
		if i > len(examples) {
			style = draw.Accent
		}
		return draw.Text(draw.Pad(m.offers[i].name, nameWidth), style).Add(m.offers[i].about, draw.Faint)
	})
}
