// Package parseboard shows one step of a parsing session: in words, as panels
// and on a canvas. It knows no terminal, so the screen, line mode and exports all use it.
package parseboard

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"pupil/grammar"
	"pupil/sessions/parsing"
	"pupil/sessions/run"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
)

// A Board shows one step of a parsing session.
type Board struct {
	Deck  draw.Deck
	Setup *parsing.Setup
	Note  string // the lecturer's, on this step
	ASCII bool
	// Trial, if set, is shown in place of the step.
	Trial *parsing.Round
	// Chosen, if set, are the rules that were switched at the opening.
	Chosen grammar.Rules
	// Treebank, if set, lists the derivations around the one on show.
	Treebank func() document.Panel

	at      parsing.Moment
	aside   *run.Aside
	fronted string // the note that was brought to the front of a small screen
}

// New returns a board at the opening.
func New(setup *parsing.Setup) *Board { return &Board{Setup: setup} }

// Seek moves to a step.
func (b *Board) Seek(step *parsing.Step) {
	b.at, b.aside = parsing.MomentOf(step), step.Aside
	b.Deck.Follow()
}

// Moment returns what is on show.
func (b *Board) Moment() parsing.Moment {
	if b.Trial != nil {
		return parsing.Moment{Round: b.Trial, Beat: parsing.Beat{Stage: parsing.Concluding}}
	}
	return b.at
}

// Rules returns those in force at the step.
func (b *Board) Rules() grammar.Rules {
	round := b.Moment().Round
	if round != nil {
		return round.Rules
	}
	return cmp.Or(b.Chosen, b.Setup.RulesOf(parsing.Choice{}))
}

func (b *Board) format(t grammar.Type) string {
	const longest = 60
	return draw.Truncate(b.Setup.Style().Notation.Format(t), longest)
}

// Subject says what the session does, for a heading.
func (b *Board) Subject() string {
	subject := "parse"
	if b.Setup.Lexicon() == nil {
		subject = "treebank"
	}
	if b.Setup.Style().Notation == grammar.Steedman {
		subject += " · Steedman"
	}
	return subject
}

// Tally counts the words of the sentence on show, or else of the lexicon.
func (b *Board) Tally() string {
	round := b.Moment().Round
	if round != nil {
		return narrate.Count(len(round.Sentence), "word")
	}
	return narrate.Count(b.Setup.Lexicon().SumValue(), "type")
}

func (b *Board) sketch() sketch {
	m := b.Moment()
	s := finished(m.Round.Outcome, b.format)
	if m.Stage != parsing.Concluding {
		s = sketch{trees: m.Round.Walked, format: b.format, made: setOf(nil)}
	}
	if m.Stage != parsing.Concluding && m.Stage != parsing.LookingUp {
		for _, bar := range m.Round.Bars[:m.Bar+1] {
			s.made[bar.Derivation], s.subject = true, bar.Derivation
		}
		if m.Stage != parsing.Combining {
			s.open = s.subject
		}
		s.faulty = func(d *grammar.Derivation) bool { return m.Round.Why.Needs.Has(d.Rule) }
	}
	s.steady, s.ascii = true, b.ASCII
	return s
}

// Title says what the figure of an outcome shows.
func Title(o parsing.Outcome) string {
	switch {
	case o.Readings.N > 1 && o.Spurious:
		return fmt.Sprintf("Derivation %d of %v", o.Number, o.Readings)
	case o.Readings.N > 1:
		return fmt.Sprintf("Reading %d of %v", o.Number, o.Readings)
	case o.OK:
		return "Derivation"
	case o.Clashes():
		return "Where it clashes"
	case o.Why.Attempt != nil:
		return "With " + narrate.And(o.Why.Needs.Signs()) + " it would parse"
	}
	return "How far the parse gets"
}

// mainPanel has the derivation, or at the opening the lexicon, and the switches below it.
func (b *Board) mainPanel(width int) (panel document.Panel, height int) {
	round := b.Moment().Round
	switch {
	case round == nil:
		panel, height = b.lexiconPanel(), len(b.Setup.Lexicon().Entries())
	case round.Refused != nil:
		panel = document.Titled("Derivation", document.Faint("The sentence is past a limit."))
	default:
		figure, title := b.sketch().fitted(width), Title(round.Outcome)
		if b.Moment().Stage == parsing.LookingUp || !round.OK && b.Moment().Stage != parsing.Concluding {
			title = "Derivation"
		}
		panel, height = document.Titled(title, document.Derivations{figure}), figure.H
	}
	if b.Setup.Lexicon() != nil {
		panel.Footer = b.switches()
	}
	return panel, height
}

// Switchable are the rules that can be switched off, in the order of their keys from 1.
var Switchable = (grammar.AllRules &^ grammar.Application).List()

func onOrOff(on bool) draw.Span {
	if on {
		return draw.Span{Text: "✓", Style: draw.Yes}
	}
	return draw.Span{Text: "·", Style: draw.Faint}
}

func (b *Board) switches() (line draw.Line) {
	for i, rule := range Switchable {
		style := draw.Faint
		if b.Rules().Has(rule) {
			style = draw.Plain
		}
		if i > 0 {
			line = line.Add("  ", draw.Plain)
		}
		line = append(
			line.Add(fmt.Sprint(i+1), draw.Accent),
			onOrOff(b.Rules().Has(rule)),
		).Add(" "+rule.String(), style)
	}
	return line
}

func (b *Board) rulesPanel() document.Panel {
	var lines []draw.Line
	follow, m := 0, b.Moment()
	for _, rule := range (b.Rules() | grammar.AllRules).List() {
		key, style := " ", draw.Plain
		at := slices.Index(Switchable, rule)
		if at >= 0 && b.Setup.Lexicon() != nil {
			key = fmt.Sprint(at + 1)
		}
		if !b.Rules().Has(rule) {
			style = draw.Faint
		}
		if inBar(m) && m.Round.Bars[m.Bar].Rule == rule {
			follow, style = len(lines), draw.Lit
		}
		line := append(draw.Text(key, draw.Accent), onOrOff(b.Rules().Has(rule)))
		lines = append(lines, line.Add(" "+draw.Pad(rule.String(), 5)+b.Schema(rule), style))
	}
	return document.Titled("Rules", document.Typed(follow, lines...))
}

func inBar(m parsing.Moment) bool {
	return m.Stage == parsing.Meeting || m.Stage == parsing.Unifying || m.Stage == parsing.Combining
}

// lexiconPanel has the words of the sentence, or at the opening all.
func (b *Board) lexiconPanel() document.Panel {
	g, round := b.Setup.Lexicon(), b.Moment().Round
	if g == nil {
		return b.rulesPanel()
	}
	all := grammarboard.LexiconOf(g, g.SumValue())
	if round == nil {
		return document.Titled("Lexicon", all)
	}
	var used []int
	for at, entry := range g.Entries() {
		if slices.Contains(round.Sentence, entry.Word) {
			used = append(used, at)
		}
	}
	place := func(at int) int { return slices.Index(round.Sentence, g.Entries()[at].Word) }
	slices.SortFunc(used, func(a, b int) int { return place(a) - place(b) })
	some := all
	some.Words, some.Entry = len(used), func(i int) document.Entry { return all.Entry(used[i]) }
	return document.Titled("Lexicon, for these words", some)
}

// workPanel opens up what the step is part of.
func (b *Board) workPanel() document.Panel {
	m := b.Moment()
	switch {
	case m.Round == nil:
		return b.rulesPanel()
	case inBar(m) && len(m.Round.Bars[m.Bar].Unified.Steps) > 0:
		return b.unificationPanel(m.Round.Bars[m.Bar].Unified, m.Seen)
	case m.Stage == parsing.Concluding && m.Round.Clashes():
		u := m.Round.Bars[len(m.Round.Bars)-1].Unified
		return b.unificationPanel(u, len(u.Steps))
	case b.Treebank != nil:
		return b.Treebank()
	case m.Stage == parsing.Concluding && m.Round.Readings.N > 1:
		return b.readingsPanel(m.Round)
	case m.Stage == parsing.Concluding && m.Round.OK && m.Round.Trees[0].Meaning != nil:
		return document.Titled(
			"Meaning",
			document.Paragraph(draw.Text(meaningText(m.Round.Trees[0].Meaning, b.ASCII), draw.Strong)),
		)
	}
	return b.lexiconPanel()
}

func (b *Board) trace(u grammar.Unification, seen int) grammarboard.Trace {
	return grammarboard.Trace{Events: u.Steps[:max(seen, 1)], Format: b.format, ASCII: b.ASCII}
}

func (b *Board) unificationPanel(u grammar.Unification, seen int) document.Panel {
	trace := b.trace(u, seen)
	return trace.Panel(u.A, u.B, func(width, _ int) []document.Block {
		lines := trace.Lines(width)
		if seen == 0 {
			lines = []draw.Line{say("▸ {} ≟ {}", b.brief(u.A), b.brief(u.B))}
		}
		return []document.Block{document.Typed(len(lines), lines...)}
	})
}

// readingsPanel lists the readings near the one on show, each by its meaning or its brackets.
func (b *Board) readingsPanel(round *parsing.Round) document.Panel {
	const reach = 20
	first, title := max(round.Number-1-reach, 0), "Readings"
	if round.Spurious {
		title = "All derivations"
	}
	follow := round.Number - 1 - first
	return grammarboard.ListPanel(title, min(round.Readings.N-first, 2*reach), follow, func(i int) draw.Line {
		d := round.Reading(first + i)
		text := plain(brackets(d, "", ""))
		if round.Spurious {
			text.Text = d.String()
		} else if d.Meaning != nil {
			text.Text = meaningText(d.Meaning, b.ASCII)
		}
		if i == follow {
			text.Style = draw.Strong
		}
		return grammarboard.Pointed(i == follow, append(grammarboard.Numbered(first+i), text))
	})
}

// brackets writes the words of a derivation between two signs, with brackets around its inner phrases.
func brackets(d *grammar.Derivation, open, shut string) string {
	switch {
	case d.Left == nil:
		return d.Word()
	case d.Right == nil:
		return brackets(d.Left, open, shut)
	}
	return open + brackets(d.Left, "(", ")") + " " + brackets(d.Right, "(", ")") + shut
}

func (b *Board) whyPanel() document.Panel {
	_, reason := b.Tell()
	if b.Trial != nil {
		return grammarboard.WhyPanel("", document.Paragraph(reason))
	}
	return grammarboard.WhyPanel(b.Note, document.Paragraph(reason))
}

// Draw draws the panes on the whole canvas: three from 70 by 12 cells on, a
// fourth where it is wide, and otherwise the one in focus.
func (b *Board) Draw(c draw.Canvas) {
	const leastW, leastH, wide, oneRow, leastBelow, usualBelow = 70, 12, 116, 3, 6, 13
	area, cramped := draw.Rect{W: c.W, H: c.H}, c.W < leastW || c.H < leastH
	b.bringNoteToFront(cramped)
	main, height := b.mainPanel(c.W - 2)
	side, work := 0, c.W/2
	if c.W >= wide {
		side = min(c.W/4, 44)
		work = (c.W - side) / 2
	}
	needed := leastBelow
	m := b.Moment()
	if m.Stage == parsing.Concluding && m.Round.Readings.N > 1 && b.Note == "" {
		work = (c.W - side) * 3 / 5 // readings differ only far into their lines
	}
	if b.Note != "" {
		needed = max(needed, 2+len(draw.Text(b.Note, draw.Plain).Wrap(c.W-side-work-4)))
	} else if m.Stage == parsing.Concluding && m.Round.OK && height+2+oneRow <= c.H {
		needed = oneRow // a finished derivation is worth seeing whole
	}
	below := min(max(c.H-height-2, needed), usualBelow, c.H/2)
	top := c.H - below
	panels := document.Panels{main, b.workPanel(), b.whyPanel()}
	if side > 0 {
		panels = append(panels, b.sidePanel())
	}
	b.Deck.Draw(c, area, cramped, panels.Panes(
		draw.Rect{W: c.W, H: top},
		draw.Rect{X: side, Y: top, W: work, H: below},
		draw.Rect{X: side + work, Y: top, W: c.W - side - work, H: below},
		draw.Rect{Y: top, W: side, H: below})...)
}

// bringNoteToFront gives a new note the one pane of a cramped screen, and the derivation its turn once there is none.
func (b *Board) bringNoteToFront(cramped bool) {
	const mainPane, whyPane = 0, 2
	switch {
	case !cramped || b.Note == b.fronted:
		return
	case b.Note != "":
		b.Deck.Focus = whyPane
	default:
		b.Deck.Focus = mainPane
	}
	b.fronted = b.Note
}

func (b *Board) sidePanel() document.Panel {
	if b.Moment().Round == nil {
		return document.Titled("Types", document.Faint(grammarboard.StyleText(b.Setup.Style())))
	}
	return b.rulesPanel()
}

// Panels returns those of the step on a page.
func (b *Board) Panels() (upper, lower document.Panels) {
	main, _ := b.mainPanel(math.MaxInt)
	main.Footer = nil // a page has no keys
	return document.Panels{main}, document.Panels{b.workPanel(), b.whyPanel()}
}
