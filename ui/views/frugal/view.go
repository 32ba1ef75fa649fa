// Package frugal shows a committee of rivals, and then the tree if that takes over.
package frugal

import (
	"pupil/learner"
	"pupil/learner/frugal"
	"pupil/learner/rivals"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/views/tree"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: frugal.Algorithm, Brief: brief, Label: "frugal: fewest questions",
	NewView: func(s *scene.Scene) scene.View { return &view{View: tree.New(s)} },
	Plan: func(regular.Setup) string {
		return "Many small automata compete, and each question is the one that splits them best."
	},
	About: scene.About{
		Offered: "Many small automata compete, and it asks the word that splits them best.",
		Compared: "Simple automata compete, and each question is the short word that splits them best. " +
			"Where none of them fits, the tree learner takes over.",
	},
}

const weigh, choose scene.Procedure = "WEIGH", "CHOOSE"

type view struct {
	*tree.View
	rivals frugal.RivalsWeighed // none before the first, and once they are dismissed
	chosen *frugal.WordChosen   // for these rivals
}

func (v *view) Apply(event learner.Event) {
	switch e := event.(type) {
	case frugal.RivalsWeighed:
		scene.Set(v.Scene, v, view{v.View, e, nil})
		v.Scene.MoveOn()
	case frugal.WordChosen:
		scene.Set(v.Scene, &v.chosen, &e)
	case frugal.RivalsDismissed:
		scene.Set(v.Scene, v, view{View: v.View})
	default:
		v.View.Apply(e)
	}
}

func (v *view) Automaton() scene.Automaton {
	if v.rivals.Total == 0 {
		return v.View.Automaton()
	}
	leader := v.rivals.Leading[0]
	a := scene.FromDFA(leader.DFA)
	a.Kind, a.Title, a.Detail = scene.Guessed, "Leading rival", narrate.Percent(leader.Odds)
	return a
}

func (v *view) Guide() ([]scene.OutlineLine, []scene.Term) {
	if v.Begun() {
		return v.View.Guide()
	}
	outline := []scene.OutlineLine{
		narrate.Init.Does("expect a simple language"),
		weigh.Does("find rivals that fit"),
		choose.Does("ask what splits them best"),
		narrate.Propose.Does("or propose the leader"),
		narrate.End.Does("stop when it is accepted"),
	}
	return outline, []scene.Term{{"Rivals", "are automata that fit every answer. " +
		"Their odds favour the small and the regular, as languages that people think of tend to be."}}
}

func (v *view) Explain(event learner.Event) (a scene.Account) {
	if v.Begun() {
		return v.View.Explain(event)
	}
	say := narrate.Say
	switch e := event.(type) {
	case learner.Asking:
		a.Procedure, a.Text = choose, v.split()
	case learner.Hypothesis:
		a.Text = say("The leading rival, with {}, becomes the hypothesis.", narrate.Counted(e.DFA.Len(), "state"))
	case frugal.RivalsWeighed:
		count, leader := narrate.Counted(e.Total, "rival"), e.Leading[0]
		a.Procedure, a.Caption = weigh, say("A fresh search finds {} for the answers so far.", count)
		a.Text = say("Of all automata that fit every answer, the search keeps a sample of {}, "+
			"weighted by how simple they are. "+
			"The leader has {} and odds of {}.", count, narrate.Counted(leader.DFA.Len(), "state"), odds(leader.Odds))
	case frugal.WordChosen:
		a.Procedure, a.Word, a.Weight = choose, e.Word.Concat(nil), scene.Routine
		a.Caption, a.Text = say("The word  {}  splits the rivals best.", v.Whole(e.Word)), v.split()
	case frugal.ProposalChosen:
		a.Caption = say("It is time to propose the leading rival.")
		a.Text = say([...]string{
			rivals.NoWordSplits:      "The rivals agree on every word tried",
			rivals.LeaderIsLikely:    "No word would tell much more",
			rivals.ProposalTellsMore: "Even a counterexample would be worth more than another word",
			rivals.NeedsExample:      "A counterexample to the empty language is an example",
			rivals.WordsAreSkipped:   "The latest words were all skipped",
		}[e.Reason]+", so the leader is proposed. Its odds are {}.", odds(e.Odds))
	case frugal.RivalsDismissed:
		a.Procedure = narrate.Init
		a.Text = say([...]string{
			frugal.RivalsTooLarge:   "No small automaton fits the answers",
			frugal.TooManyRefusals:  "Too many proposals were wrong",
			frugal.TooManyQuestions: "The rivals have not settled",
			frugal.TooManyLetters:   "The alphabet is too large to guess over",
		}[e.Reason] + ", so the discrimination tree takes over. It keeps every answer and is sure to finish.")
	}
	return a
}

func odds(share float64) draw.Span { return narrate.Strong(narrate.Percent(share)) }

func (v *view) split() draw.Line {
	return narrate.Say("Of the words tried, {} splits the rivals best: {} of their weight says {} and {} says {}. "+
		"Either answer rules many out.", v.Name(v.chosen.Word),
		odds(v.chosen.InOdds), narrate.Label(true), odds(1-v.chosen.InOdds), narrate.Label(false))
}

func brief(n scene.Notation, event learner.Event) draw.Line {
	if _, dismissed := event.(frugal.RivalsDismissed); dismissed {
		return narrate.Say("The discrimination tree took over from the rivals.")
	}
	return tree.Brief(n, event)
}
