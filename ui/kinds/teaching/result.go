package teaching

import (
	"errors"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/setup"
)

type resultLine struct {
	DFA         *automata.DFA `json:"dfa,omitempty"`
	Mealy       *automata.DFA `json:"mealy,omitempty"`
	States      int           `json:"states"`
	Membership  int           `json:"membershipQueries"`
	Equivalence int           `json:"equivalenceQueries"`
	Resets      *int          `json:"resets,omitempty"`
	Inputs      *int          `json:"inputs,omitempty"`
	Verdict     string        `json:"verdict"`

	Coverage *learner.Coverage  `json:"coverage,omitempty"`
	PAC      *learner.Guarantee `json:"pac,omitempty"`
	NFA      *automata.NFA      `json:"nfa,omitempty"`
}

// printResult prints the end of a run. The target may be nil.
func printResult(c *dialogue.Console, s regular.Setup, end learner.Finished, target *automata.DFA) {
	n := scene.NotationOf(s, c.Wording)
	var against []string
	if target != nil && end.Verdict != learner.Exact {
		against = dialogue.Texts(narrate.Against(n, s, end.DFA, target))
	}
	if c.JSON {
		line := resultLine{
			States: end.DFA.Len(), Membership: end.Counts.Membership, Equivalence: end.Counts.Equivalence,
			Verdict: end.Verdict.String(), PAC: end.Guarantee,
		}
		if s.Mealy() {
			line.Mealy, line.Resets, line.Inputs = end.DFA, &end.Counts.Resets, &end.Counts.Letters
		} else {
			line.DFA, line.Coverage, line.NFA = end.DFA, end.Coverage, end.NFA
		}
		dialogue.PrintJSON(c, line)
		if end.Verdict == learner.Stopped && narrate.Halted(end.Cause) {
			c.Notice(narrate.Verdict(s, end).String())
		}
		c.Notice(against...)
		return
	}
	c.Print("Result: " + sized(end.DFA, end.NFA) + ".")
	c.Print(describe(n, end.DFA, end.NFA)...)
	if !isTooLarge(end.DFA, end.NFA) && !s.Mealy() {
		c.Print("Right-linear grammar:")
		rules := toShow(end.DFA, end.NFA).Grammar(n)
		if len(rules) == 0 {
			rules = []string{"no rules"}
		}
		c.Print(dialogue.Indented(rules)...)
	}
	cost := strings.Join(dialogue.Texts(narrate.Cost(s, end.Result)), ", ")
	c.Print("Cost: "+n.Book.Reword(cost)+".", n.Book.Line(narrate.Verdict(s, end)).String())
	c.Print(against...)
}

// conclude prints and exports the end of a run, and returns its exit status.
func conclude(c *dialogue.Console, s regular.Setup, end learner.Finished, target *automata.DFA, output string) error {
	printResult(c, s, end, target)
	fault, byProgram := errors.AsType[*teacher.ProgramError](end.Cause)
	halted := narrate.Halted(end.Cause)
	if !halted {
		c.Notice(end.Cause.Error())
	}
	switch {
	case !halted && !(byProgram && fault.Fault == teacher.TimedOut):
		return dialogue.ExitBad
	case output != "":
		if err := writeResult(c, output, end); err != nil {
			return err
		}
	}
	if end.Verdict == learner.Stopped {
		return dialogue.ExitStopped
	}
	return nil
}

// writeResult exports a result. That of a stopped run does not replace a file,
// which may hold a better one.
func writeResult(c *dialogue.Console, path string, end learner.Finished) error {
	if end.Verdict == learner.Stopped && !setup.Missing(path) {
		c.Notice(path + " is left as it is, since the run stopped early.")
		return nil
	}
	return export.Learned(path, end.DFA, end.NFA)
}

// describedStates bounds the automata that are printed state by state.
const describedStates = 100

func isTooLarge(d *automata.DFA, nfa *automata.NFA) bool {
	if nfa != nil {
		return nfa.Len() > describedStates
	}
	return d.Len() > describedStates
}

// describe puts an automaton into lines that read well aloud: as the NFA, unless that is nil.
func describe(n scene.Notation, d *automata.DFA, nfa *automata.NFA) []string {
	if isTooLarge(d, nfa) {
		return []string{"  It is too large to list; -o FILE or --json gives all of it."}
	}
	lines := dialogue.Indented(dialogue.Texts(narrate.Moves(toShow(d, nfa))))
	if regex := n.Regex(d); regex != "" {
		lines = append(lines, "Regular expression: "+regex)
	}
	return lines
}
