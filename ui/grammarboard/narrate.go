package grammarboard

import (
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

var (
	say    = narrate.Say
	strong = narrate.Strong
	plain  = narrate.Plain
	count  = narrate.Counted
	then   = narrate.Then
)

// irregular is narrate.Count for a noun whose plural does not just add an s.
func irregular(n int, one, many string) draw.Span {
	if n == 1 {
		return plain("1 " + one)
	}
	return plain(fmt.Sprint(n, " ", many))
}

// quoted writes a user's words within a sentence.
func quoted(text string) draw.Span { return strong("“" + shortened(text).Text + "”") }

func shortened(text string) draw.Span {
	const longest = 48
	return strong(draw.Truncate(text, longest))
}

func phrase(s *grammar.Structure) draw.Span { return quoted(s.Sentence().String()) }

// Caption says in a sentence what happens at the step.
func (b *Board) Caption() draw.Line {
	caption, _ := b.tell()
	return caption
}

// Reason says why, with the real words and types filled in.
func (b *Board) Reason() draw.Line {
	_, reason := b.tell()
	return reason
}

func (b *Board) tell() (caption, reason draw.Line) {
	sentenceType := strong(b.style.Sentence)
	switch e := b.Event().(type) {
	case grammar.Rooted:
		return say("{} is a sentence, so its root gets {}.", phrase(e.Structure), sentenceType),
			say("The general form gives a structure the most general types that make it a sentence. "+
				"It starts at the root, with the sentence type {}, and works towards the words.", sentenceType)
	case grammar.Grew:
		return b.tellGrew(e)
	case grammar.Assigned:
		return say("The lexicon gets {} for {}.", b.brief(e.Type), quoted(e.Word)),
			say("Each occurrence of a word gets a type of its own. " +
				"So the general form generates the sample and nothing else, until types are unified.")
	case grammar.Began:
		return say("Unify {} with {}.", b.brief(e.A), b.brief(e.B)), b.whyUnify(e)
	case grammar.Compared:
		return b.tellCompared(e)
	case grammar.Checked:
		return say("Occurs check: {} is not inside {}.", b.brief(e.Variable), b.brief(e.In)),
			say("A variable cannot stand for a type that contains it, since that type would have no end. "+
				"{} does not contain {}, so it is safe to bind.", b.brief(e.In), b.brief(e.Variable))
	case grammar.Bound:
		return b.tellBound(e)
	case grammar.Matched:
		return say("The features of {} and {} fit.", b.brief(e.A), b.brief(e.B)),
			say("One has every feature that the other has. The one with fewer takes on the rest.")
	case grammar.Failed:
		return TellFailed(b.Format, e)
	case grammar.Unified:
		caption = say("Unified: both occurrences of {} now have {}.", quoted(e.Word), b.brief(e.Type))
		if e.Word == "" {
			caption = say("Unified: both are now {}.", b.brief(e.Type))
		}
		return caption,
			say("It took {}, and no more than needed: this is the most general unifier. "+
				"The grammar still generates all that it did, and perhaps more.", count(len(b.bindings()), "binding"))
	case grammar.Undone:
		return b.tellUndone(e)
	case categorial.Solved:
		return b.tellSolved(e)
	case categorial.Posed:
		return b.tellPosed(e)
	case categorial.Concluded:
		return b.tellConcluded(e)
	case categorial.Played:
		return b.tellPlayed(e)
	case categorial.Parsed:
		return b.tellParsed(e)
	case categorial.Generated:
		return b.tellGenerated(e)
	case categorial.Corrected:
		return tellCorrected(e.Aside)
	case categorial.Merging:
		return say("Go on merging, to bring the lost sentences back."),
			say("The search stopped as soon as it was within its bound. Now types that were one in the earlier guess " +
				"are unified again, unless they clash or would generate a negative example.")
	case grammar.Given:
		return tellGiven(e)
	case grammar.Named:
		return b.tellNamed(e)
	}
	return b.tellTeaching(b.Event())
}

func tellGiven(e grammar.Given) (caption, reason draw.Line) {
	words := narrate.List(len(e.Entries), func(i int) string { return e.Entries[i].Word })
	if e.Fixed {
		return say("The lexicon starts with what is fixed: {}.", words),
			say("Such a word has just the types that you gave it, and the names in them are constants.")
	}
	return say("The lexicon is the grammar that you gave."),
		say("Every name in it is a variable now, except the sentence type. A binding holds for all words at once.")
}

func (b *Board) tellNamed(e grammar.Named) (caption, reason draw.Line) {
	names := narrate.List(len(e.Names), func(i int) string {
		return b.Format(e.Names[i].Variable) + " is now " + b.Format(e.Names[i].To)
	})
	return say("New names: {}.", names), say("A name changes nothing that the grammar generates. It only reads better.")
}

func (b *Board) tellUndone(e grammar.Undone) (caption, reason draw.Line) {
	inForce := count(e.Bindings, "binding")
	_, failed := b.failure()
	switch {
	case failed:
		return say("The bindings of the failed unification are taken back."),
			say("A unification holds whole or not at all, so every type is again as it was before this one began.")
	case b.teaches() || b.round.Problem.Manual:
		return say("The unifications are taken back."),
			say("The types are again as they were before. {} in force.", inForce)
	}
	return say("The types go back to how they were."),
		say("What followed from the dropped choices goes with them. {} in force.", inForce)
}

func (b *Board) tellGrew(e grammar.Grew) (caption, reason draw.Line) {
	functor, argument := e.Structure.Parts()
	side := "right"
	if e.Structure.Kind() == grammar.Backward {
		functor, argument, side = argument, functor, "left"
	}
	variable, whole := b.brief(e.Functor.Argument()), b.brief(e.Functor)
	return say("{} gets {}, and {} gets {}.", phrase(argument), variable, phrase(functor), whole),
		say("Nothing is known of the argument, so it gets a fresh variable, {}. "+
			"The functor must take {} on its {} and give {}: that is {}.",
			variable, variable, plain(side), b.brief(e.Functor.Result()), whole)
}

func (b *Board) whyUnify(e grammar.Began) draw.Line {
	goal := say("Unifying looks for the fewest bindings of variables that make two types equal.")
	switch problem := b.round.Problem; {
	case b.Setup.Task == categorial.UnifyTypes:
		return then(goal, say("Every name is a variable here, except {} and those with features.",
			strong(strings.Join(append([]string{"the sentence type " + b.style.Sentence}, b.Setup.Atoms...), ", "))))
	case b.teaches():
		return goal
	case e.Word == "":
		return then(say("These two are to be one type, though they are not of one word."), goal)
	case b.round.Move != nil && b.round.Move.Merge:
		return then(say("These two occurrences of {} had one type in the earlier guess.", quoted(e.Word)), goal)
	case problem.Manual:
		return then(say("You picked these two types of {}.", quoted(e.Word)), goal)
	case problem.IsRigid():
		return then(say("A rigid grammar gives {} just one type.", quoted(e.Word)), goal)
	}
	return then(say("These two occurrences of {} are to share a type.", quoted(e.Word)), goal)
}

func (b *Board) tellCompared(e grammar.Compared) (caption, reason draw.Line) {
	parts := "Compare"
	if path, _ := b.path(); len(path) > 0 {
		parts += map[turn]string{toResult: " the results:", toArgument: " the arguments:"}[path[len(path)-1]]
	}
	caption = say("{} {} and {}.", plain(parts), b.brief(e.A), b.brief(e.B))
	isVariable := func(t grammar.Type) bool {
		if b.Setup.Task == categorial.UnifyTypes {
			return t.IsVariable()
		}
		return t.Kind() == grammar.Primitive && !b.isConstant(t)
	}
	variable, other := e.A, e.B
	if !isVariable(variable) {
		variable, other = other, variable
	}
	switch {
	case e.A == e.B:
		return caption, say("They are equal already, so there is nothing to bind.")
	case sameSlash(e):
		return caption, say("Both are functors with {}. They are equal when their results are, "+
			"and their arguments too. Results come first.", strong(e.A.Kind().Slash()))
	case isVariable(other):
		return caption, say("Both are variables, so one can simply stand for the other.")
	case isVariable(variable) && other.Kind() == grammar.Primitive:
		return caption, say("{} is a variable, so it can become the constant {}.", b.brief(variable), b.brief(other))
	case isVariable(variable):
		return caption, say("{} is a variable, so it can become {}, unless it occurs in there.",
			b.brief(variable), b.brief(other))
	case e.A.Kind() == e.B.Kind():
		return caption, say("Both are atoms. They must have one name, and features that fit.")
	}
	return caption, say("Neither is a variable, and they do not have the same shape.")
}

func (b *Board) tellBound(e grammar.Bound) (caption, reason draw.Line) {
	caption = say("Bind {}.", strong(b.trace().Binding(e.Variable, e.To)))
	reason = say("{} is replaced by {} wherever it occurs.", b.brief(e.Variable), b.brief(e.To))
	began, _ := b.began()
	if others := b.changedWords(began.Word); len(others) > 0 {
		return caption, then(reason, say("Words share variables, so this changes {} as well.",
			narrate.List(len(others), func(i int) string { return others[i] })))
	} else if b.board != nil {
		return caption, then(reason, say("No other word has it."))
	}
	return caption, reason
}

// WhyFailed explains a failure on the subterms that caused it.
func WhyFailed(style grammar.Style, e grammar.Failed) draw.Line {
	_, reason := TellFailed(style.Notation.Format, e)
	return reason
}

// TellFailed says what fails, and why nothing can mend it.
func TellFailed(format func(grammar.Type) string, e grammar.Failed) (caption, reason draw.Line) {
	x, y := shortened(format(e.A)), shortened(format(e.B))
	switch {
	case e.Failure == grammar.FeatureClash:
		return say("Feature clash: {} against {}.", x, y),
			say("{} has {}, and {} has {}. A feature is no variable, so neither can give way.",
				x, strong(featuresOf(e.A)), y, strong(featuresOf(e.B)))
	case e.Failure == grammar.SlashClash && e.A.Kind() == e.B.Kind():
		return say("Slash clash: {} against {}.", x, y), say("The slashes of {} and {} have different marks.", x, y)
	case e.Failure == grammar.ConstantClash && e.A.Kind() == e.B.Kind():
		return say("Constant clash: {} against {}.", x, y),
			say("{} and {} are different atoms, and no atom can be bound.", x, y)
	case e.Failure == grammar.SlashClash:
		side := map[grammar.Kind]draw.Span{grammar.Forward: plain("right"), grammar.Backward: plain("left")}
		return say("Slash clash: {} against {}.", x, y),
			say("{} takes its argument on the {}, and {} on the {}. Binding variables never turns a slash round, "+
				"so they cannot become equal.", x, side[e.A.Kind()], y, side[e.B.Kind()])
	case e.Failure == grammar.ConstantClash:
		if e.B.Kind() == grammar.Primitive {
			x, y = y, x
		}
		return say("Constant clash: {} against {}.", x, y),
			say("{} is a constant, which cannot be bound. And {} stays a functor whatever its variables become.", x, y)
	}
	return say("Occurs check fails: {} is inside {}.", x, y),
		say("To be equal, {} would have to contain itself: "+
			"put {} for it, and there is another {} to replace, without end. No finite type does that.", x, y, x)
}

func (b *Board) tellSolved(e categorial.Solved) (caption, reason draw.Line) {
	if e.Type.IsZero() {
		_, reason = TellFailed(b.Format, e.Failed)
		return say("No: the two types do not unify ({}).", plain(e.Failed.Failure.String())), reason
	}
	return say("Yes: both become {}.", b.brief(e.Type)),
		say("The substitution has {}. It is the most general unifier: "+
			"any other that makes the two equal is this one with more bindings.", count(len(e.Substitution), "binding"))
}

func (b *Board) tellGenerated(e categorial.Generated) (caption, reason draw.Line) {
	if IsResult(e) {
		return Extent(b.Setup, e.Listing),
			say("The list has the shortest first, then goes by the alphabet. Each member has a derivation of {}.",
				strong(b.style.Sentence))
	}
	member := e.Listing.Structures[e.Index]
	return say("It generates {}.", quoted(Member(b.Setup, member))),
		say("With these types for its {}, the applications end in the sentence type {}.",
			count(member.Leaves(), "word"), strong(b.style.Sentence))
}

// isConstant reports whether a primitive is the sentence type or stands in a fixed entry.
func (b *Board) isConstant(t grammar.Type) bool {
	return t.Name() == b.style.Sentence ||
		slices.Contains(grammar.New(b.style, b.round.Sample.Fixed...).Primitives(), t)
}
