package grammarboard

import (
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// Answer puts the result of a problem into a headline and its grounds.
func Answer(setup *categorial.Setup, state categorial.State, end categorial.Concluded) (headline, grounds draw.Line) {
	if end.Reason != nil {
		grounds = draw.Text(end.Reason.Explain(setup.Style().Notation), draw.Plain)
	}
	p := state.Problem
	switch {
	case end.Answer == search.Unknown:
		headline, grounds = say("Unknown: the search was stopped first."), say("It had made {} and met {}.",
			count(end.Choices, "choice"), count(end.DeadEnds, "dead end"))
		if end.Upper > 0 {
			grounds = then(grounds, say("The least bound is from {} to {}; this is the best grammar so far.",
				strong(fmt.Sprint(end.Lower)), strong(fmt.Sprint(end.Upper))))
		} else if end.Lower > 0 {
			grounds = then(grounds, say("The least bound is {} or more.", strong(fmt.Sprint(end.Lower))))
		}
		return headline, grounds
	case end.Answer == search.No && state.AsksCover():
		return say("No: there is no hitting set of {}.", irregular(setup.Cover, "vertex", "vertices")), grounds
	case end.Answer == search.No:
		return say("No: there is no {}.", wanted(p)), grounds
	case state.AsksCover():
		return say("Yes: {} hits every edge.", strong("{"+strings.Join(end.Cover, ", ")+"}")),
			say("The sample has a {}, and each forward type of its word c stands for one vertex of the hitting set.",
				wanted(p))
	case p.Least == categorial.LeastMax:
		headline = say("Yes: at most {} a word, and no fewer will do.", count(end.Upper, "type"))
	case p.Least == categorial.LeastSum:
		headline = say("Yes: {} in all, and no fewer will do.", count(end.Upper, "type"))
	case p.Least == categorial.LeastTypes:
		headline = say("Yes: {}, and no fewer will do.", count(end.Upper, "different type"))
	case p.Reach != "":
		headline = say("Yes: the general form reaches this grammar.")
	case p.Minimal && end.Choice != search.Minimal:
		p.Minimal = false
		headline = say("Yes: this {} is consistent, but not shown to be minimal.", wanted(p))
	default:
		headline = say("Yes: this is a {} for the sample.", wanted(p))
	}
	return headline, then(say("The parser has checked it."), grounds, choiceText(setup, state.Problem, end.Result))
}

func choiceText(setup *categorial.Setup, p categorial.Problem, r search.Result) draw.Line {
	switch {
	case p.Steps != nil:
		return say("It is {} from the general form.", count(r.Steps, "step"))
	case r.Choice == search.Kept:
		return say("It is the last guess, which still fits.")
	case r.Choice == search.Minimal && !setup.Strings:
		return say("It is minimal: no other of its class fits the sample and generates strictly less.")
	case p.Minimal:
		return say("The search for a minimal one was stopped, so it is only consistent.")
	}
	return say("It fits the sample. Another grammar of this kind may fit too and generate fewer sentences: " +
		"this one is consistent, not known to be minimal.")
}

func (b *Board) tellConcluded(e categorial.Concluded) (caption, reason draw.Line) {
	caption, reason = Answer(b.Setup, b.round.State, e)
	move := b.round.Move
	switch lost := e.Language.Lost; {
	case move != nil && move.Merge && len(lost) > 0:
		return say("Merging cannot bring back {}.", SomeOf(lost)), then(gains(e.Language), reason)
	case move != nil && move.Merge:
		return say("The lost sentences are back."), then(gains(e.Language), reason)
	case move != nil && move.Rename != nil:
		return caption, reason
	case len(lost) > 0:
		return say("Yes, but this grammar loses {}.", SomeOf(lost)),
			then(say("The last guess had more unifications than the sample and the bound demand."), reason)
	}
	guesses := b.round.Guesses
	if len(guesses) < 2 || e.Answer != search.Yes {
		return caption, reason
	}
	changed := len(guesses) - 1
	for !guesses[changed].Changed {
		changed--
	}
	size := func(i int) draw.Span { return plain(ExampleCount(b.Setup, b.round.State, guesses[i].Size)) }
	if changed == len(guesses)-1 {
		var cause draw.Line
		// Only then is a guess that fits kept.
		if guesses[changed-1].Answer == search.Yes && b.round.Problem.Steps == nil {
			cause = say("The last guess did not cover the new example.")
		}
		return say("Yes: with {} the guess changes.", size(changed)), then(cause, gains(e.Language), reason)
	}
	return say("Yes: the guess stays as it has been since {}.", size(changed)),
		say("It has now foreseen {} in a row. It may have converged, but a learner can never be sure: "+
			"the next example might change it.", count(len(guesses)-1-changed, "example"))
}

func gains(language categorial.Shortest) draw.Line {
	if len(language.New) == 0 {
		return nil
	}
	more := ""
	if n := len(language.New) - 1; n > 0 && language.Complete {
		more = fmt.Sprintf(" and %d more", n)
	} else if n > 0 {
		more = fmt.Sprintf(" and at least %d more", n)
	}
	return say("Now it also generates {}{}.", quoted(language.New[0].String()), plain(more))
}

func (b *Board) tellPlayed(e categorial.Played) (caption, reason draw.Line) {
	g := b.round.Grammar
	next := say("Unifying two types of a word makes the grammar smaller, and its language the same or larger.")
	if g.MaxValue() == 1 {
		next = say("Each word has one type: the grammar is rigid, and no pair is left.")
	}
	if failed, ok := b.failure(); ok {
		_, reason = TellFailed(b.Format, failed)
		return say("Those two do not unify, so nothing has changed."), reason
	}
	total, most := count(g.SumValue(), "type"), narrate.Number(g.MaxValue())
	if e.Before == nil && b.Setup.Grammar != "" {
		return say("The grammar has {}, up to {} a word.", total, most), next
	}
	if e.Before == nil {
		return say("The general form has {}, up to {} a word.", total, most),
			then(say("It generates exactly the sample."), next)
	}
	gained := gains(e.Language)
	if gained == nil && e.Language.Complete {
		gained = say("It generates no new sentence.")
	} else if gained == nil && len(e.Language.Sentences) > 0 {
		gained = say("None of its shortest sentences is new.")
	}
	change := func(before, after int) draw.Span { return strong(fmt.Sprint(before, " → ", after)) }
	return say("Types in all: {}. Most for one word: {}.", change(e.Before.SumValue(), g.SumValue()),
		change(e.Before.MaxValue(), g.MaxValue())), then(gained, next)
}

// Extent says how much of a language a listing is.
func Extent(setup *categorial.Setup, listing grammar.Listing) draw.Line {
	members := plain(SampleSize(setup, len(listing.Structures)))
	switch {
	case listing.Complete:
		return say("That is the whole language: {}.", members)
	case listing.CutShort:
		return say("The list was cut short after {}.", members)
	case len(listing.Structures) >= setup.Limit:
		return say("The list stops at its limit of {}.", members)
	}
	return say("Up to {} the language has {}; there may be longer ones.", count(setup.MaxWords, "word"), members)
}

// StyleText says how types are read and written.
func StyleText(style grammar.Style) string {
	author := "Lambek"
	if style.Notation == grammar.Steedman {
		author = "Steedman"
	}
	return "Types are in " + author + "'s notation, with the sentence type " + style.Sentence + "."
}

// moveText describes a move of the person's in a few words.
func moveText(m categorial.Move) string {
	switch {
	case m.Unify != nil:
		return fmt.Sprintf("unify types %d and %d of %s", m.Unify.Types[0], m.Unify.Types[1], m.Unify.Word)
	case m.Solve != nil:
		return "turn to " + Goal(*m.Solve)
	case m.Rename != nil:
		return "rename " + strings.Join(m.Rename, " to ")
	case m.Merge:
		return "go on merging"
	case m.Retry:
		return "search again"
	case m.Parse != "":
		return "parse " + m.Parse
	}
	return "add " + strings.Join(m.Add, " and ")
}

// Subject names what the session is about at this step, for a heading.
func (b *Board) Subject() string {
	subject := b.Setup.Task.String()
	if b.Setup.Task == categorial.LearnGrammar {
		subject = Goal(b.round.Problem)
	}
	if b.teaches() {
		subject = "you teach"
	}
	if b.style.Notation == grammar.Steedman {
		subject += " · Steedman"
	}
	return subject
}

// Tally writes the size of the sample and of the lexicon, for a heading.
func (b *Board) Tally() string {
	var parts []string
	if b.teaches() {
		parts = append(parts, narrate.Count(b.answersGiven(), "answer"))
	} else if b.learns() && b.Setup.Grammar == "" {
		parts = append(parts, ExampleCount(b.Setup, b.round.State, b.round.Size()))
	}
	if len(b.Lexicon()) > 0 {
		parts = append(parts, narrate.Count(b.values().Sum(), "type"))
	}
	return strings.Join(parts, " · ")
}
