package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Step accounts for the step that a scene is at, in the view's words where it has its own.
func Step(s *scene.Scene) scene.Account {
	event := s.Step.Event
	asked, isAnswer := event.(learner.Asked)
	if isAnswer {
		event = learner.Asking{Query: asked.Query}
	}
	a, isShared := ofClasses(s, event)
	if !isShared {
		a, isShared = ofSampling(s, event)
	}
	if !isShared {
		a = s.View.Explain(event)
	}
	common := shared(s, event)
	a.Procedure, a.Weight = cmp.Or(a.Procedure, common.Procedure), cmp.Or(a.Weight, common.Weight)
	if a.Word == nil {
		a.Word = common.Word
	}
	if a.Rows == nil {
		a.Rows = common.Rows
	}
	a.Text, a.Caption = either(a.Text, common.Text), either(a.Caption, common.Caption)
	if a.Caption == nil {
		a.Caption = Brief(s.Notation, event)
	}
	if isAnswer {
		a = answered(s, a, asked)
	}
	a.Caption, a.Text = s.Book.Line(a.Caption), s.Book.Line(a.Text)
	return a
}

func either(own, common draw.Line) draw.Line {
	if own == nil {
		return common
	}
	return own
}

// Caption says in one line what happens at this step.
func Caption(s *scene.Scene) draw.Line { return Step(s).Caption }

// answered adds the answer to the account of a question. A new answer is never routine.
func answered(s *scene.Scene, a scene.Account, e learner.Asked) scene.Account {
	if e.New {
		a.Weight = scene.Usual
	}
	if !e.Output.Named() {
		a.Caption = Say("Is  {}  in the language?", s.Whole(e.Word))
	}
	reply, answer := replyTo(e)
	a.Caption, a.Text = slices.Concat(a.Caption, Say("   "), reply), Then(a.Text, answer)
	return a
}

// replyTo returns an answer as it ends a caption, and as a sentence.
func replyTo(e learner.Asked) (reply, text draw.Line) {
	word, label := "No", Answer(e.Label())
	if e.In {
		word = "Yes"
	}
	switch {
	case e.Output.Named() && e.New:
		return Say("{}.", Strong(label.Text)), Say("The output: {}.", label)
	case e.Output.Named():
		return Say("{}, as already known.", Strong(label.Text)),
			Say("It is known to give {}, so it is not asked.", label)
	case e.Guessed:
		word = "Not known"
		text = Say("The teacher does not know, so this is not asked again. For now it is taken to be {}, "+
			"as the other answers suggest.", label)
	case e.Skipped:
		word, text = "Not known", Say("The teacher does not know, so other words and proposals will have to tell.")
	case e.Rule != "":
		word, text = word+", by a rule", byRule(e.Rule, e.In)
	case e.New:
		text = Say("The answer: {}.", label)
	default:
		word, text = word+", as already known", Say("It is known to be {}, so it is not asked.", label)
	}
	return Say("{}.", Strong(word)), text
}

// shared accounts for the events that any learner may have.
func shared(s *scene.Scene, event learner.Event) (a scene.Account) {
	if s.Setup.Mealy() {
		own, isOwn := stepOfOutputs(s, event)
		if isOwn {
			return own
		}
	}
	a.Procedure = Propose
	switch e := event.(type) {
	case nil:
		if s.Step.Aside != nil {
			a.Procedure, a.Text = Correction, aside(s.Notation, *s.Step.Aside)
			a.Caption = a.Text
		}
	case learner.Started:
		a.Procedure, a.Text = Init, Plan(s.Setup)
		a.Caption = Say("Learning begins, with {}.", Strong(Algorithm(s.Setup)))
	case learner.Asking:
		a.Word, a.Rows = e.Word.Concat(nil), []automata.Word{e.Prefix()}
		a.Caption = Say("Is  {}  in your language?", s.Whole(e.Word))
		if e.Purpose == learner.ForBisect {
			a.Procedure, a.Text = Bisect, AskSwapped(s, e.Query, "the word of the state that it reaches")
		}
	case learner.Volunteered:
		a.Procedure, a.Word = Teacher, e.Word.Concat(nil)
		a.Caption = Say("Unasked:  {}  is {}.", s.Whole(e.Word), Label(e.In))
		a.Text = Say("The teacher says, unasked, that {} is {}. No later hypothesis may get it wrong.",
			s.Name(e.Word), Label(e.In))
		if e.Rule != "" {
			a.Caption = Say("By a rule,  {}  is {}.", s.Whole(e.Word), Label(e.In))
			a.Text = Then(byRule(e.Rule, e.In),
				Say("The hypothesis gets {} wrong, so it is not proposed.", s.Name(e.Word)))
		}
	case learner.Hypothesis:
		a.Caption = Say(fmt.Sprintf("Hypothesis %d has %s.", s.Round, Count(e.DFA.Len(), "state")))
	case learner.Proposing:
		a.Caption = Say("Is this your language?")
		a.Text = Say("It fits every answer so far. Only the teacher can judge all other words.")
		if WantsExample(s.Setup, e.DFA) {
			a.Caption = Say("Is your language empty?")
			a.Text = Say(AskExample)
		}
	case learner.EquivalenceAsked:
		return judgement(s, e)
	case learner.CounterexampleFound:
		source := [...]string{
			learner.FromSample: "The sample says", learner.FromAnswer: "An earlier answer says",
			learner.FromSearch: "The search has found",
			learner.FromRandom: "A random word has shown",
		}[e.Origin]
		a.Word = e.Word.Concat(nil)
		a.Text = Say("{} that {} is {}, but the hypothesis {} it. That counterexample costs no proposal.",
			Plain(source), s.Name(e.Word), Label(e.In), Outcome(!e.In))
	case learner.BisectStep:
		return bisection(s.Notation, e, s.Counterexample.Label())
	case learner.Finished:
		a.Procedure, a.Text = End, Verdict(s.Setup, e)
		a.Caption = Say("Learned: {}. Verdict: {}.", Counted(e.DFA.Len(), "state"), Plain(e.Verdict.String()))
		if e.Verdict == learner.Stopped {
			a.Caption = Say("Stopped, at a hypothesis with {}.", Counted(e.DFA.Len(), "state"))
		}
	}
	return a
}

func judgement(s *scene.Scene, e learner.EquivalenceAsked) (a scene.Account) {
	target, item := "language", "word"
	if s.Setup.Mealy() {
		target, item = "machine", "output"
	}
	reply, text := Say("Yes."), Say("The teacher agrees: this is the "+target+".")
	switch w, wrong := e.Counterexample, "No: it gets  {}  wrong."; {
	case e.Ruling == learner.Passed:
		reply, text = Say("It passes every test."), Say("Testing finds no "+item+" that the hypothesis gets wrong.")
	case e.Ruling == learner.Refuted && s.Setup.Mealy():
		a.Word, reply = w, Say(wrong, s.Name(w))
		text = Say("{} {}, but in the hypothesis it {}.", s.Name(w), Has(s.Counterexample.Output), Said(e.DFA, w))
	case e.Ruling == learner.Refuted:
		accepts := e.DFA.Accepts(w)
		a.Word, reply = w.Concat(nil), Say(wrong, s.Whole(w))
		text = Say("The teacher objects: {} is {}, but the hypothesis {} it.",
			s.Name(w), Label(!accepts), Outcome(accepts))
	}
	a.Procedure, a.Caption, a.Text = Propose, append(Say("Is this the "+target+"?   "), reply...), text
	return a
}

func bisection(n scene.Notation, e learner.BisectStep, label learner.Label) (a scene.Account) {
	start, rest := e.Counterexample[:e.Mid], e.Counterexample[e.Mid:]
	head, access, probe := n.Name(start), n.Name(e.Access), n.Joined(e.Access, rest)
	a.Procedure, a.Caption = Bisect, Swapped(n, start, e.Access, e.Same)
	a.Word, a.Rows = e.Access.Concat(rest), []automata.Word{e.Access}
	a.Text = Say("{} {}, unlike the counterexample, so {} and {} really differ: the bad move lies within {}.",
		probe, HasOther(label), head, access, head)
	if e.Same {
		still := "is still"
		if label.Named() {
			still = "still gives"
		}
		a.Text = Say("{} "+still+" {}, so swapping {} for {} did no harm: the bad move comes later in the word.",
			probe, Answer(label), head, access)
	}
	return a
}

// AskSwapped says why a counterexample is asked with another start, and what that start is.
func AskSwapped(s *scene.Scene, q learner.Query, what string) draw.Line {
	question := "Is {} still {}?"
	if s.Setup.Mealy() {
		question = "Does {} still give {}?"
	}
	return Say("The start of the counterexample is swapped for {}, {}. "+question,
		s.Name(q.Prefix()), Plain(what), s.Joined(q.Prefix(), q.Suffix()), Answer(s.Counterexample.Label()))
}

// Swapped says what came of putting another word at the start of a counterexample.
func Swapped(n scene.Notation, start, other automata.Word, same bool) draw.Line {
	if same {
		return Say("Swapping  {}  for  {}  changes nothing.", n.Whole(start), n.Whole(other))
	}
	return Say("Swapping  {}  for  {}  changes the answer!", n.Whole(start), n.Whole(other))
}

// Brief puts an event in one short sentence if it is a turning point of the
// run, and else returns nil. It needs no scene.
func Brief(n scene.Notation, event learner.Event) draw.Line {
	switch e := event.(type) {
	case learner.CounterexampleFound:
		pattern, label := "The hypothesis got {} wrong, which is known to be {}.", Label(e.In)
		if e.Output.Named() {
			pattern, label = "The hypothesis got {} wrong, which is known to give {}.", Answer(e.Output)
		}
		return n.Book.Line(Say(pattern, n.Name(e.Word), label))
	case learner.ClassSplit:
		return briefSplit(n, e)
	}
	return n.Book.Line(scene.Brief(n, event))
}
