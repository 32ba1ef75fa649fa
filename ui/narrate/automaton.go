package narrate

import (
	"strings"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/scene"
)

// Moves puts an automaton into lines, a state on each.
func Moves(a scene.Automaton) (lines []draw.Line) {
	for q, state := range a.States {
		if a.Outputs != nil {
			lines = append(lines, reactions(a, automata.State(q)))
			continue
		}
		role := "rejecting"
		if state.Accepting {
			role = "accepting"
		}
		if a.IsStart(automata.State(q)) {
			role = "start, " + role
		}
		var moves []string
		for _, class := range a.MovingAlike(automata.State(q)) {
			to := a.Names(a.Targets(diagram.Move{From: automata.State(q), Letter: class[0]}))
			if to != "" {
				moves = append(moves, a.Alphabet.FormatClass(class)+" to "+strings.ReplaceAll(to, ",", " or "))
			}
		}
		if moves == nil {
			moves = []string{"no moves"}
		}
		lines = append(lines, Say("{} ({}): {}", Strong(state.Name), Plain(role), Plain(strings.Join(moves, ", "))))
	}
	return lines
}
