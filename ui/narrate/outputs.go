package narrate

import (
	"cmp"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Answer writes a label of either kind: in, out, or an output.
func Answer(label learner.Label) draw.Span {
	if label.Named() {
		return draw.Span{Text: label.String(), Style: draw.Accent}
	}
	return Label(label == learner.In)
}

// reactions puts the moves of a Mealy machine's state into a line. Inputs that do the same are listed together.
func reactions(a scene.Automaton, q automata.State) draw.Line {
	line, gap := draw.Line{Strong(a.States[q].Name)}, ": "
	if q == a.Start {
		line = line.Add(" (start)", draw.Plain)
	}
	type effect struct {
		to     automata.State
		output automata.Output
	}
	effectOf := func(input automata.Letter) effect {
		move := int(q)*a.Alphabet.Len() + int(input)
		return effect{a.Next[move], a.Outputs[move]}
	}
	for _, inputs := range automata.Partition(a.Alphabet, effectOf) {
		if e := effectOf(inputs[0]); e.to != automata.NoState {
			alike := Plain(strings.Join(a.Alphabet.Spell(automata.Word(inputs)), ", "))
			line = append(line, Say(gap+"{}/{} to {}", alike, Answer(e.output), Plain(a.States[e.to].Name))...)
			gap = "; "
		}
	}
	return line
}

// Has says what a word's label is, as in "is in" and "gives tea".
func Has(label learner.Label) draw.Span {
	span, verb := Answer(label), "is "
	if label.Named() {
		verb = "gives "
	}
	span.Text = verb + span.Text
	return span
}

// Said is what a machine makes of a word.
func Said(d *automata.DFA, w automata.Word) draw.Span { return Has(d.Answer(d.Start, w)) }

// AskOutput is the question about a word's last output.
func AskOutput(n scene.Notation, w automata.Word) draw.Line {
	last := len(w) - 1
	if last == 0 {
		return Say("At the start, what comes out on  {} ?", n.Whole(w))
	}
	return Say("After  {} , what comes out on  {} ?", n.Name(w[:last]), n.Letter(w[last]))
}

// stepOfOutputs accounts for the steps that read otherwise with a Mealy machine, in all parts that a view leaves empty.
func stepOfOutputs(s *scene.Scene, event learner.Event) (a scene.Account, own bool) {
	a.Procedure = Propose
	switch e := event.(type) {
	case learner.Asking:
		return outputQuestion(s, e.Query), true
	case learner.Volunteered:
		a.Procedure, a.Word, a.Caption = Teacher, e.Word, Say("Unasked:  {}  {}.", s.Whole(e.Word), Has(e.Output))
		a.Text = Say("It was said earlier that {} {}. No later hypothesis may get it wrong.",
			s.Name(e.Word), Has(e.Output))
	case learner.Proposing:
		a.Caption = Say("Is this your machine?")
		a.Text = Say("It fits every output so far. Only the teacher can judge all other inputs.")
	case learner.CounterexampleFound:
		a.Word = e.Word
		a.Text = Say("{} is known to give {}, and the hypothesis gives another output. "+
			"That counterexample costs no proposal.",
			s.Name(e.Word), Answer(e.Output))
	default:
		return a, false
	}
	return a, true
}

func outputQuestion(s *scene.Scene, q learner.Query) (a scene.Account) {
	a.Procedure, a.Word, a.Rows = Propose, q.Word, []automata.Word{q.Prefix()}
	switch q.Purpose {
	case learner.ForTheWay:
		wanted := learner.Asking{Query: *q.Towards}
		a = s.View.Explain(wanted)
		a.Procedure, a.Word = cmp.Or(a.Procedure, outputQuestion(s, wanted.Query).Procedure), q.Word
		a.Text = Say("The last output of {} is wanted, and this one comes on the way there.",
			s.Joined(wanted.Prefix(), wanted.Suffix()))
	case learner.ForBisect:
		a.Procedure, a.Text = Bisect, AskSwapped(s, q, "the word of the state that it reaches")
	case learner.ForCounterexample:
		a.Text = Say("The counterexample is followed up to its first wrong output. In the hypothesis, {} {}.",
			s.Name(q.Word), Said(s.Hypothesis.DFA, q.Word))
	case learner.ForTest:
		a.Text = Say("A test of the hypothesis, in which {} {}.", s.Name(q.Word), Said(s.Hypothesis.DFA, q.Word))
	}
	a.Caption = AskOutput(s.Notation, q.Word)
	return a
}

// outputRecord says what the teacher did in a record with outputs.
func outputRecord(kind sessions.Kind, said *regular.Said, word draw.Span) draw.Line {
	if kind == regular.Differ {
		return Say("The proposal with {} is said to be wrong on {}.", Counted(said.DFA.Len(), "state"), word)
	}
	if kind == regular.Forget {
		return Say("The program changed its output for {}, so that is asked afresh.", word)
	}
	last := Has(said.Outputs[len(said.Outputs)-1])
	if kind == regular.Correct {
		return Say("Changed: {} {} after all. The other answers stand.", word, last)
	}
	return Say("{} {}.", word, last)
}

// outputVerdict is Verdict for a Mealy machine that was not stopped.
func outputVerdict(end learner.Finished) draw.Line {
	switch end.Verdict {
	case learner.Exact:
		return Say("{} The teacher agreed, and no smaller machine gives these outputs.",
			draw.Span{Text: "Exact.", Style: draw.Yes})
	case learner.Tested:
		return Say("{} It gives all {} that were seen. Other inputs may still show a difference.",
			Strong("Tested."), Counted(end.Counts.Membership, "output"))
	}
	return Say("{} It fits every output that was given.", Strong("Consistent."))
}

// outputCost is Questions for a Mealy machine.
func outputCost(setup regular.Setup, counts learner.Counts) []draw.Line {
	lines := []draw.Line{Say(Count(counts.Membership, "output") + " asked")}
	if setup.Proposes() {
		lines = append(lines, Say(Count(counts.Equivalence, "proposal")))
	}
	if setup.Tutor.Kind == regular.Person {
		return lines
	}
	return append(lines, Say(Count(counts.Resets, "reset")+" + "+Count(counts.Letters, "input")))
}

// HasOther says that a word's label is not this one.
func HasOther(label learner.Label) draw.Span {
	if label.Named() {
		return Plain("gives something else")
	}
	return Has(learner.LabelOf(label == learner.Out))
}

// ShortAnswer is Answer where a long output goes by its number.
func ShortAnswer(s *scene.Scene, label learner.Label) draw.Span {
	if label.Named() {
		return s.Outputs().Span(label)
	}
	return Answer(label)
}
