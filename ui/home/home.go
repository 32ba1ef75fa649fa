// Package home is the first screen, from which everything can be reached
// without a flag.
package home

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/compare"
	"pupil/ui/draw"
	"pupil/ui/kinds/grammars"
	"pupil/ui/kinds/quizzing"
	"pupil/ui/modes/learners"
	"pupil/ui/shell"
	"pupil/ui/terms"
)

func activities(h *shell.Host) []shell.Item {
	opens := func(screen func(*shell.Host) shell.Screen) func() { return func() { h.Open(screen(h)) } }
	form := func(preset Preset) func() { return func() { h.Open(NewForm(h, preset)) } }
	nextBook := func() { h.Book = (h.Book + 1) % terms.Book(len(terms.Names)) }
	grammarMenu := func() { h.Open(grammars.Start(h)) }
	merger := learners.Merger.Title
	return []shell.Item{
		{Name: "Teach it your language", About: "think of one, and answer its questions", Open: form(ByMe)},
		{Name: "Teach with fewest questions", About: "best for formats: dates, prices, addresses",
			Open: form(Thriftily)},
		{Name: "Watch it learn", About: "from a regex, a file or a program", Open: form(ByRegex)},
		{Name: "Lessons", About: "new here? First steps takes two minutes", Open: opens(Lessons)},
		{Name: "Quiz", About: "predict, refute, or be the learner", Open: opens(quizzing.Menu)},
		{Name: "Categorial grammars", About: "learn word types by unification", Open: grammarMenu},
		{Name: "Compare the learners", About: "who asks least, on one language", Open: opens(compare.Start)},
		{Name: "Learn from examples", About: merger + " merges states; so can the class", Open: form(FromExamples)},
		{Name: "Open a file", About: "automaton, examples, grammar or session", Open: func() { openFile(h) }},
		{Name: "Terms", About: terms.About[h.Book], Open: nextBook},
	}
}

// Home is the menu with the recent sessions below it.
type Home struct {
	host       *shell.Host
	activities []shell.Item
	sessions   []recent
	loading    shell.Job
	list       shell.List
	listTop    int
}

// New returns the home screen.
func New(h *shell.Host) *Home {
	s := &Home{host: h, activities: activities(h)}
	s.Return()
	return s
}

// Return implements shell.Returner.
func (s *Home) Return() { s.loadSessions() }

// Close implements shell.Closer.
func (s *Home) Close() { s.loading.Cancel() }

// Prepare implements shell.Preparer.
func (s *Home) Prepare(int, int) {
	s.list.Len = len(s.activities)
	if len(s.sessions) > 0 {
		s.list.Len += heading + len(s.sessions)
	}
	s.list.Move(0)
	if s.onHeading() {
		s.list.Cursor = len(s.activities) + heading
	}
}

// heading is the rows between the menu and the sessions.
const heading = 2

func (s *Home) onHeading() bool {
	return s.list.Cursor >= len(s.activities) && s.list.Cursor < len(s.activities)+heading
}

func (s *Home) move(by int) {
	for s.list.Move(by); s.onHeading(); {
		s.list.Cursor += by
	}
}

// Keys implements shell.Screen.
func (s *Home) Keys() []shell.Key {
	keys := shell.Pair("up k", "down j", "↑/↓", "choose", s.move)
	keys = append(keys, shell.HomeEnd("first and last", s.list.Len, s.list.Move)...)
	if i := s.list.Cursor - len(s.activities) - heading; i >= 0 && i < len(s.sessions) {
		return slices.Concat(keys, s.sessionKeys(s.sessions[i]))
	}
	if s.list.Cursor == len(s.activities)-1 {
		return append(keys, shell.Bind("enter", "use another book's terms", s.open))
	}
	return append(keys, shell.Bind("enter", "open", s.open))
}

func (s *Home) open() {
	if i := s.list.Cursor; i < len(s.activities) {
		s.activities[i].Open()
		s.activities = activities(s.host)
	}
}

// Point implements shell.Pointer.
func (s *Home) Point(m tea.MouseEvent) {
	if _, dy := shell.Wheel(m); dy != 0 {
		s.move(dy)
	} else if s.list.Point(m, s.listTop) {
		s.open()
	}
}

// Help implements shell.Guide.
func (s *Home) Help() []draw.Line {
	return []draw.Line{
		draw.Text("pupil is a program that learns, and you are its teacher. "+
			"A language here is a set of words, such as all words over a and b that end in b.", draw.Plain),
		draw.Text("Sessions save themselves in "+s.host.Store.Dir+". `pupil --help` lists the commands.", draw.Plain),
	}
}

// column returns a canvas of readable width in the middle of c.
func column(c draw.Canvas) draw.Canvas {
	const widest = 76
	w := min(c.W, widest)
	return c.Sub(draw.Rect{X: (c.W - w) / 2, W: w, H: c.H})
}

// Draw implements shell.Screen.
func (s *Home) Draw(c draw.Canvas) {
	c = column(c)
	const tall, nameWidth = 16, 30
	s.listTop = 0
	if c.H >= tall {
		top := min((c.H-tall)/5, 4)
		c.PutLines(top,
			draw.Text("    ╔═══════╗", draw.Accent),
			draw.Text("  ─▷║ ", draw.Accent).Add("pupil", draw.Strong).Add(" ║", draw.Accent).
				Add("   You think of a language. It learns by asking,", draw.Plain),
			draw.Text("    ╚═══════╝", draw.Accent).
				Add("   and shows everything that it thinks on the way.", draw.Plain))
		s.listTop = top + 4
	}
	s.list.Draw(c.Sub(draw.Rect{Y: s.listTop, W: c.W, H: c.H - s.listTop - min(s.listTop, 1)}), func(i int) draw.Line {
		switch session := i - len(s.activities) - heading; {
		case i < len(s.activities):
			return s.activities[i].Line(nameWidth)
		case session >= 0:
			return s.sessions[session].line(nameWidth)
		case session == -1:
			return draw.Text("Recent sessions", draw.Accent)
		}
		return nil
	})
}
