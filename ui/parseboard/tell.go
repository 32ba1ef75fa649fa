package parseboard

import (
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/sessions/parsing"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
)

var (
	say    = narrate.Say
	strong = narrate.Strong
	plain  = narrate.Plain
	then   = narrate.Then
)

const longestQuote = 48

func quoted(text fmt.Stringer) draw.Span {
	return strong("“" + draw.Truncate(text.String(), longestQuote) + "”")
}

func unstarred(e categorial.Phrase) draw.Span {
	e.Negative = false
	return quoted(e)
}

func (b *Board) brief(t grammar.Type) draw.Span {
	return strong(draw.Truncate(b.format(t), longestQuote))
}

// Schema writes a rule in the session's notation.
func (b *Board) Schema(rule grammar.Rule) string {
	parts := strings.Fields(rule.Schema())
	for i, part := range parts {
		t, err := grammar.ReadType("", part, grammar.Steedman)
		if err == nil {
			parts[i] = b.format(t)
		}
	}
	if len(parts) == 0 {
		return rule.Name()
	}
	return strings.Join(parts, " ")
}

// Tell says in a sentence what happens at the step, and why.
func (b *Board) Tell() (caption, reason draw.Line) {
	m := b.Moment()
	switch {
	case b.aside != nil && b.Trial == nil:
		request := strong("“" + parsing.RequestIn(b.aside.Subject).Parse + "”")
		return grammarboard.TellUndoOrRedo(b.aside.Kind, say("parse {}", request))
	case m.Stage == parsing.Opening:
		return b.tellOpening()
	case m.Stage == parsing.LookingUp:
		return b.tellLookUp(m.Round)
	case m.Stage == parsing.Concluding:
		return b.Verdict(m.Round.Outcome), b.Grounds(m.Round.Outcome, m.Round.Derivations)
	}
	bar := m.Round.Bars[m.Bar]
	switch m.Stage {
	case parsing.Meeting:
		return b.tellMeeting(bar)
	case parsing.Unifying:
		return b.tellUnifying(bar, m.Seen)
	}
	return b.tellCombining(bar)
}

func (b *Board) tellOpening() (caption, reason draw.Line) {
	g := b.Setup.Lexicon()
	return say("A grammar of {}.", narrate.Counted(len(g.Entries()), "word")),
		say("A sentence is any string of words whose types combine, by the rules that are on, into {}.",
			strong(g.Style().Sentence))
}

func (b *Board) tellLookUp(round *parsing.Round) (caption, reason draw.Line) {
	g := b.Setup.Lexicon()
	switch {
	case g == nil:
		return say("The treebank gives each word of {} a type.", quoted(round.Phrase)),
			say("The types and the bars are the file's. The steps show what each rule has to unify.")
	case g.IsClassical():
		reason = say("Each word takes one of its types from the lexicon. These have no variables, " +
			"so they fit only if they are equal.")
	default:
		reason = say("Each word takes one of its types from the lexicon, with fresh variables each time.")
	}
	return say("Parse {}: look up the words.", quoted(round.Phrase)), reason
}

func (b *Board) ruleText(rule grammar.Rule) draw.Line {
	name := strings.ToUpper(rule.Name()[:1]) + rule.Name()[1:]
	if rule.Schema() == "" {
		return say("{}.", plain(name))
	}
	return say("{}: {}.", plain(name), strong(b.Schema(rule)))
}

// roles returns the phrase that asks, and the one that is asked for.
func roles(d *grammar.Derivation) (functor, other *grammar.Derivation) {
	if d.Rule.Direction() == grammar.Backward {
		return d.Right, d.Left
	}
	return d.Left, d.Right
}

func (b *Board) tellMeeting(bar parsing.Bar) (caption, reason draw.Line) {
	u, sign := bar.Unified, strong(bar.Rule.String())
	reason = then(b.ruleText(bar.Rule), say("It holds if {} and {} unify.", b.brief(u.A), b.brief(u.B)))
	if bar.Right == nil {
		return say(
			"{}: a functor nearby asks for {}, and {} is {}.",
			sign,
			b.brief(u.A),
			quoted(bar.Sentence()),
			b.brief(u.B),
		), reason
	}
	functor, other := roles(bar.Derivation)
	return say("{}: {} asks for {}, and {} gives {}.",
		sign, quoted(functor.Sentence()), b.brief(u.A), quoted(other.Sentence()), b.brief(u.B)), reason
}

func (b *Board) tellUnifying(bar parsing.Bar, seen int) (caption, reason draw.Line) {
	switch e := bar.Unified.Steps[seen-1].(type) {
	case grammar.Bound:
		caption = say("Bind {}.", strong(b.trace(bar.Unified, seen).Binding(e.Variable, e.To)))
		if !e.Variable.IsVariable() {
			return caption, say("{} stands for a feature, and carries {} to the result.",
				b.brief(e.Variable), b.brief(e.To))
		}
		return caption, say("{} stands for any type. It becomes {} all through this use of the word, and in no other.",
			b.brief(e.Variable), b.brief(e.To))
	case grammar.Matched:
		g := b.Setup.Lexicon()
		if g != nil && g.Calculus().Matching == grammar.Including {
			return say("{} fits where {} is asked for.", b.brief(e.B), b.brief(e.A)),
				say("A phrase must have the features that are asked for, and may have more. A bare atom takes any.")
		}
		return say("{} fits {}.", b.brief(e.B), b.brief(e.A)),
			say("A bare atom matches the same atom with any feature.")
	case grammar.Failed:
		caption, reason = grammarboard.TellFailed(b.format, e)
		if b.Moment().Round.OK {
			reason = b.letThrough(e)
		}
		return caption, reason
	}
	agreed := bar.Unified.Steps[seen-1].(grammar.Compared).A
	return say("The features agree: both are {}.", b.brief(agreed)),
		say("The phrase has just the features that are asked for.")
}

func (b *Board) letThrough(e grammar.Failed) draw.Line {
	if b.Setup.Lexicon() == nil {
		return say("The treebank has this bar all the same.")
	}
	return say("Strictly, {} is no {}. NLTK compares no slashes inside an argument, so its lexicons count on this.",
		b.brief(e.B), b.brief(e.A))
}

func (b *Board) tellCombining(bar parsing.Bar) (caption, reason draw.Line) {
	sign, words := strong(bar.Rule.String()), quoted(bar.Sentence())
	if bar.Right == nil {
		caption = say("{}: {} becomes {} for {}.", sign, b.brief(bar.Left.Type), b.brief(bar.Type), words)
	} else {
		caption = say("{}: {} and {} give {} for {}.",
			sign, b.brief(bar.Left.Type), b.brief(bar.Right.Type), b.brief(bar.Type), words)
	}
	reason = then(b.ruleText(bar.Rule), draw.Text(purposes[bar.Rule], draw.Plain))
	if bar.Meaning != nil {
		reason = then(say("It means {}.", strong(meaningText(bar.Meaning, b.ASCII))), reason)
	}
	return caption, reason
}

const (
	raising      = "The phrase now takes the functor that wanted it, so it can compose."
	composing    = "The two join early, and what is still missing is handed on."
	crossing     = "What is missing is handed on across the functor, which changes the order of words."
	substituting = "Both lack the same phrase, and one phrase will fill both gaps."
	absorbing    = "The mark is absorbed, and the type stays."
)

var purposes = map[grammar.Rule]string{
	grammar.ForwardApplication:   "The functor finds its argument on its right.",
	grammar.BackwardApplication:  "The functor finds its argument on its left.",
	grammar.ForwardRaising:       raising,
	grammar.BackwardRaising:      raising,
	grammar.ForwardComposition:   composing,
	grammar.BackwardComposition:  composing,
	grammar.ForwardGeneralised:   composing,
	grammar.BackwardGeneralised:  composing,
	grammar.ForwardCrossing:      crossing,
	grammar.BackwardCrossing:     crossing,
	grammar.ForwardSubstitution:  substituting,
	grammar.BackwardSubstitution: substituting,
	grammar.Coordination:         "The phrase now asks for one like itself on its left.",
	grammar.LeftPunctuation:      absorbing,
	grammar.RightPunctuation:     absorbing,
	grammar.TypeChange:           "It is no combinator: the treebank lists such changes one by one.",
}

// Verdict says whether a phrase is a sentence, or else what stands in the way.
func (b *Board) Verdict(o parsing.Outcome) draw.Line {
	if o.Phrase.Negative && !o.OK && o.Refused == nil && o.AsExpected() {
		return then(b.verdict(o), say("So its star is right."))
	}
	return b.verdict(o)
}

func (b *Board) verdict(o parsing.Outcome) draw.Line {
	why, phrase := o.Why, quoted(o.Phrase)
	switch {
	case o.Refused != nil:
		return say("Refused: {} is past a limit.", phrase)
	case b.Setup.Lexicon() == nil:
		return say(
			"The treebank derives {} from {}.",
			b.brief(o.Trees[0].Type),
			narrate.Counted(len(o.Sentence), "word"),
		)
	case o.OK && o.Phrase.Negative:
		return say("Yes: {} parses, though it is starred.", phrase)
	case o.Readings.N > 1 && o.Spurious:
		return say("Yes: {} is a sentence, with {} derivations.", phrase, strong(o.Readings.String()))
	case o.OK: // a clash that was let through is no reason for a no
	case why.Unknown != nil:
		words := narrate.List(len(why.Unknown), func(i int) string { return "“" + why.Unknown[i] + "”" })
		return say("No: in {}, the grammar lacks {}.", phrase, words)
	case o.Clashes():
		return say(
			"No: in {}, {} clashes with {}.",
			quoted(why.Bar.Sentence()),
			b.brief(why.Clash.A),
			b.brief(why.Clash.B),
		)
	case why.Needs != 0:
		return say("No: this needs {}, for {}.", strong(narrate.And(why.Needs.Signs())), quoted(why.Bar.Sentence()))
	}
	parsed := categorial.Parsed{Phrase: o.Phrase, Parse: o.Parse, Readings: o.Readings}
	return grammarboard.ParseVerdict(b.Setup.Style(), parsed)
}

// Grounds gives the reasons for a verdict. All counts the derivations, and may be zero.
func (b *Board) Grounds(o parsing.Outcome, all grammar.Count) draw.Line {
	switch {
	case o.Refused != nil:
		return say("T{}.", plain(o.Refused.Error()[1:]))
	case o.OK:
		return b.whyYes(o, all)
	case o.Why.Unknown != nil:
		return say("A word without a type combines with nothing. Case and punctuation count.")
	case o.Clashes():
		return b.whyClash(o)
	case o.Why.Needs != 0:
		var names []string
		for _, rule := range o.Why.Needs.List() {
			names = append(names, rule.Name()+" ("+rule.String()+")")
		}
		return then(
			say("The rules that are on do not derive {}. Adding {} does.", unstarred(o.Phrase), plain(narrate.And(names))),
			b.whyConstant(o),
		)
	}
	return grammarboard.WhyPieces(o.Phrase, o.Trees, func(first, second grammar.Type) draw.Line {
		return then(b.whyConstant(o), say("These are the fewest pieces that cover it. "+
			"No rule that is on joins {} and {}.", b.brief(first), b.brief(second)))
	})
}

func (b *Board) whyYes(o parsing.Outcome, all grammar.Count) draw.Line {
	d := o.Trees[0]
	used := strong(strings.Join(d.Rules().Signs(), " "))
	line := say("This one takes {}, by {}.", narrate.Counted(len(d.Bars()), "bar"), used)
	switch {
	case d.Left == nil:
		line = say("The word has that type by itself.")
	case o.Why.Clash.Failure != grammar.NoFailure:
		return then(say("It parses only as in NLTK, in {}.", quoted(o.Why.Bar.Sentence())), b.letThrough(o.Why.Clash))
	}
	switch {
	case b.Setup.Lexicon() == nil:
		return line
	case o.Spurious:
		return then(say("Spurious derivations count too."), line)
	case all.N > o.Readings.N:
		return then(say("{} derivations fold into {}. The spurious ones mean the same as another.",
			strong(all.String()), plain(readings(o.Readings))), line)
	}
	return then(say("It has {}.", plain(readings(o.Readings))), line)
}

func readings(count grammar.Count) string {
	if count.N == 1 {
		return "1 reading"
	}
	return count.String() + " readings"
}

func (b *Board) whyClash(o parsing.Outcome) draw.Line {
	why := o.Why
	functor, other := roles(why.Bar)
	u, _ := why.Bar.Unification(b.Setup.Lexicon().Calculus().Matching)
	line := say("Without features, {} would parse.", unstarred(o.Phrase))
	if functor != nil && other != nil {
		line = then(say("{} asks for {}, and {} gives {}.",
			quoted(functor.Sentence()), b.brief(u.A), quoted(other.Sentence()), b.brief(u.B)), line)
	}
	if why.Needs != 0 {
		line = then(line, say("It would also need {}.", strong(narrate.And(why.Needs.Signs()))))
	}
	bare := !why.Clash.A.HasFeatures() || !why.Clash.B.HasFeatures()
	if bare && b.Setup.Lexicon().Calculus().Matching == grammar.Exact {
		line = then(line, say("In this file features must be equal; the line {} lets a bare atom take any.",
			strong("# features: nltk")))
	}
	return line
}

func (b *Board) whyConstant(o parsing.Outcome) draw.Line {
	x := o.Why.Constant
	if x.IsZero() {
		return nil
	}
	if b.Setup.Lexicon().Calculus().NLTK {
		return say("{} is an atom here; write {} for any type.", b.brief(x), strong("var"))
	}
	return say(
		"{} is an atom here; the line {} makes it stand for any type.",
		b.brief(x),
		strong("# variables: "+x.Name()),
	)
}

// Question implements narrate.Asker.
func (b *Board) Question(step *parsing.Step) (q narrate.Question[parsing.Moment]) {
	m := step.Event
	switch {
	case m.Stage == parsing.LookingUp && b.Setup.Lexicon() != nil:
		q.Step, q.Caption = step, say("Is {} a sentence?", quoted(m.Round.Phrase))
	case m.Stage == parsing.Meeting:
		u := m.Round.Bars[m.Bar].Unified
		q.Step, q.Caption = step, say("Do {} and {} unify, and what does the bar give?", b.brief(u.A), b.brief(u.B))
	}
	return q
}
