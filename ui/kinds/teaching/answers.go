package teaching

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/learner/doubt"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// answers lists every fact in force, to search and to change. A word that is
// typed but not among them can be volunteered.
type answers struct {
	live   *Screen
	search *shell.Field
	list   shell.List

	rules    []regular.Rule // listed first, unless a word is searched for
	facts    []regular.Fact
	spelled  []string
	searched string
	shown    []regular.Fact // the matches, after the offers
	offers   int            // rows that offer to volunteer the typed word

	bySuspicion bool
	suspects    []doubt.Suspect
}

func (s *Screen) openAnswers() {
	s.Pause()
	a := &answers{live: s, search: shell.NewField("")}
	a.search.Placeholder = "type a word to find it, or to add it"
	if s.board.Scene.Setup.Mealy() {
		a.search.Placeholder = "type inputs to find them"
	}
	a.load()
	s.Host.Open(a)
}

func (a *answers) load() {
	a.facts, a.spelled = a.live.timeline.Facts(), nil
	// The latest answer comes first, and the sample last.
	if i := slices.IndexFunc(a.facts, func(f regular.Fact) bool { return f.Sample }); i >= 0 {
		slices.Reverse(a.facts[:i])
	} else {
		slices.Reverse(a.facts)
	}
	a.facts = append(a.live.timeline.Skipped(), a.facts...)
	if a.bySuspicion {
		slices.SortStableFunc(a.facts, func(f, g regular.Fact) int { return a.suspicion(f) - a.suspicion(g) })
	}
	a.filter()
}

func (a *answers) filter() {
	s := a.live.board.Scene
	a.searched, a.shown, a.offers = a.search.Text(), a.facts, 0
	a.rules = a.live.timeline.Rules()
	if text := strings.TrimSpace(a.searched); text != "" {
		a.rules = nil
		for _, f := range a.facts[len(a.spelled):] {
			a.spelled = append(a.spelled, s.Word(f.Word))
		}
		w, err := s.Alphabet.ParseWord(text)
		a.shown = nil
		if err == nil && s.Setup.Mealy() {
			text = s.Word(w)
		} else if err == nil {
			text, a.shown, a.offers = s.Word(w), []regular.Fact{{Word: w, In: true}, {Word: w}}, 2
		}
		for i, f := range a.facts {
			if a.spelled[i] == text {
				a.shown, a.offers = append([]regular.Fact{f}, a.shown[a.offers:]...), 0
			} else if strings.Contains(a.spelled[i], text) {
				a.shown = append(a.shown, f)
			}
		}
	}
	a.list.Len = len(a.rules) + len(a.shown)
}

func (a *answers) Prepare(int, int) {
	if a.search.Text() != a.searched {
		a.list.Cursor = 0
		a.filter()
	}
}

func (a *answers) Field() *shell.Field { return a.search }

func (a *answers) change() {
	s := a.live
	s.Host.Close(a)
	if a.list.Cursor < len(a.rules) {
		s.changeRule(a.rules[a.list.Cursor])
		return
	}
	switch f := a.shown[a.list.Cursor-len(a.rules)]; {
	case f.Output.Named():
		s.typeOutput(f.Word, "")
	case f.Skipped:
		s.volunteer(f.Word)
	case a.list.Cursor < a.offers:
		s.change(f.Word, f.In)
	default:
		s.change(f.Word, !f.In)
	}
}

func (a *answers) Keys() []shell.Key {
	action := "change this answer"
	if a.list.Cursor < a.offers {
		action = "tell pupil"
	}
	order := "sort by suspicion"
	if a.bySuspicion {
		order = "sort by time"
	}
	return append(a.list.Keys(),
		shell.Bind("enter", action, a.change).If(a.list.Len > 0),
		shell.Bind("tab", order, a.toggleSuspicion).If(len(a.facts) > 0 && !a.live.board.Scene.Setup.Mealy()),
		shell.Bind("esc", "back", func() { a.live.Host.Close(a) }))
}

const answersTop = 3

func (a *answers) Point(m tea.MouseEvent) { a.list.Point(m, answersTop) }

func (a *answers) Draw(c draw.Canvas) {
	title := draw.Text("Answers", draw.Strong).Add(" · "+narrate.Count(len(a.facts), "word")+", "+a.order(), draw.Faint)
	in := c.Frame(title, draw.Accent).Padded()
	in.PutLines(0, append(draw.Text("› ", draw.Accent), a.search.Line(in.W-2)...))
	rows := in.Sub(draw.Rect{Y: answersTop - 1, W: in.W, H: in.H})
	wordWidth := min(in.W/3, 40)
	if a.live.board.Scene.Alphabet.Spaced() {
		wordWidth = in.W / 2
	}
	a.list.Draw(rows, func(i int) draw.Line { return a.row(i, wordWidth) })
	if a.list.Len == 0 {
		text := "Nothing has been answered yet."
		if _, err := a.live.board.Scene.Alphabet.ParseWord(a.searched); err != nil {
			text = err.Error()
		}
		rows.PutLines(0, draw.Text(text, draw.Faint).Wrap(rows.W)...)
	}
}

func (a *answers) row(i, wordWidth int) draw.Line {
	if i < len(a.rules) {
		label := narrate.Label(a.rules[i].In)
		return draw.Text(draw.Pad(a.rules[i].Like, wordWidth)+" ", draw.Accent).
			Add(draw.Pad(label.Text, 5), label.Style).Add("your rule, for all words like this", draw.Faint)
	}
	i -= len(a.rules)
	f, label := a.shown[i], narrate.Answer(a.shown[i].Label())
	if f.Skipped {
		label = draw.Span{Text: "?", Style: draw.Faint}
	}
	line := draw.Text(draw.Pad(a.live.board.Scene.Short(f.Word), wordWidth)+" ", draw.Strong).
		Add(draw.Pad(label.Text, max(5, draw.Width(label.Text)+1)), label.Style)
	if place := a.suspicion(f); place < len(a.suspects) {
		s := a.suspects[place]
		gain := "if flipped, " + narrate.Count(s.Simpler.Len(), "state") + " would do"
		return line.Add(draw.Pad(narrate.Percent(s.Odds), 5), draw.Warn).Add(gain, draw.Plain)
	}
	source := map[sessions.Kind]string{
		regular.Answer: "asked", regular.Refute: "counterexample",
		regular.Output: "asked", regular.Differ: "counterexample",
	}[f.Source]
	switch {
	case i < a.offers:
		return line.Add("new: enter tells pupil so", draw.Fresh)
	case f.Skipped:
		return line.Add("you did not know; enter fills it in", draw.Faint)
	case f.Sample:
		source = "in the sample"
	case source == "":
		source = "told unasked"
	}
	if f.Auto {
		source += ", by the automatic teacher"
	}
	line = line.Add(source, draw.Faint)
	if f.Amended {
		line = line.Add(", changed", draw.Faint)
	} else if f.Upheld {
		line = line.Add(", doubted and kept", draw.Faint)
	}
	if target := a.live.position.Tutor.DFA; target != nil && target.Answer(target.Start, f.Word) != f.Label() {
		line = line.Add("  ! the referee disagrees", draw.Warn)
	}
	return line
}
