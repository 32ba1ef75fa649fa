package teaching

import (
	"slices"
	"strings"

	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/dialogue"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// printNotedSteps prints each note after the table and the automaton that it
// speaks of, as far as those have changed since the note before.
func printNotedSteps(c *dialogue.Console, log *sessions.Log) error {
	s := regular.SetupOf(log)
	history, err := regular.Replay(c.Context, log)
	if err != nil {
		return dialogue.ExitStopped
	}
	c.Notice(log.Notices...)
	c.Print(log.Title() + ": " + narrate.Algorithm(s) + " over " + s.Alphabet().String())
	view := scene.Of(s, c.Wording)
	var table, automaton []string
	printChange := func(title string, printed *[]string, lines []string) {
		if len(lines) > 0 && len(lines) <= describedStates && !slices.Equal(lines, *printed) {
			c.Print(title)
			c.Print(dialogue.Indented(lines)...)
			*printed = lines
		}
	}
	return dialogue.Narrate(c, log, history.Steps, func(step *regular.Step, noted bool) {
		if !noted {
			return
		}
		view.Seek(step)
		c.Print("", narrate.Caption(view).String())
		printChange("The table:", &table, tableLines(view))
		if shown := view.Automaton(); shown.Kind != scene.Partial {
			printChange("The automaton:", &automaton, dialogue.Texts(narrate.Moves(shown)))
		}
	})
}

// tableLines reads the observation table out, with ? for a cell that is not known.
func tableLines(view *scene.Scene) (lines []string) {
	if !scene.LearnerOf(view.Setup).Tabular {
		return nil
	}
	t := view.View.Work(scene.Look{}).Blocks[0].(document.Table)
	for row := document.Head; row < t.Rows && t.Rows > 0; row++ {
		var cells []string
		for column := t.Stub; column < t.Columns; column++ {
			cell := t.Cell(row, column)
			if cell.Style == draw.Faint {
				cell.Text = "?"
			}
			cells = append(cells, cell.Text)
		}
		line := "Columns: " + strings.Join(cells, ", ")
		if row != document.Head {
			line = t.GroupOf(row).Text + " " + t.Cell(row, 0).Text + ": " + strings.Join(cells, " ")
		}
		lines = append(lines, line)
	}
	return lines
}
