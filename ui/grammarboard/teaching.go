package grammarboard

import (
	"errors"
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

func (b *Board) teaches() bool { return b.round.Teaching != nil }

// applyTeaching folds in an event of the learner that asks questions, and reports whether it was one.
func (f *fold) applyTeaching(event grammar.Event) bool {
	switch e := event.(type) {
	case teach.Chose:
		f.about(e.A.Node, e.B.Node)
	case teach.Asked:
		f.about()
		for _, chose := range e.Trial {
			f.nodes = append(f.nodes, chose.B.Node)
		}
	default:
		return false
	}
	return true
}

// spokenOf returns what the lexicon makes of the sentence that the teacher has just judged or given, if any.
func (b *Board) spokenOf() (trees []tree, title string) {
	var example grammar.Example
	switch e := b.Event().(type) {
	case teach.Answered:
		example, title = e.Sentence.Example(), "The new sentence"
	case teach.Refuted:
		example, title = e.Counterexample, "The counterexample"
	case teach.Told:
		if len(e.More.Examples) == 1 {
			example, title = e.More.Examples[0], "The new example"
		}
	}
	if title == "" || b.browsed != 0 || b.board == nil || b.board.Structures() == 0 {
		return nil, ""
	}
	parse := b.board.Grammar().ParseExample(example)
	for _, piece := range parse.Pieces {
		trees = append(trees, tree{root: piece})
	}
	if !parse.OK {
		title = "How far the parse gets"
	}
	return trees, title
}

func (b *Board) tellTeaching(event grammar.Event) (caption, reason draw.Line) {
	switch e := event.(type) {
	case teach.Wanted:
		return say("Give me a sentence of your language."),
			say("A few short ones will do. Brackets help, as in {}, but are not needed.", strong("(John (loves Mary))"))
	case teach.Told:
		return b.tellTold(e)
	case teach.Placed:
		return tellPlaced(e)
	case teach.Chose:
		return b.tellChose(e)
	case teach.Asked:
		return say("Then {} would be a sentence. Is it?", whole(e.Sentence)), b.whyAsked(e)
	case teach.Answered:
		return tellAnswered(e)
	case teach.Reconsidered:
		return tellReconsidered(e)
	case teach.Lost:
		return say("The new guess no longer has {}.", SomeOf(e.Sentences)),
			say("It is the smallest grammar found for all that was said. If such a sentence is right, " +
				"add it as an example, and pupil goes on merging until it is back.")
	case teach.Proposed:
		return say("Is this lexicon right?"),
			say("It agrees with all that you said, and no question seems worth your time any more. " +
				"If it has a wrong sentence or lacks a right one, type that.")
	case teach.Refuted:
		if e.Counterexample.Negative {
			return say("No: it has {}, which is wrong.", quoted(e.Counterexample.Text())),
				say("So one of its unifications went too far. pupil looks for the smallest grammar without this one.")
		}
		return say("No: it lacks {}.", quoted(e.Counterexample.Text())),
			say("That is one more example. pupil looks for the smallest grammar that has it too.")
	case teach.Accepted:
		return say("Learned: {} for {}.", count(e.Result.Grammar.SumValue(), "type"), count(len(b.Lexicon()), "word")),
			say("You accepted it after {}.", plain(Questions(e.Result.Sentences, e.Result.Proposals)))
	case teach.Stopped:
		reason = say("This is the guess so far. It agrees with all that was said, but nobody has accepted it.")
		if !errors.Is(e.Cause, run.ErrStopped) {
			return say("Stopped: {}.", plain(e.Cause.Error())), reason
		}
		return say("Stopped before a lexicon was accepted."), reason
	}
	return b.tellSearch(event)
}

// whole quotes a sentence that is to be judged, so none of it is left out.
func whole(s grammar.Sentence) draw.Span { return strong("“" + s.String() + "”") }

// SomeOf quotes the first few of some sentences.
func SomeOf(sentences []grammar.Sentence) draw.Span {
	text := quoted(sentences[0].String()).Text
	more := len(sentences) - 1
	switch {
	case more == 1:
		text += " and " + quoted(sentences[1].String()).Text
	case more > 1:
		text += fmt.Sprintf(" and at least %d more", more)
	}
	return strong(text)
}

// Questions writes how many of each kind were answered.
func Questions(sentences, proposals int) string {
	return narrate.Count(sentences, "sentence") + " and " + narrate.Count(proposals, "proposal")
}

func (b *Board) tellOpening() (caption, reason draw.Line) {
	plan := say("pupil gives each occurrence of a word a type of its own. Then it unifies types to make the " +
		"lexicon small, and asks you about the new sentences that this allows.")
	if b.round.Size() == 0 {
		return say("You are the teacher."), plan
	}
	return say("You are the teacher, and have given {}.", count(b.round.Size(), "example")), plan
}

func (b *Board) tellTold(e teach.Told) (caption, reason draw.Line) {
	lines := e.More.Lines(b.style.Notation)
	if len(lines) > 1 {
		return say("Your {} still stand.", count(len(lines), "other answer")),
			say("They were given to other questions, so pupil now takes them as examples, and asks none of them again.")
	}
	return say("pupil is told: {}.", quoted(lines[0])),
		say("pupil looks for the smallest grammar that agrees with this too.")
}

func tellPlaced(e teach.Placed) (caption, reason draw.Line) {
	name := plain(fmt.Sprint("Example ", e.Number))
	if e.Number == 0 {
		name = plain("The answer")
	}
	if e.Example.Structure != nil {
		return say("{} is {}.", name, shortened(e.Structure.String())),
			say("Its structure is given, so it is known which word applies to which.")
	}
	return say("{}, {}, is read as {}.", name, quoted(e.Example.Text()), shortened(e.Structure.String())),
		say("Nobody said which word applies to which. This structure needs few and familiar types, given the other " +
			"examples. If an answer speaks against it, the sentence is placed anew.")
}

func sideName(s teach.Side) draw.Span {
	if s.Phrase == nil {
		return plain("the fixed entries")
	}
	return quoted(s.Phrase.String())
}

func (b *Board) tellChose(e teach.Chose) (caption, reason draw.Line) {
	x, y := b.brief(e.A.Type), b.brief(e.B.Type)
	caption = say("{} has two types, {} and {}.", sideName(e.B), x, y)
	reason = say("If they are one, the lexicon is smaller.")
	if e.Analogy {
		caption = say("Is the {} of {} the {} of {}?", y, sideName(e.B), x, sideName(e.A))
		reason = say("No word ties the two together, but the types are simpler if they are one category.")
	}
	switch e.Purpose {
	case teach.OnTrial:
		return caption, then(reason, say("pupil unifies them on trial, and then asks you."))
	case teach.Trusted:
		return caption, then(reason, say("That is likely enough to need no question: the proposal will show."))
	case teach.Known:
		return say("{} must have {}, and so far has {}.", sideName(e.B), x, y),
			say("You said so, and it needs no question.")
	}
	return caption, say("These two were unified before pupil went back, and still are in its new guess.")
}

func (b *Board) whyAsked(e teach.Asked) draw.Line {
	if len(e.Trial) == 1 {
		return say("It parses only if the two types on trial are one. A yes keeps that, and a no takes it back.")
	}
	return say("It needs the {} on trial, so one answer tests them all. On yes they stay. On no they are taken back.",
		count(len(e.Trial), "unification"))
}

// TrialLines says which types a question unifies, one pair a line.
func (b *Board) TrialLines(e teach.Asked) (lines []draw.Line) {
	for _, chose := range e.Trial {
		x, y := strong(b.Format(chose.A.Type)), strong(b.Format(chose.B.Type))
		line := say("{}  {} ≟ {}", plain(chose.B.Phrase.String()), x, y)
		if chose.Analogy {
			line = append(sideType(x, chose.A).Add(" ≟ ", draw.Plain), sideType(y, chose.B)...)
		}
		lines = append(lines, line)
	}
	return lines
}

// sideType writes a type with where it comes from, since the lexicon shows it no longer once it is unified.
func sideType(t draw.Span, s teach.Side) draw.Line {
	if s.Phrase == nil {
		return draw.Line{t}.Add(", as fixed", draw.Faint)
	}
	return draw.Line{t}.Add(" of "+sideName(s).Text, draw.Faint)
}

func tellAnswered(e teach.Answered) (caption, reason draw.Line) {
	sentence := quoted(e.Sentence.String())
	switch e.Verdict {
	case teach.Yes:
		return say("Yes: {} is a sentence.", sentence),
			say("So what was on trial stays: {}.", count(e.Unifications, "unification"))
	case teach.No:
		return say("No: {} is not a sentence.", sentence),
			say("So the trial went too far. " +
				"pupil takes it back, and looks for the smallest grammar without this sentence.")
	}
	return say("{} is skipped.", sentence),
		say("pupil takes the trial back, and tests it with another sentence if it must.")
}

func tellReconsidered(e teach.Reconsidered) (caption, reason draw.Line) {
	reason = say("The smallest grammar that agrees with all answers is now another. " +
		"pupil goes back to where the two part, and then restores what still holds.")
	if len(e.Examples) > 0 {
		return say("pupil thinks again about the structure of {}.", SomeOf(e.Examples)), reason
	}
	return say(
		"pupil thinks again about {}.",
		narrate.List(len(e.Words), func(i int) string { return e.Words[i] }),
	), reason
}

// saidText describes an action of a teacher in a few words.
func saidText(r sessions.Record) string {
	said := elicit.SaidIn(r)
	switch r.Kind {
	case elicit.Answer, elicit.Amend:
		return fmt.Sprintf(
			"“%v” is %s",
			said.Sentence,
			map[bool]string{true: "a sentence", false: "no sentence"}[*said.In],
		)
	case elicit.Skip:
		return fmt.Sprintf("skip “%v”", said.Sentence)
	case elicit.Refute:
		return "the counterexample “" + said.Line + "”"
	case elicit.Accept:
		return "accept the proposal"
	case elicit.Add:
		return "add “" + said.Line + "”"
	case elicit.Rename:
		return "rename " + strings.Join(said.Names, " to ")
	case elicit.HandOver:
		return tutorText(said.Tutor)
	}
	return string(r.Kind)
}

func tutorText(tutor *elicit.Tutor) string {
	switch {
	case tutor == nil || tutor.Grammar == "":
		return "the person answers"
	case tutor.Referee:
		return tutor.Name + " referees"
	}
	return tutor.Name + " answers"
}

func tellCorrected(aside run.Aside) (caption, reason draw.Line) {
	what := saidText(aside.Subject)
	move := categorial.MoveIn(aside.Subject)
	if move != nil {
		what = moveText(*move)
	}
	switch aside.Kind {
	case sessions.Undo, sessions.Redo:
		return TellUndoOrRedo(aside.Kind, draw.Line{plain(what)})
	case elicit.Amend:
		return say("A correction: {}.", plain(saidText(aside.Record))),
			say("All other answers stand. The learner goes on as if it had been told so from the start.")
	}
	return say("From here on: {}.", plain(saidText(aside.Record))), say("All that was said so far stands.")
}

// TellUndoOrRedo says that a move was taken back, or restored.
func TellUndoOrRedo(kind sessions.Kind, move draw.Line) (caption, reason draw.Line) {
	move = move.Add(".", draw.Plain)
	if kind == sessions.Redo {
		return then(say("Redo:"), move), say("The move that was taken back holds again.")
	}
	return then(say("Undo:"), move), say("The move was taken back, and everything is as it was before it.")
}
