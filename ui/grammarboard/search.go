package grammarboard

import (
	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

func (b *Board) types(types []grammar.Type) draw.Span {
	return narrate.List(len(types), func(i int) string { return b.brief(types[i]).Text })
}

// owner names what has the types: a word, or all words if they share them.
func owner(word string) draw.Span {
	if word == "" {
		return plain("the lexicon")
	}
	return quoted(word)
}

func (b *Board) tellSearch(event grammar.Event) (caption, reason draw.Line) {
	switch e := event.(type) {
	case search.Seeded:
		if len(e.Types) == 1 {
			return say("{} starts with the type {}.", owner(e.Word), b.types(e.Types)),
				say("Each other occurrence will either share a type that the word has, or become one more.")
		}
		return say("{} needs at least {}.", owner(e.Word), count(len(e.Types), "type")),
			say("No two of {} unify, so each is a type of its own. "+
				"The other occurrences will join them where they can.", b.types(e.Types))
	case search.Chose:
		return say("Choice {}: let {} and {} be one type of {}.", narrate.Number(e.Depth),
				b.brief(e.A), b.brief(e.B), owner(e.Word)),
			say("Nothing more is forced, so the search must guess. This is one of {}. "+
				"If it leads to a dead end, the search comes back.", count(e.Options, "option"))
	case search.Forced:
		caption = say("Forced: {} and {} must be one type of {}.", b.brief(e.A), b.brief(e.B), owner(e.Word))
		if e.Learned {
			return caption, say("An earlier dead end has shown that, with the choices in force, nothing else can work.")
		}
		return caption, say("{} has no room for another type, and {} can join no other that it has.",
			owner(e.Word), b.brief(e.B))
	case search.Separated:
		return say("Ruled out: {} and {} as one type of {}.", b.brief(e.A), b.brief(e.B), owner(e.Word)),
			say("With the choices in force, that led to a dead end. The search remembers, and does not try it again.")
	case search.Opened:
		return say("{} takes {} as one more type.", owner(e.Word), b.brief(e.Types[len(e.Types)-1])),
			say("It can join none of the word's other types, and the bound has room for it. The word now has {}.",
				count(len(e.Types), "type"))
	case search.Overfull:
		return say("Dead end: {} would need {}.", owner(e.Word), count(len(e.Types), "type")),
			say("{} must all stay apart, and the bound has no room for so many.", b.types(e.Types))
	case search.Backtracked:
		if e.From-e.To > 1 {
			return say("Jump back: drop the last {}.", count(e.From-e.To, "choice")),
				say("The latest choice is to blame, together with those that stay. " +
					"The ones in between played no part, so their other options are not tried.")
		}
		return say("Backtrack: drop choice {}.", narrate.Number(e.From)),
			say("It led to a dead end, so the search takes it back and tries another way.")
	case search.Restarted:
		if e.Slashes > 0 {
			return say("Search afresh, with types of at most {}.", irregular(e.Slashes, "slash", "slashes")),
				say("Simple grammars are found soonest, so the search tries small types before large ones.")
		}
		return say("Search afresh, with no choice made."),
			say("A bad early choice can hide the answer for long. " +
				"The search starts again with what gave the most trouble, and keeps what it has learned.")
	case search.Trying:
		return say("Is there a {} grammar?",
				strong(e.Class.String())),
			say("The least bound is closed in from both sides: " +
				"each yes lowers the best so far, and each no raises the proven floor.")
	case search.Analysed:
		return say("Choice {}: read {} as {}.", narrate.Number(e.Depth),
				phrase(e.Structure), shortened(e.Structure.String())),
			say("A sentence does not say which word applies to which. " +
				"The search picks a structure that fits the types so far, and comes back if a later sentence has none.")
	case search.Overgenerated:
		return say("Dead end: this generates {}.", quoted(e.Example.Text())),
			say("That is marked as wrong. More unifications only add sentences, so something has to be taken back.")
	case search.Unparsable:
		return say("Dead end: no structure for {} fits.", quoted(e.Sentence.String())),
			say("Each way to bracket it clashes with the types that earlier choices gave its words.")
	case search.Replaying:
		return say("The grammar is chosen. Here is the way to it."),
			say("The unifications that follow lead from the general form straight to that grammar, with no dead end.")
	case categorial.Skipped:
		if e.Board == nil {
			return say("The sample is too large to step through."),
				say("Steps are kept for samples of up to {}. The result comes next.",
					count(categorial.MaxSteppedWords, "word"))
		}
		return say("The rest of the search is left out."),
			say("Only the first steps of a long search are kept. " +
				"From here the steps go from the general form straight to its outcome.")
	}
	return say("The search goes on."), nil
}

// Goal names the grammar that a problem asks for, as in "2-max-valued".
func Goal(p categorial.Problem) string {
	goal := p.Search().Class.String()
	switch {
	case p.Manual:
		return "manual play"
	case p.Least == categorial.LeastMax:
		goal = "least-valued"
	case p.Least == categorial.LeastSum:
		goal = "least-cardinality"
	case p.Least == categorial.LeastTypes:
		goal = "fewest-types"
	case p.Reach != "":
		goal = "given"
	}
	if p.Minimal {
		goal = "minimal " + goal
	}
	return goal
}

func wanted(p categorial.Problem) draw.Span {
	if p.Reach != "" {
		return strong("way to the given grammar within " + narrate.Count(*p.Steps, "step"))
	}
	if p.Steps != nil {
		return strong(Goal(p) + " grammar within " + narrate.Count(*p.Steps, "step"))
	}
	return strong(Goal(p) + " grammar")
}

// meaning says what a problem's name means.
func meaning(p categorial.Problem) draw.Line {
	switch class := p.Search().Class; {
	case p.Least == categorial.LeastMax:
		return say("Least-valued: the word with the most types has as few as can be.")
	case p.Least == categorial.LeastSum:
		return say("Least-cardinality: as few types in all as can be.")
	case p.Least == categorial.LeastTypes:
		return say("Fewest types: words may share a type, and as few different ones are used as can be.")
	case p.Reach != "":
		return say("A step unifies two types of a word, and the names of variables do not matter.")
	case class.Measure == search.Distinct:
		return say("The whole lexicon may have {}, which words can share.", count(class.K, "different type"))
	case class.Measure == search.Sum:
		return say("The words may have {} in all.", count(class.K, "type"))
	case class.Measure == search.Holder:
		return say("The numbers of types of the words must have a {}-norm of at most {}.",
			narrate.Number(class.P), narrate.Number(class.K))
	case class.K == 1:
		return say("Rigid means one type for each word.")
	default:
		return say("Each word may have up to {}.", count(class.K, "type"))
	}
}

// SampleSize writes how many structures or sentences a sample has.
func SampleSize(setup *categorial.Setup, size int) string {
	if setup.Strings {
		return narrate.Count(size, "sentence")
	}
	return narrate.Count(size, "structure")
}

func (b *Board) tellPosed(e categorial.Posed) (caption, reason draw.Line) {
	setup, problem := b.Setup, b.round.Problem
	sample := plain(ExampleCount(setup, b.round.State, b.round.Size()))
	plan := say("First every occurrence of a word gets a type of its own: the general form. " +
		"Then types are unified until they are few enough.")
	if len(b.round.Sentences) > 0 {
		plan = say("The search must also find a structure for each sentence, and unifies as it goes.")
	}
	switch {
	case !b.learns():
		return say("A grammar of {}.", count(len(b.round.Grammar.Entries()), "word")),
			say("A sentence is any string of words whose types combine, by the two rules, into the sentence type. {}",
				plain(StyleText(b.style)))
	case b.teaches():
		return b.tellOpening()
	case setup.Grammar != "" && len(e.Added) == 0:
		return say("Manual play on a grammar."), say("You pick two types of a word, and see what unifying them does.")
	case b.round.Size() == 0 && len(e.Added) == 0:
		return say("The sample is empty: add its first line."),
			say("After each one the learner makes a guess: a {} that generates them all.", wanted(problem))
	case len(e.Added) > 0:
		return say("The sample gains {}.", quoted(e.Added[len(e.Added)-1])),
			say("A learner in the limit guesses again after each example. " +
				"It has learned once its guess never changes any more.")
	case problem.Manual:
		return say("Manual play on {}.", sample),
			say("First every occurrence of a word gets a type of its own: the general form. " +
				"Then you pick the pairs to unify.")
	case b.round.AsksCover():
		return say("Can {} hit all {}?", irregular(setup.Cover, "vertex", "vertices"), count(len(setup.Lines), "edge")),
			say("The hypergraph has become {} that have a {} exactly if so. Each edge must choose a vertex, "+
				"and the word c collects the choices as its types.", sample, wanted(problem))
	}
	return say("Is there a {} for {}?", wanted(problem), sample), then(meaning(problem), plan)
}

// ExampleCount is SampleSize for the first examples of a state, which may be of several kinds.
func ExampleCount(setup *categorial.Setup, state categorial.State, size int) string {
	if state.Size() == len(state.Structures) || setup.Strings && state.Size() == len(state.Sentences) {
		return SampleSize(setup, size)
	}
	return narrate.Count(size, "example")
}
