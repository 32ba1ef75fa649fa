package narrate

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
)

// fewQuestions explains the events of the tree and frugal learners.
func (v voice) fewQuestions() Account {
	switch e := v.Step.Event.(type) {
	case learner.SiftBegun:
		switch {
		case e.From == automata.NoState:
			return Account{Sift, Say("The start state is where {} comes to rest in the tree.", v.word(e.Word))}
		case e.Node != learner.TreeRoot:
			return Account{Sift, Say("The move of {} on {} led to the leaf that was split, so {} must sift further down.", state(e.From), v.letter(e.Letter), v.word(e.Word))}
		}
		return Account{Sift, Say("Where does {} go on {}? The word {} sifts down the tree to find its state.", state(e.From), v.letter(e.Letter), v.word(e.Word))}
	case learner.Descended:
		return Account{Sift, Say("{} is {}, so {} takes that branch.", v.joined(e.Word, v.Tree.Nodes[e.Parent].Suffix), Label(e.In), v.word(e.Word))}
	case learner.LeafAdded:
		return Account{Sift, Say("No state so far is {}, so {} gets a leaf of its own: the new state {}.", Label(e.In), v.word(e.Access), state(e.State))}
	case learner.Sifted:
		if e.From == automata.NoState {
			return Account{Sift, Say("{} has reached its leaf: the start state is {}.", v.word(e.Word), state(e.To))}
		}
		return Account{Sift, Say("{} has reached a leaf, so {} goes to {} on {}.", v.word(e.Word), state(e.From), state(e.To), v.letter(e.Letter))}
	case learner.LeafSplit:
		return Account{Split, Say("The suffix {} tells {} from {}, which shared the leaf {}. The leaf becomes that test, and {} the new state {}.",
			v.word(e.Suffix), v.word(e.New.Access), v.word(e.Old.Access), state(e.Old.State), v.word(e.New.Access), state(e.New.State))}
	case learner.RivalsWeighed:
		return Account{Weigh, Say("Of all automata that fit every answer, the search keeps a sample of {}, weighted by how simple they are. The leader has {} and odds of {}.",
			count(e.Total, "rival"), count(e.Leading[0].DFA.Len(), "state"), Strong(Percent(e.Leading[0].Odds)))}
	case learner.WordChosen:
		return Account{Choose, v.split()}
	case learner.ProposalChosen:
		reason := [...]string{
			learner.NoWordSplits:      "The rivals agree on every word tried",
			learner.LeaderIsLikely:    "No word would tell much more",
			learner.ProposalTellsMore: "Even a counterexample would be worth more than another word",
		}[e.Reason]
		return Account{Propose, Say("{}, so the leader is proposed. Its odds are {}.", Plain(reason), Strong(Percent(e.Odds)))}
	case learner.RivalsDismissed:
		reason := [...]string{
			learner.RivalsTooLarge:   "No small automaton fits the answers",
			learner.TooManyRefusals:  "Too many proposals were wrong",
			learner.TooManyQuestions: "The rivals have not settled",
			learner.TooManyLetters:   "The alphabet is too large to guess over",
		}[e.Reason]
		return Account{Init, Say("{}, so the discrimination tree takes over. It keeps every answer and is sure to finish.", Plain(reason))}
	}
	return Account{}
}

func (v voice) split() draw.Line {
	if v.Rivals == nil || v.Rivals.Word == nil {
		return Say("This word tells the rivals apart.")
	}
	chosen := v.Rivals.Word
	return Say("Of the words tried, {} splits the rivals best: {} of their weight says {} and {} says {}. Either answer rules many out.",
		v.word(chosen.Word), Strong(Percent(chosen.InOdds)), Label(true), Strong(Percent(1-chosen.InOdds)), Label(false))
}
