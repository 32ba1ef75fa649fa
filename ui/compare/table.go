package compare

import (
	"fmt"
	"slices"
	"strings"

	"pupil/learner"
	"pupil/ui/comparison"
	"pupil/ui/draw"
	"pupil/ui/modes/learners"
	"pupil/ui/narrate"
)

const (
	nameWidth = 12
	leastBar  = 6
	widestBar = 48
	// Full blocks would run together from row to row, and vanish under the cursor.
	effortMark, givenMark = "■", "○"
)

// A column is one figure of every row.
type column struct {
	heading string
	text    func(comparison.Tally) string
	width   int
}

// A table lays out a view for a width.
type table struct {
	comparison.View
	before, after []column // the bar
	bar, verdicts int      // widths
	// The cost that fills a bar. The sources have their own, since some of them
	// cost so much that no difference between the learners would show.
	fullBar, fullSourceBar int
}

func figure(n int) string {
	if n == 0 {
		return "·"
	}
	return fmt.Sprint(n)
}

func lengths(t comparison.Tally) string {
	if t.Counts.Membership == 0 {
		return figure(0)
	}
	return fmt.Sprintf("%.1f/%d", t.MeanLength(), t.Counts.Longest)
}

func newTable(v comparison.View, width int) table {
	t := table{View: v, fullBar: 1, fullSourceBar: 1, verdicts: len("verdict"),
		before: []column{
			{heading: "asked", text: func(t comparison.Tally) string { return figure(t.Counts.Membership) }},
			{heading: "proposed", text: func(t comparison.Tally) string { return figure(t.Counts.Equivalence) }},
			{heading: "effort", text: func(t comparison.Tally) string { return figure(t.Counts.Effort()) }},
			{heading: "given", text: func(t comparison.Tally) string { return figure(t.Examples) }},
		},
		after: []column{
			{heading: "length", text: lengths},
			{heading: "states", text: func(t comparison.Tally) string { return figure(t.States) }},
		},
	}
	if isMealy(v) {
		t.before = t.before[:len(t.before)-1] // no example is given
	}
	for row, tally := range v.Tallies {
		full := t.scaleOf(row)
		*full = max(*full, tally.Cost())
		t.verdicts = max(t.verdicts, verdict(v, tally).Width())
	}
	t.bar = width - nameWidth - t.fit(t.before) - t.fit(t.after) - t.verdicts - 3
	// On a narrow screen the figures after the bar make way for the verdict.
	for len(t.after) > 0 && t.bar < leastBar {
		t.bar, t.after = t.bar+t.after[0].width, t.after[1:]
	}
	t.bar = min(max(t.bar, 0), widestBar)
	return t
}

func (t *table) scaleOf(row int) *int {
	if t.Rows[row].Group == comparison.Sources {
		return &t.fullSourceBar
	}
	return &t.fullBar
}

// fit sizes columns to their figures, and returns their width in all.
func (t table) fit(columns []column) (width int) {
	for i := range columns {
		c := &columns[i]
		c.width = len(c.heading) + 1
		for _, tally := range t.Tallies {
			c.width = max(c.width, draw.Width(c.text(tally))+2)
		}
		width += c.width
	}
	return width
}

// right aligns a figure or a heading, whose characters are each one cell wide.
func right(text string, width int) string { return fmt.Sprintf("%*s", width, text) }

// heading returns the line above a group's rows.
func (t table) heading(g comparison.Group) draw.Line {
	switch g {
	case comparison.Methods:
		return draw.Text("Counterexample methods", draw.Accent).Add(" of "+learners.Usual.Title, draw.Faint)
	case comparison.Sources:
		return draw.Text("Information sources", draw.Accent).Add(" of "+learners.Usual.Title+
			", with bars on a scale of their own", draw.Faint)
	}
	line := draw.Text(draw.Pad("Learners", nameWidth), draw.Accent)
	for _, c := range t.before {
		line = line.Add(right(c.heading, c.width), draw.Faint)
	}
	legend := effortMark + " effort " + givenMark + " given"
	if draw.Width(legend) > t.bar || isMealy(t.View) {
		legend = ""
	}
	line = line.Add(" "+draw.Pad(legend, t.bar), draw.Faint)
	for _, c := range t.after {
		line = line.Add(right(c.heading, c.width), draw.Faint)
	}
	return line.Add("  verdict", draw.Faint)
}

// line returns a row with all its figures.
func (t table) line(row int) draw.Line {
	tally := t.Tallies[row]
	line := draw.Text(draw.Pad(t.Rows[row].Name, nameWidth), draw.Strong)
	figures := func(columns []column) {
		for _, c := range columns {
			text, style := c.text(tally), draw.Plain
			switch {
			case tally.Runs == 0:
				text = ""
			case text == figure(0) || tally.Runs < len(t.Targets):
				style = draw.Faint
			case c.heading == "effort":
				style = draw.Strong
			}
			line = line.Add(right(text, c.width), style)
		}
	}
	figures(t.before)
	line = slices.Concat(line.Add(" ", draw.Plain), t.barOf(row, t.bar))
	figures(t.after)
	return slices.Concat(line.Add("  ", draw.Plain), verdict(t.View, tally))
}

// barOf draws the effort and then the examples given.
func (t table) barOf(row, width int) draw.Line {
	tally, full, style := t.Tallies[row], *t.scaleOf(row), draw.Accent
	if tally.Verdict() != learner.Exact || tally.Runs < len(t.Targets) {
		style = draw.Faint
	}
	cells := (tally.Cost()*width + full - 1) / full
	effort := (2*cells*tally.Counts.Effort() + tally.Cost()) / max(2*tally.Cost(), 1)
	return draw.Text(strings.Repeat(effortMark, effort), style).
		Add(draw.Pad(strings.Repeat(givenMark, cells-effort), width-effort), draw.Faint)
}

// verdict calls a consistent result wrong, since here the target is known.
func verdict(v comparison.View, t comparison.Tally) draw.Line {
	mark, word, style := "✓ ", "exact", draw.Yes
	switch {
	case t.Runs < len(v.Targets) && len(v.Targets) == 1:
		return draw.Text("…", draw.Faint)
	case t.Runs < len(v.Targets):
		return draw.Text(fmt.Sprintf("… %d/%d", t.Runs, len(v.Targets)), draw.Faint)
	case t.Verdict() == learner.Stopped:
		mark, word, style = "! ", "stopped", draw.Warn
	case t.Verdict() != learner.Exact:
		mark, word, style = "✗ ", "wrong", draw.No
	}
	if len(v.Targets) > 1 {
		word = fmt.Sprintf("%d/%d", t.Exact, t.Runs)
	}
	return draw.Text(mark+word, style)
}

// cell returns a row in little. What a run cost matters only if it found the target.
func (t table) cell(row, width int) draw.Line {
	tally := t.Tallies[row]
	if tally.Exact < len(t.Targets) {
		return verdict(t.View, tally).Truncate(width)
	}
	digits := 1
	for i, other := range t.Tallies {
		if t.Rows[i].Group == comparison.Sources {
			digits = max(digits, len(fmt.Sprint(other.Counts.Effort())))
		}
	}
	line := draw.Text("✓ ", draw.Yes).Add(right(fmt.Sprint(tally.Counts.Effort()), digits)+" ", draw.Strong)
	return slices.Concat(line, t.barOf(row, max(width-line.Width(), 0)))
}

// subject says how large the targets are.
func subject(v comparison.View) string {
	states := 0
	for _, target := range v.Targets {
		states += target.DFA.Len()
	}
	if len(v.Targets) > 1 {
		return fmt.Sprintf("totals of %d targets, %d states", len(v.Targets), states)
	}
	return fmt.Sprintf("%s over %v", narrate.Count(states, "state"), v.Targets[0].DFA.Alphabet)
}

func isMealy(v comparison.View) bool { return v.Targets[0].DFA.IsMealy() }

// glossary explains the columns.
func glossary(v comparison.View) []string {
	if isMealy(v) {
		return []string{
			"Asked (MQ): outputs. Proposed (EQ): machines, the accepted one included; " +
				"each wrong one gets the least counterexample, free. " +
				"Effort (" + effortMark + ") is the resets + inputs that a real system would be sent.",
			"Length: mean/most inputs between resets. States: of the result. " +
				"Verdict: whether it equals the target; of several targets, how many results do.",
		}
	}
	return []string{
		"Asked (MQ): distinct words. Proposed (EQ): automata, the accepted one included; " +
			"each wrong one gets the least counterexample. Effort (" + effortMark + ") is MQ + 3·EQ.",
		"Given (" + givenMark + "): examples built from the target, positive (X+) or negative (X-). " +
			"Length: mean/longest word asked. States: of the result. " +
			"Verdict: whether it equals the target; of several targets, how many results do.",
	}
}

// Lines returns the whole table as text, with its key and why any run stopped.
func Lines(v comparison.View, width int) []string {
	t := newTable(v, width)
	lines := []draw.Line{draw.Text(v.Name+": "+subject(v), draw.Strong)}
	var causes []string
	stopped := map[string][]string{}
	for i, row := range v.Rows {
		if i == 0 || row.Group != v.Rows[i-1].Group {
			lines = append(lines, nil, t.heading(row.Group))
		}
		lines = append(lines, t.line(i))
		if cause := v.Tallies[i].Cause; cause != "" {
			if stopped[cause] == nil {
				causes = append(causes, cause)
			}
			stopped[cause] = append(stopped[cause], row.Name)
		}
	}
	lines = append(lines, nil)
	notes := glossary(v)
	for _, cause := range causes {
		notes = append(notes, fmt.Sprintf("Stopped (!), as %s: %s.", cause, strings.Join(stopped[cause], ", ")))
	}
	for _, note := range notes {
		lines = append(lines, draw.Text(note, draw.Plain).Wrap(width)...)
	}
	text := make([]string, len(lines))
	for i, line := range lines {
		text[i] = strings.TrimRight(line.String(), " ")
	}
	return text
}
