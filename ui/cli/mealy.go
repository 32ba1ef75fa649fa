package cli

import (
	"fmt"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/ui/document"
	"pupil/ui/draw/diagram"
	"pupil/ui/export"
	"pupil/ui/narrate"
)

// This file has show and diff for Mealy machines.

type shownMealyLine struct {
	Kind   string        `json:"kind"`
	Mealy  *automata.DFA `json:"mealy"`
	States int           `json:"states"`
}

func (a *app) mealyInput(file format.File, inputs *automata.Alphabet) (_ input, err error) {
	d := file.DFA
	if inputs != nil {
		if d, err = d.Reordered(inputs); err != nil {
			return input{}, fmt.Errorf("--alphabet: %w", err)
		}
	}
	line := shownMealyLine{"mealy", d, d.Len()}
	return inputOf(file, export.AutomatonOffers(d), printing(a, line), func() []document.Block {
		size := narrate.Say("Its minimal machine has {} and {}, over {}.", narrate.Counted(d.Len(), "state"),
			narrate.Counted(len(automata.DistinctOutputs(d.Outputs)), "output"), symbols(d.Alphabet))
		return []document.Block{document.Paragraph(size), document.Diagram{Graph: diagram.FromDFA(d)}}
	}), nil
}

func (s *side) isMealy() bool { return s.DFA != nil && s.DFA.IsMealy() }

type mealyDiffLine struct {
	Answer sameness          `json:"answer"`
	Inputs []string          `json:"inputs"`
	Word   []string          `json:"word,omitzero"`
	First  []automata.Output `json:"first,omitzero"`
	Second []automata.Output `json:"second,omitzero"`
}

func (a *app) diffMealy(sides [2]*side) error {
	first := sides[0].DFA
	second, err := sides[1].DFA.Reordered(first.Alphabet)
	if err != nil {
		return fmt.Errorf("%s and %s: %w", sides[0], sides[1], err)
	}
	line := mealyDiffLine{Answer: same, Inputs: first.Alphabet.Symbols()}
	lines := []string{fmt.Sprintf("Same machine: %s and %s give the same outputs for all inputs.", sides[0], sides[1])}
	w, differ := automata.Difference(first, second)
	if differ {
		line.Answer, line.Word = different, first.Alphabet.Spell(w)
		line.First, line.Second = first.Trace(w), second.Trace(w)
		lines = []string{
			"Different machines. The shortest inputs that show it are " + first.Alphabet.Format(w) + ":",
			fmt.Sprintf("  %s gives %s", sides[0], automata.FormatOutputs(line.First)),
			fmt.Sprintf("  %s gives %s", sides[1], automata.FormatOutputs(line.Second)),
		}
	}
	report(a, line, lines)
	return line.Answer.status()
}
