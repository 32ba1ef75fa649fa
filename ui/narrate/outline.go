package narrate

import (
	"cmp"
	"strings"

	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// The procedures that learners share.
const (
	Init       scene.Procedure = "INIT"
	Propose    scene.Procedure = "PROPOSE"
	Bisect     scene.Procedure = "BISECT"
	End        scene.Procedure = "RESULT"
	Teacher    scene.Procedure = "TEACHER"
	Correction scene.Procedure = "CORRECTION"
)

// Algorithm names the learner of a set-up.
func Algorithm(setup regular.Setup) string { return setup.Learner().Title }

// sources explains the paper's notation for what a learner that can do with anything is given, as in ⟨EQ,MQ⟩.
func sources(setup regular.Setup) scene.Term {
	allowed, sample := setup.Queries.Allowed(), setup.Sample
	var labels, meanings []string
	add := func(used bool, label, meaning string) {
		if used {
			labels, meanings = append(labels, label), append(meanings, meaning)
		}
	}
	add(allowed.Equivalence, "EQ", "proposals")
	add(allowed.Membership, "MQ", "questions about words")
	add(len(sample.Positive) > 0, "X+", "positive examples")
	add(len(sample.Negative) > 0, "X−", "negative examples")
	listed := cmp.Or(And(meanings), "nothing")
	return scene.Term{"⟨" + strings.Join(labels, ",") + "⟩", "is the paper's name for learning from " + listed + "."}
}

// Glossary explains the terms on the screen of a scene's learner.
func Glossary(s *scene.Scene) []draw.Line {
	_, own := s.View.Guide()
	terms := append([]scene.Term{
		{s.Word(nil), "is the empty word, which has no letters. A dot, as in ab·a, only shows where two parts join."},
		{"The automaton", "starts at the small arrow and follows one edge for each letter. " +
			"It accepts a word that ends in a state with a double border."},
	}, own...)
	if s.Setup.Mealy() {
		terms[1] = scene.Term{"The machine", "starts at the small arrow and follows one edge for each input. " +
			"An edge in/out reads in and puts out out, or nothing if that is ε. " +
			"A long output goes by its number, as in #3."}
	}
	if s.Setup.Queries == regular.Both {
		terms = append(terms, scene.Term{
			"A counterexample", "is any word that a proposal gets wrong. Short ones save questions.",
		})
	}
	if s.Setup.Learner().Needs == learner.AnySources && !s.Book.IsTextbook() {
		terms = append(terms, sources(s.Setup))
	}
	lines := []draw.Line{Plan(s.Setup), nil}
	for _, term := range terms {
		lines = append(lines, Say("{} {}", Strong(s.Book.Reword(term[0])), Plain(term[1])))
	}
	return s.Book.Lines(lines)
}
