package parser

import (
	"cmp"
	"slices"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/parsing"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
	"pupil/ui/parseboard"
)

// A Printer prints outcomes, and keeps the exit status that they add up to.
type Printer struct {
	*dialogue.Console
	board  *parseboard.Board
	Status error
}

// NewPrinter says how types are written and which rules are on, and returns a printer.
func NewPrinter(c *dialogue.Console, setup *parsing.Setup) *Printer {
	p := &Printer{Console: c, board: parseboard.New(setup)}
	p.board.ASCII = c.ASCII
	if c.JSON {
		return p
	}
	notice := grammarboard.StyleText(setup.Style())
	rules := p.board.Rules()
	if setup.Lexicon() != nil && rules != grammar.Application {
		notice += " Rules: " + rules.String() + "."
	}
	c.Notice(notice)
	return p
}

// Outcome prints a verdict with its derivation.
func (p *Printer) Outcome(o parsing.Outcome) {
	if o.Refused != nil {
		p.Status = dialogue.ExitBad
	} else if !o.AsExpected() && p.Status == nil {
		p.Status = dialogue.ExitNo
	}
	var types []grammar.Type
	for _, tree := range append(slices.Clip(o.Trees), o.Why.Attempt) {
		if tree != nil {
			for _, node := range tree.Nodes() {
				types = append(types, node.Type)
			}
		}
	}
	printer := grammar.NewPrinter(p.board.Setup.Style().Notation, types...)
	if p.JSON {
		dialogue.PrintJSON(p.Console, newParseLine(p.board.Setup, o, printer))
		return
	}
	p.Print(p.board.Verdict(o).String())
	if !o.OK || o.Why.Bar != nil {
		p.Print(p.board.Grounds(o, grammar.Count{}).String())
	} else if o.Readings.N > 1 {
		p.Print(parseboard.Title(o) + ":")
	}
	const widest = 200 // beyond which a figure is a wall of wrapped lines
	figure := parseboard.Figure(o, printer.Format, widest, p.ASCII)
	switch {
	case o.Refused != nil:
	case figure.W <= widest:
		p.Print(slices.DeleteFunc(figure.Lines(), func(line string) bool { return line == "" })...)
	default:
		for _, tree := range o.Trees {
			p.Print(tree.String())
		}
	}
	if o.OK && o.Trees[0].Meaning != nil {
		p.Print("Meaning: " + o.Trees[0].Meaning.String())
	}
	p.Print(printer.Definitions()...)
}

// steps prints the outcomes among some steps, and their notes. With explain it
// prints every step, with each reason the first time that it applies.
func (p *Printer) steps(log *sessions.Log, steps []*parsing.Step, explain bool) {
	told := map[string]bool{}
	err := dialogue.Narrate(p.Console, log, steps, func(step *parsing.Step, noted bool) {
		switch {
		case step.Event.Stage == parsing.Concluding:
			p.Outcome(step.Event.Round.Outcome)
		case !p.JSON && (explain || noted || step.Aside != nil):
			p.board.Seek(step)
			caption, reason := p.board.Tell()
			p.Print(caption.String())
			if explain && !told[reason.String()] {
				told[reason.String()] = true
				p.Print("  " + reason.String())
			}
		}
	})
	p.Status = cmp.Or(err, p.Status)
}

// Lines works out a session and prints each of its parses. It closes the session.
func Lines(c *dialogue.Console, log *sessions.Log, explain bool) error {
	t := parsing.NewTimeline(c.Context, log)
	defer t.Close()
	t.Settle()
	if err := dialogue.SavedWhole(log); err != nil {
		return err
	}
	p := NewPrinter(c, parsing.SetupOf(log))
	p.steps(log, t.Position().Steps, explain)
	return p.Status
}

// recount prints what happened in a session. Like every replay it ends with status 0, whatever the verdicts.
func recount(c *dialogue.Console, log *sessions.Log) error {
	history, err := parsing.Replay(c.Context, log)
	if err != nil {
		return dialogue.ExitStopped
	}
	if c.JSON {
		dialogue.PrintMoves(c, log, parsing.RequestIn)
	} else {
		c.Print(log.Title() + ": " + status(log))
	}
	NewPrinter(c, parsing.SetupOf(log)).steps(log, history.Steps, false)
	return nil
}
