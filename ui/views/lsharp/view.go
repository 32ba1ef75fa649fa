// Package lsharp shows L#: the observation tree, its basis and frontier, and
// which of their words are apart.
package lsharp

import (
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/lsharp"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: lsharp.Algorithm, NewView: newView, Brief: brief, Plan: plan,
	About: scene.About{
		Offered: "Vaandrager, Garhewal, Rot and Wißmann's L#: one tree of all answers. It costs a real system least.",
		Compared: "L# keeps only the tree of its answers, and asks just what it takes to tell a word " +
			"from the states that it may still be.",
	},
}

func plan(setup regular.Setup) string {
	const usual = "All answers go into one tree, and words that it shows to be apart become the states."
	if setup.Settings().PaysResets {
		return usual + " To save resets, it also goes on from where the machine stands, and guesses where it can."
	}
	return usual
}

// The paper's four rules, of which the last is shared, and the walk.
const promote, extend, separate, walk, mend scene.Procedure = "PROMOTE", "EXTEND", "SEPARATE", "WALK", "MEND"

func (v *view) Guide() ([]scene.OutlineLine, []scene.Term) {
	outline := []scene.OutlineLine{
		narrate.Init.Does("the basis is the empty word"),
		extend.Does("ask each frontier word"),
		separate.Does("two candidates? tell apart"),
		promote.Does("none? it joins the basis"),
	}
	if v.scene.Setup.Settings().PaysResets {
		outline = append(outline, walk.Does("go on without a reset"))
	}
	outline = append(outline,
		narrate.Propose.Does("one each? propose"),
		narrate.Bisect.Does("wrong? find the bad move").Within(),
		mend.Does("it loses its candidate").Within(),
		narrate.End.Does("stop when it is accepted"))
	return outline, []scene.Term{
		{"The observation tree", "has every answer. A word is the letters on the way down to its node."},
		{"Apart:", "two words are apart if some suffix, the witness, gets different answers after them. " +
			"They then lead to different states. #q1·a says: apart from q1, by the witness a."},
		{"The basis", "is words that are all apart from each other: the states."},
		{"The frontier", "is the basis words with one more letter: the moves. " +
			"The candidates of each, after ~, are the states that it is not yet apart from."},
	}
}

func (v *view) Explain(event learner.Event) (a scene.Account) {
	say := narrate.Say
	switch e := event.(type) {
	case learner.Asking:
		return v.question(e.Query)
	case learner.Hypothesis:
		a.Text = say("Each frontier word has one candidate left, which is where its move goes. "+
			"That gives a hypothesis with {}.",
			narrate.Counted(e.DFA.Len(), "state"))
		if v.scene.Setup.Settings().PaysResets {
			a.Text = narrate.Then(a.Text,
				say("Where one candidate is far likelier than the rest, it is taken unasked."))
		}
	case lsharp.Promoted:
		a.Procedure, a.Word, a.Rows = promote, e.Word, []automata.Word{e.Word}
		a.Text = say("{} is apart from every basis word, so it leads to a new state, {}. "+
			"Its successors join the frontier.", v.Name(e.Word), narrate.State(automata.State(len(v.basis)-1)))
		if len(e.Word) == 0 {
			a.Procedure, a.Caption = narrate.Init, say("The basis starts with  {}", v.Whole(nil))
			a.Text = say("{} leads to the start state. Followed by each letter, it makes the first frontier.",
				v.Name(nil))
		}
	case lsharp.Narrowed:
		return v.narrowed(e)
	case lsharp.Mended:
		w := v.move(e.Move).word
		a.Procedure, a.Word, a.Rows = mend, w.Concat(e.Suffix), []automata.Word{w}
		a.Caption = say("The bad move is that of {} on  {}", narrate.State(e.From), v.Letter(e.Letter))
		a.Text = say("The hypothesis takes {} for {}, but the tree now shows that they are apart.",
			v.Name(w), narrate.State(e.Was))
	}
	return a
}

func (v *view) question(q learner.Query) (a scene.Account) {
	m := v.moveOf(q.Prefix())
	switch {
	case q.Purpose == lsharp.ForExtension && len(q.Word) == 0:
		a.Procedure = narrate.Init
		a.Text = narrate.Say("The answer for {} says whether the start state accepts.", v.Name(nil))
	case q.Purpose == lsharp.ForExtension:
		a.Procedure, a.Rows = extend, []automata.Word{q.Word}
		a.Text = narrate.Say("{} is a frontier word: a basis word and one more letter. "+
			"Each is asked, to see where its move goes.",
			v.Name(q.Word))
	case q.Purpose == lsharp.ForSeparation && m != nil:
		a.Procedure = separate
		a.Text = narrate.Say("{} may still be {}. "+
			"The tree has different answers for those after {}, or after more letters, so {} helps to decide.",
			v.Name(m.word), candidates(m.candidates, "or"), v.Name(q.Suffix()), v.Joined(m.word, q.Suffix()))
		if len(q.Suffix()) == 0 {
			a.Text = narrate.Say("{} may still be {}, and its own answer helps to decide.",
				v.Name(m.word), candidates(m.candidates, "or"))
		}
	case q.Purpose == lsharp.ForSeparation:
		a.Procedure = separate
		a.Text = narrate.Say("{} stands in for a frontier word, as the hypothesis takes both over the same move. "+
			"The suffix {} helps to tell its candidates apart.", v.Name(q.Prefix()), v.Name(q.Suffix()))
	case q.Purpose == lsharp.ForWalk:
		a.Procedure = walk
		a.Text = narrate.Say("The machine stands after {}. From there {} reaches a move in doubt, which saves a reset.",
			v.Name(q.Prefix()), v.Name(q.Suffix()))
	}
	return a
}

func (v *view) narrowed(e lsharp.Narrowed) (a scene.Account) {
	w, first := v.move(e.Move).word, e.Lost[0]
	seen := w
	if e.StandIn != nil {
		seen = e.StandIn
	}
	var lost []automata.State
	for _, apart := range e.Lost {
		lost = append(lost, apart.State)
	}
	state := v.basis[first.State]
	a.Procedure, a.Word, a.Rows = separate, seen.Concat(first.Witness), []automata.Word{w}
	a.Caption = narrate.Say("{}  is apart from {}.", v.Whole(seen), candidates(lost, "and"))
	left := narrate.Say("That leaves {}.", candidates(e.Candidates, "or"))
	if len(e.Candidates) == 0 {
		left = narrate.Say("No candidate is left.")
	}
	a.Text = narrate.Then(narrate.Say("{} {} but {} {}, so the witness {} tells {} from {}.",
		v.Joined(seen, first.Witness), narrate.Has(v.label(a.Word)),
		v.Joined(state, first.Witness), narrate.Has(v.label(state.Concat(first.Witness))),
		v.Name(first.Witness), v.Name(seen), narrate.State(first.State)), left)
	return a
}

func candidates(states []automata.State, conjunction string) draw.Span {
	list := narrate.List(len(states), func(i int) string { return scene.StateName(states[i]) })
	list.Text = strings.Replace(list.Text, "and", conjunction, 1)
	return list
}

func brief(n scene.Notation, event learner.Event) draw.Line {
	e, ok := event.(lsharp.Promoted)
	if !ok || len(e.Word) == 0 {
		return nil
	}
	return narrate.Say("{} is apart from the whole basis: a new state.", n.Name(e.Word))
}
