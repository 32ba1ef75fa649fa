package categorial

import (
	"context"
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
)

// Load fills the set-up from the text of the file that its task needs: a sample,
// a grammar or a hypergraph. What chosen leaves open of the style comes from
// the file's comments. It returns the state that the session would start in.
func (s *Setup) Load(file, text string, chosen grammar.Style) (state State, err error) {
	style, err := grammar.ReadStyle(file, text, chosen)
	if err != nil {
		return state, err
	}
	s.SetStyle(style)
	state.Problem = s.Problem
	switch s.Task {
	case LearnGrammar:
		return s.loadSample(file, text, state)
	case ReduceHypergraph:
		graph, err := search.ReadHypergraph(file, text)
		if err != nil {
			return state, err
		}
		for _, edge := range graph.Edges {
			s.Lines = append(s.Lines, strings.Join(edge, " "))
		}
		state, err = s.read()
		return state, inFile(file, err)
	}
	if state.Grammar, err = ReadGrammar(file, text, chosen); err != nil {
		return state, err
	}
	s.SetStyle(state.Grammar.Style())
	s.Grammar = state.Grammar.String()
	return state, inFile(file, state.Grammar.CheckListable())
}

// inFile names the file in an error, if there is one.
func inFile(file string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", file, err)
}

// loadSample reads examples and fixed entries. For manual play, entries alone are the grammar to start from.
func (s *Setup) loadSample(file, text string, state State) (State, error) {
	sample, notices, err := ReadSample(file, text, s.Reading())
	if err != nil {
		return state, err
	}
	state = state.withSample(s, sample)
	switch {
	case state.HasPositives():
		s.Lines, state.Notices = sample.Lines(s.Style().Notation), append(notices, Slips(sample, s.Style())...)
		if _, changes := sample.Respelled(grammar.Sample{}); changes != nil {
			state.Notices = append(state.Notices, fmt.Sprintf(
				"Case and punctuation count, so %q is not the word %q.", changes[0].Written, changes[0].Read))
		}
		return state, inFile(file, state.check(s, s.Problem))
	case len(sample.Examples) > 0:
		return state, fmt.Errorf("%s: every example is marked as wrong; add one that is right", file)
	case !s.Problem.Manual:
		return state, fmt.Errorf("%s: this is a grammar, with no example to learn from; "+
			"add examples, or unify its own types with --manual", file)
	}
	g, err := ReadClassical(file, text, s.Style())
	if err == nil {
		s.Grammar = g.String()
	}
	return State{Problem: s.Problem}, err
}

func (s State) search(setup *Setup) search.Problem {
	p := s.Problem.Search()
	p.Structures, p.Sentences, p.Style = s.Structures, s.Sentences, setup.Style()
	p.Negatives, p.Fixed = s.Sample.Negatives(), s.Sample.Fixed
	p.Target, _ = s.Problem.target(p.Style) // checked with the problem
	return p
}

func (s State) concluded(result search.Result) Concluded {
	end := Concluded{Result: result}
	end.Grammar = s.inOrder(end.Grammar, grammar.New(grammar.Style{}, s.Sample.Fixed...).Primitives())
	if s.AsksCover() && result.Answer == search.Yes {
		end.Cover = s.reduction.Cover(result.Grammar)
	}
	return end
}

// Solve answers the state's problem within the set-up's time, and builds no step.
func (s State) Solve(ctx context.Context, setup *Setup, progress func(search.Progress)) (Concluded, error) {
	ctx, cancel := within(ctx, setup.Timeout)
	defer cancel()
	result, err := search.Solve(ctx, s.search(setup), search.Watch{Progress: progress})
	return s.concluded(result), err
}

// AsksCover reports whether the problem is still that of a reduction, so that its answer is the hypergraph's.
func (s State) AsksCover() bool {
	return s.reduction != nil && s.Problem == Problem{Max: s.reduction.Class.K}
}
