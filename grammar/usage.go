package grammar

import (
	"context"
	"slices"
)

// Useless returns, for each word that has any, its types that stand in no derivation of a sentence.
// It finds none in a grammar that is not classical.
func (g *Grammar) Useless() (useless []Entry) {
	if g.CheckClassical() != nil {
		return nil
	}
	used := g.usedTypes()
	for _, e := range g.entries {
		types := slices.DeleteFunc(slices.Clone(e.Types), func(t Type) bool { return used[t] })
		if len(types) > 0 {
			useless = append(useless, Entry{e.Word, types})
		}
	}
	return useless
}

func (g *Grammar) usedTypes() map[Type]bool {
	used := map[Type]bool{g.shapes[g.sentence].Type: true}
	for _, functor := range g.usefulFunctors() {
		f := g.shapes[functor]
		used[f.Type], used[f.Argument()] = true, true
	}
	return used
}

// DistinctTypes counts the types of the lexicon, each once however many words have it.
func (g *Grammar) DistinctTypes() int {
	distinct := map[Type]bool{}
	for _, t := range g.allTypes() {
		distinct[t] = true
	}
	return len(distinct)
}

// Lost returns short sentences that an earlier grammar has and g lacks.
func (g *Grammar) Lost(ctx context.Context, earlier *Grammar) []Sentence {
	const mostWords, mostSentences = 7, 150
	lost, _ := earlier.Gained(ctx, g, mostWords, mostSentences) // a listing that is cut short still holds
	return lost
}
