package compare

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"pupil/ui/ask"
	"pupil/ui/comparison"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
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

// A menu asks what to compare the learners on.
type menu struct {
	host *shell.Host
	// What was typed last is offered again, so that a slip is easy to mend.
	regex, folder string
}

// Start returns the screen on which a person picks the targets.
func Start(h *shell.Host) shell.Screen {
	m := &menu{host: h}
	list := shell.NewMenu(h, "Compare the learners",
		"Every learner, and every mix of questions and examples, learns the same language. "+
			"Who asks least, and who cannot learn it at all?")
	for _, e := range examples {
		list.Add(e[0], e[1], func() { m.loadRegex(e[0], e[1]) })
	}
	list.Add("all of these", "with totals", func() { shell.Await(h, "Reading", allExamples, m.open) })
	list.Add("Type a regular expression…", "", m.askRegex)
	pickFile := func() { h.PickFile("Choose an automaton", m.loadPath) }
	list.Add("Choose a file…", "a JFLAP, DOT or JSON automaton", pickFile)
	list.Add("Name a folder…", "totals over every automaton in it", m.askFolder)
	return list
}

func allExamples(context.Context) (comparison.Targets, error) {
	t := comparison.Targets{Name: "the examples"}
	for _, e := range examples {
		plan, err := setup.Request{Title: e[0], Regex: e[1]}.Load(nil)
		if err != nil {
			return t, err
		}
		t.Add(plan)
	}
	return t, nil
}

func (m *menu) askRegex() {
	m.host.Ask("A regular expression", m.regex, func(text string) error {
		m.regex = strings.TrimSpace(text)
		if m.regex == "" {
			return errors.New("type an expression, or ε for the empty word alone")
		}
		m.loadRegex("", m.regex)
		return nil
	}, narrate.Say("Such as (a|b)*abb: | is a choice, and * repeats."))
}

func (m *menu) askFolder() {
	m.host.Ask("A folder of automata", m.folder, func(text string) error {
		m.folder = strings.TrimSpace(text)
		m.loadPath(shell.ExpandHome(cmp.Or(m.folder, ".")))
		return nil
	}, narrate.Say("Type its path, or nothing for the present folder. Files that are no automata are skipped."))
}

func (m *menu) loadRegex(title, regex string) {
	ask.Plan(m.host, setup.Request{Title: title, Regex: regex}, func(plan setup.Plan, err error) {
		m.host.Warn(err)
		if err == nil {
			m.open(comparison.Only(plan))
		}
	})
}

// loadPath reads a file or a folder.
func (m *menu) loadPath(path string) {
	shell.Await(m.host, "Reading", func(ctx context.Context) (comparison.Targets, error) {
		return comparison.Load(ctx, setup.Request{Target: path}, strings.NewReader(""))
	}, m.open)
}

func (m *menu) open(targets comparison.Targets) {
	m.host.Open(NewScreen(m.host, comparison.New(targets, comparison.DefaultLimits)))
}
