package learner

import "pupil/automata"

// TreeBuilt reports the prefix tree of the positive words. Its nodes are
// numbered in the order of their words, so ε is node 0, which starts RED. The
// other merging events name nodes by these numbers, and a node that survives a
// fold keeps its number.
type TreeBuilt struct {
	Parent    []automata.State  // by node; NoState for the root
	Letter    []automata.Letter // by node: the letter from its parent
	Accepting []bool            // by node
	// Rejecting is nil for RPNI. EDSM counts negative words as evidence, so its
	// tree holds them too, and Rejecting marks where they end.
	Rejecting []bool
}

// MergeTried reports that the edge into Blue now points at Red, on trial.
// Folded events follow, then MergeKept or MergeRefused.
type MergeTried struct {
	Blue, Red automata.State
	// BlueWord and RedWord name the two states. After earlier folds a state's
	// name can be the word of any node that was folded into it.
	BlueWord, RedWord automata.Word
}

// Folded reports that From was folded into Into, which accepts if either did
// and adopts each edge of From whose letter it lacked at that moment. The
// first pair of a merge is its Blue and Red.
type Folded struct {
	From, Into automata.State
	Adopted    []Edge // the edges that Into gains
}

// An Edge is a move of the automaton under merging.
type Edge struct {
	Letter automata.Letter
	To     automata.State
}

// MergeKept reports that the trial stands.
type MergeKept struct{ Blue, Red automata.State }

// MergeRefused reports that the fully folded trial accepts Witness, the least
// negative word that it does, and is taken back. In a tree of thousands of
// nodes, RPNI reports only the merges that stand, and no columns.
type MergeRefused struct {
	Blue, Red automata.State
	Witness   automata.Word
}

// MergesScored reports the evidence for the merges that EDSM chooses among,
// best first. Only the leading few of Total candidates are listed.
type MergesScored struct {
	Best  []MergeScore
	Total int
}

// A MergeScore counts the pairs of equally labelled words that a merge joins.
// Evidence, by which merges are ranked, is less than Pairs if most of those
// words go on with the same letter.
type MergeScore struct {
	Blue, Red       automata.State
	Evidence, Pairs int
}

func (TreeBuilt) event()    {}
func (MergeTried) event()   {}
func (Folded) event()       {}
func (MergeKept) event()    {}
func (MergeRefused) event() {}
func (MergesScored) event() {}
