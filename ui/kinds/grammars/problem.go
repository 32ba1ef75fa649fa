package grammars

import (
	"fmt"
	"strconv"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// ReadNumbers reads so many whole numbers, separated by commas or blanks, none below least.
func ReadNumbers(text string, count, least int) ([]int, error) {
	var numbers []int
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	for _, field := range fields {
		if n, err := strconv.Atoi(field); err == nil && n >= least {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != count || len(fields) != count {
		if count == 1 {
			return nil, fmt.Errorf("give a whole number, at least %d", least)
		}
		return nil, fmt.Errorf("give %d whole numbers, each at least %d", count, least)
	}
	return numbers, nil
}

func askNumbers(h *shell.Host, title, explanation string, count, least int, use func([]int) error) {
	h.Ask(title, "", func(text string) error {
		numbers, err := ReadNumbers(text, count, least)
		if err != nil {
			return err
		}
		return use(numbers)
	}, draw.Text(explanation, draw.Plain))
}

// chooseProblem offers every problem. Two of them refine the present one.
func chooseProblem(
	h *shell.Host, style grammar.Style, present categorial.Problem, sentences bool, pose func(categorial.Problem) error,
) {
	type problem = categorial.Problem
	fixed := func(p problem) func() { return func() { h.Warn(pose(p)) } }
	minimal, stepped := present, present
	minimal.Reach, stepped.Reach = "", ""
	minimal.Minimal, minimal.Manual, minimal.Steps = true, false, nil
	stepped.Minimal, stepped.Manual = false, false
	base := grammarboard.Goal(problem{
		Max: present.Max, Sum: present.Sum, Holder: present.Holder, Types: present.Types, Least: present.Least,
	})
	h.Choose("Which grammar?", []draw.Line{
		narrate.Say("The problem now: {}.", narrate.Strong(grammarboard.Goal(present))),
	},
		shell.Bind("r enter", "rigid: one type for each word", fixed(problem{})),
		shell.Bind("k", "k-max-valued: up to k types for each word", func() {
			askNumbers(h, "Types for each word (k)", "The most types that one word may have.", 1, 1,
				func(n []int) error { return pose(problem{Max: n[0]}) })
		}),
		shell.Bind("s", "k-sum-valued: up to k types in all", func() {
			askNumbers(h, "Types in all (k)", "The most types that all words may have together.", 1, 1,
				func(n []int) error { return pose(problem{Sum: n[0]}) })
		}),
		shell.Bind("h", "Hölder (k,p): between those two", func() {
			askNumbers(h, "Bound and power (k,p)", "Each word's number of types to the power p, summed, "+
				"may be at most k to the power p. Write both, as in 4,2.", 2, 1,
				func(n []int) error { return pose(problem{Holder: [2]int(n)}) })
		}),
		shell.Bind("d", "k-type: up to k different types, which words share", func() {
			askNumbers(h, "Different types (k)", "The most different types that the whole lexicon may have.", 1, 1,
				func(n []int) error { return pose(problem{Types: n[0]}) })
		}),
		shell.Bind("f", "fewest-types: as few different types as can be", fixed(problem{Least: categorial.LeastTypes})),
		shell.Bind("v", "least-valued: the least k for each word", fixed(problem{Least: categorial.LeastMax})),
		shell.Bind("c", "least-cardinality: the fewest types in all", fixed(problem{Least: categorial.LeastSum})),
		shell.Bind("n", base+", with a minimal language (Kanazawa)", fixed(minimal)).If(!sentences),
		shell.Bind("u", base+", within u unifications", func() {
			const explanation = "The most unifications that may lead from the general form to the grammar."
			askNumbers(h, "Unifications (u)", explanation, 1, 0, func(n []int) error {
				stepped.Steps = &n[0]
				return pose(stepped)
			})
		}).If(present.Least == categorial.NoLeast && present.Types == 0),
		shell.Bind("g", "a given grammar, within u unifications", func() { askTarget(h, style, pose) }).If(!sentences),
		shell.Bind("m", "manual play: I pick the pairs", fixed(problem{Manual: true})).If(!sentences))
}

// askTarget poses the question of the paper's Section 9: does the general form reach a grammar in u steps?
func askTarget(h *shell.Host, style grammar.Style, pose func(categorial.Problem) error) {
	read := func(path string) (*grammar.Grammar, error) { return ReadGrammarFile(path, style) }
	shell.PickAndRead(h, "The grammar to reach", read, func(g *grammar.Grammar) {
		askNumbers(h, "Unifications (u)", "The most unifications that may lead from the general form to it.", 1, 0,
			func(n []int) error { return pose(categorial.Problem{Reach: g.String(), Steps: &n[0]}) })
	})
}

// ReadGrammarFile reads the grammar at a path.
func ReadGrammarFile(path string, style grammar.Style) (*grammar.Grammar, error) {
	text, err := setup.ReadText(path, strings.NewReader(""))
	if err != nil {
		return nil, err
	}
	return categorial.ReadClassical(path, text, style)
}
