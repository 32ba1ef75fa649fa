package sessions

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
func (s *GrammarSetup) Load(file, text string, chosen grammar.Style) (state GrammarState, err error) {
	style, err := grammar.ReadStyle(file, text, chosen)
	if err != nil {
		return state, err
	}
	s.SetStyle(style)
	switch state.Problem = s.Problem; {
	case s.Task == ReduceHypergraph:
		graph, err := search.ReadHypergraph(file, text)
		if err != nil {
			return state, err
		}
		for _, edge := range graph.Edges {
			s.Lines = append(s.Lines, strings.Join(edge, " "))
		}
		if state, err = s.read(); err != nil {
			err = fmt.Errorf("%s: %w", file, err)
		}
		return state, err
	case s.Task != LearnGrammar:
		if state.Grammar, err = grammar.ReadGrammar(file, text, chosen); err == nil {
			s.Grammar = state.Grammar.String()
		}
	case s.Strings:
		state.Sentences, err = grammar.ReadSentences(file, text)
		s.Lines = Texts(state.Sentences)
	default:
		state.Structures, err = grammar.ReadStructures(file, text)
		s.Lines = Texts(state.Structures)
	}
	return state, err
}

func (s GrammarState) search(setup *GrammarSetup) search.Problem {
	p := s.Problem.Search()
	p.Structures, p.Sentences, p.Style = s.Structures, s.Sentences, setup.Style()
	return p
}

func (s GrammarState) concluded(result search.Result) Concluded {
	end := Concluded{Result: result}
	if s.AsksCover() && result.Answer == search.Yes {
		end.Cover = s.reduction.Cover(result.Grammar)
	}
	return end
}

// Solve answers the state's problem within the set-up's time, and builds no step.
func (s GrammarState) Solve(ctx context.Context, setup *GrammarSetup, progress func(search.Progress)) (Concluded, error) {
	ctx, cancel := within(ctx, setup.Timeout)
	defer cancel()
	result, err := search.Solve(ctx, s.search(setup), search.Watch{Progress: progress})
	return s.concluded(result), err
}

// AsksCover reports whether the problem is still that of a reduction, so that its answer is the hypergraph's.
func (s GrammarState) AsksCover() bool {
	return s.reduction != nil && s.Problem == GrammarProblem{Max: s.reduction.Class.K}
}
