// Package compare is the screen that shows a comparison of the learners, and its table as text.
package compare

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/sessions/regular"
	"pupil/ui/comparison"
	"pupil/ui/draw"
	"pupil/ui/kinds/teaching"
	"pupil/ui/modes/learners"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

const (
	margin    = 2 // for the cursor's mark
	explained = 4 // rows below the table
	// allTargets is the place of the totals among the targets.
	allTargets = -1
)

// A Screen shows a comparison as it fills in.
type Screen struct {
	host       *shell.Host
	comparison *comparison.Comparison
	cancel     context.CancelFunc
	working    int // workers that have not returned

	target int // the one shown, or allTargets
	cursor int // a row
	zoomed bool
	more   bool // the methods and sources follow the learners

	width, shown int // of the table
	strips       []strip
	first        int // strip in view
}

// A strip is one line of the table: a group's heading, a row, or a few rows side by side.
type strip struct {
	row, rows int // its first row and their number; a heading has none
}

func (s strip) has(row int) bool { return row >= s.row && row < s.row+s.rows }

// NewScreen starts a comparison and returns its screen.
func NewScreen(h *shell.Host, c *comparison.Comparison) *Screen {
	ctx, cancel := context.WithCancel(h.Context)
	s := &Screen{host: h, comparison: c, cancel: cancel, working: comparison.Workers(), target: allTargets}
	for range s.working {
		h.Go(func() func() {
			c.Work(ctx)
			return func() { s.working-- }
		})
	}
	s.refresh()
	if skipped := len(c.Targets.Skipped); skipped > 0 {
		h.Notify(narrate.Count(skipped, "file") + " skipped; press s to see which and why.")
	} else {
		h.Notify(strings.Join(c.Targets.Notices, " "))
	}
	return s
}

// refresh has the screen drawn again for as long as results come in.
func (s *Screen) refresh() {
	if s.working > 0 {
		s.host.After(50*time.Millisecond, s.refresh)
	}
}

// Close implements shell.Closer.
func (s *Screen) Close() { s.cancel() }

// Prepare implements shell.Preparer. The sources fold into a grid where the
// whole list would not fit.
func (s *Screen) Prepare(width, height int) {
	const roomy = 12
	s.width, s.shown = width-margin-1, height-1
	if height >= roomy {
		s.shown -= explained
	}
	s.lay(1)
	if len(s.strips) > s.shown != s.zoomed {
		s.lay(comparison.ExamplesChoices)
	}
	at := s.stripAtCursor()
	s.first = max(min(s.first, at-1, len(s.strips)-s.shown), at-s.shown+1, 0)
}

func (s *Screen) lay(sourcesAbreast int) {
	rows := s.comparison.Rows
	s.strips = s.strips[:0]
	for i, abreast := 0, 1; i < len(rows) && (s.more || rows[i].Group == comparison.Learners); i += abreast {
		if i == 0 || rows[i].Group != rows[i-1].Group {
			s.strips = append(s.strips, strip{row: i})
		}
		if rows[i].Group == comparison.Sources {
			abreast = sourcesAbreast
		}
		s.strips = append(s.strips, strip{i, abreast})
	}
}

func (s *Screen) stripAtCursor() int {
	return slices.IndexFunc(s.strips, func(st strip) bool { return st.has(s.cursor) })
}

func (s *Screen) isGrid() bool { return s.strips[len(s.strips)-1].rows > 1 }

// move goes up or down by strips, keeping to the column of a grid.
func (s *Screen) move(by int) {
	at := s.stripAtCursor()
	column := s.cursor - s.strips[at].row
	to := max(min(at+by, len(s.strips)-1), 1)
	if s.strips[to].rows == 0 {
		to += max(min(by, 1), -1)
	}
	s.cursor = s.strips[to].row + min(column, s.strips[to].rows-1)
}

// Keys implements shell.Screen.
func (s *Screen) Keys() []shell.Key {
	if s.strips == nil {
		return nil
	}
	targets, here := s.comparison.Targets, s.strips[s.stripAtCursor()]
	keys := shell.Pair("up k", "down j", "↑/↓", "choose", s.move)
	if here.rows > 1 {
		keys[0] = keys[0].As("←↑↓→")
		keys = append(keys, shell.Pair("left h", "right l", "", "", func(by int) {
			s.cursor = max(min(s.cursor+by, here.row+here.rows-1), here.row)
		})...)
	}
	watch := "watch this run"
	if len(s.view().Targets) > 1 {
		watch = "watch worst run"
	}
	keys = append(keys, shell.Bind("enter", watch, s.watch), s.host.Back(s))
	if places := len(targets.List) + 1; places > 2 {
		keys = append(keys, shell.Pair("shift+tab", "tab", "tab", "each target", func(by int) {
			s.target = (s.target+1+by+places)%places - 1
		})...)
	}
	otherView := "grid"
	if s.isGrid() {
		otherView = "full list"
	}
	keys = append(keys,
		shell.Bind("s", "skipped", s.showSkipped).If(len(targets.Skipped) > 0),
		s.moreKey(),
		shell.Bind("z", otherView, func() { s.zoomed = !s.zoomed }).If(s.more))
	toEnd := func(by int) { s.move(by * len(s.strips)) }
	ends := shell.Pair("pgup home", "pgdown end", "home/end", "first or last row", toEnd)
	return append(keys, shell.Quiet(ends...)...)
}

// moreKey shows what is of interest only once the usual learner is known, or hides it again.
func (s *Screen) moreKey() shell.Key {
	rows := s.comparison.Rows
	if s.more {
		return shell.Bind("m", "learners only", func() { s.more, s.cursor = false, 0 })
	}
	show := func() { // scrolled as far as it goes, so that what is new is in view
		s.more, s.first = true, len(rows)
		s.cursor = slices.IndexFunc(rows, func(r comparison.Row) bool { return r.Group != comparison.Learners })
	}
	return shell.Bind("m", "more on "+learners.Usual.Title, show).
		Explained("also show its ways to use a counterexample, and what it can learn from").
		If(rows[len(rows)-1].Group != comparison.Learners)
}

func (s *Screen) showSkipped() {
	lines := paragraphs(slices.Concat(s.comparison.Targets.Skipped, s.comparison.Targets.Notices))
	wrapped := func(width int) []draw.Line { return draw.WrapAll(width, lines...) }
	s.host.Open(shell.NewPage(s.host, "Skipped files", wrapped))
}

// paragraphs puts an empty line after each text.
func paragraphs(texts []string) (lines []draw.Line) {
	for _, text := range texts {
		lines = append(lines, draw.Text(text, draw.Plain), nil)
	}
	return lines
}

// watch opens the run under the cursor on the teaching screen. It is kept
// nowhere, since it can be had again.
func (s *Screen) watch() {
	h, c, row, place := s.host, s.comparison, s.cursor, s.target
	if place == allTargets {
		place = c.Hardest(s.cursor)
	}
	target := c.Targets.List[place]
	shell.Await(h, "Building the examples", func(context.Context) (regular.Setup, error) {
		return c.Setup(row, place)
	}, func(run regular.Setup) { h.Open(teaching.NewLive(h, regular.New(target.Name, run), nil)) })
}

// Point implements shell.Pointer. A click chooses a row, and a second one opens it.
func (s *Screen) Point(m tea.MouseEvent) {
	if _, dy := shell.Wheel(m); dy != 0 {
		s.move(dy)
	}
	y := m.Y - 1
	if m.Button != tea.MouseButtonLeft || y < 1 || y >= s.shown || s.first+y >= len(s.strips) {
		return
	}
	if st := s.strips[s.first+y]; st.rows > 0 {
		row := st.row + min(max(m.X-margin-nameWidth+1, 0)/s.cellWidth(), st.rows-1)
		if row == s.cursor {
			s.watch()
		}
		s.cursor = row
	}
}

// Help implements shell.Guide.
func (s *Screen) Help() []draw.Line {
	return paragraphs(append([]string{
		"Every row learns the same language from a teacher who knows it, and shows what that cost the teacher.",
		"In the grid of information sources, the rows say which questions " + learners.Usual.Title +
			" may ask and the columns which examples it is given: X+ in the language, X- outside it. " +
			"A cell with ✓ found the target, at the effort shown. " +
			"No source is enough alone; MQ with any other is, and so are X+ and X- together.",
	}, glossary(s.view())...))
}

func (s *Screen) view() comparison.View {
	if s.target == allTargets {
		return s.comparison.Totals()
	}
	return s.comparison.Of(s.target)
}

func (s *Screen) cellWidth() int { return max((s.width-nameWidth+1)/comparison.ExamplesChoices, 3) }

// Draw implements shell.Screen.
func (s *Screen) Draw(c draw.Canvas) {
	t := newTable(s.view(), s.width)
	status := subject(t.View)
	if finished, all := s.comparison.Progress(); finished < all {
		status = fmt.Sprintf("%d of %d runs", finished, all)
	} else if s.target != allTargets {
		status = fmt.Sprintf("%d of %d · %s", s.target+1, len(s.comparison.Targets.List), status)
	}
	c.Ends(0, draw.Heading(t.Name, "compare"), draw.Text(status, draw.Faint))
	rows := min(s.shown, len(s.strips)-s.first)
	for y := range rows {
		s.drawStrip(c.Sub(draw.Rect{Y: 1 + y, W: c.W, H: 1}), t, s.strips[s.first+y])
	}
	if s.first > 0 && rows > 1 {
		// The columns' names stay, over the strip that Prepare keeps above the cursor.
		top := c.Sub(draw.Rect{Y: 1, W: c.W, H: 1})
		top.Clear()
		top.PutLine(margin+nameWidth, 0, t.heading(comparison.Learners)[1:])
		c.Put(c.W-1, 1, "▲", draw.Accent)
	}
	if s.first+rows < len(s.strips) {
		c.Put(c.W-1, rows, "▼", draw.Accent)
	}
	s.explain(c.Sub(draw.Rect{Y: 1 + rows, W: c.W, H: c.H}), t.View)
}

func (s *Screen) drawStrip(c draw.Canvas, t table, st strip) {
	row, width := t.Rows[st.row], s.cellWidth()
	chosen := draw.Rect{W: c.W, H: 1}
	switch {
	case st.rows == 0 && row.Group == comparison.Sources && s.isGrid():
		c.Put(margin, 0, "Sources", draw.Accent)
		for i, examples := range []string{"no examples", "positive X+", "negative X-", "X+ and X-"} {
			c.Put(margin+nameWidth+i*width, 0, draw.Truncate(examples, width-1), draw.Faint)
		}
	case st.rows == 0:
		c.PutLine(margin, 0, t.heading(row.Group))
	case st.rows == 1:
		c.PutLine(margin, 0, t.line(st.row))
	default:
		c.Put(margin, 0, cmp.Or(row.QueriesName(), "no queries"), draw.Strong)
		for i := range st.rows {
			c.PutLine(margin+nameWidth+i*width, 0, t.cell(st.row+i, width-2))
		}
		chosen.X, chosen.W = margin+nameWidth+(s.cursor-st.row)*width-2, width+1
	}
	if st.has(s.cursor) {
		c.Put(chosen.X, 0, "▸", draw.Banner)
		c.Restyle(chosen, draw.Banner)
	}
}

// explain puts the row under the cursor into words.
func (s *Screen) explain(c draw.Canvas, v comparison.View) {
	row, t := v.Rows[s.cursor], v.Tallies[s.cursor]
	c.Put(0, 0, strings.Repeat("─", c.W), draw.Faint)
	c.PutLine(1, 0, slices.Concat(draw.Text(" "+row.Name+" ", draw.Strong), outcome(v, t)))
	c = c.Sub(draw.Rect{X: margin, Y: 1, W: s.width, H: c.H})
	about := draw.Text(row.About, draw.Plain)
	if t.Cause != "" {
		about = draw.Text("Stopped, as "+t.Cause+". The figures are what it cost until then.", draw.Warn)
	}
	c.PutLines(0, slices.Concat([]draw.Line{spelledOut(t)}, about.Wrap(c.W))...)
}

// outcome says how a row's results compare with the targets.
func outcome(v comparison.View, t comparison.Tally) draw.Line {
	var text string
	switch {
	case t.Runs < len(v.Targets):
		text = "is running"
	case t.Runs > 1:
		text = fmt.Sprintf("finds %d of the %d targets", t.Exact, t.Runs)
	case t.Exact == 1:
		text = "finds the target"
	case t.Stopped == 1:
		text = "was stopped"
	default:
		text = "ends with another language, of " + narrate.Count(t.States, "state")
	}
	return draw.Text(text+" ", draw.Plain)
}

// spelledOut says a row's figures in words, which explains the columns too.
func spelledOut(t comparison.Tally) draw.Line {
	if t.Runs == 0 {
		return nil
	}
	text := fmt.Sprintf("Effort %d = %s (MQ) + 3 × %s (EQ)",
		t.Counts.Effort(), narrate.Count(t.Counts.Membership, "word"), narrate.Count(t.Counts.Equivalence, "proposal"))
	if t.Counts.Resets > 0 {
		text = fmt.Sprintf("Effort %d = %s + %s",
			t.Counts.Effort(), narrate.Count(t.Counts.Resets, "reset"), narrate.Count(t.Counts.Letters, "input"))
	}
	if t.Counts.Effort() == 0 {
		text = "Nothing asked"
	}
	if t.Examples > 0 {
		text += "; " + narrate.Count(t.Examples, "example") + " given"
	}
	return draw.Text(text, draw.Faint)
}
