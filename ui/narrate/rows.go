package narrate

import (
	"strings"

	"pupil/automata"
	"pupil/ui/scene"
)

// Columns reads out the columns of an observation table.
func Columns(n scene.Notation, columns []automata.Word) string {
	names := make([]string, len(columns))
	for i, e := range columns {
		names[i] = n.Word(e)
	}
	return "Columns: " + strings.Join(names, ", ")
}

// Row reads out one of its rows.
func Row(n scene.Notation, w automata.Word, red bool, cells []string) string {
	colour := "BLUE"
	if red {
		colour = "RED"
	}
	return n.Book.Reword(colour) + " " + n.Word(w) + ": " + strings.Join(cells, " ")
}
