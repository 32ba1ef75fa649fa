// Package tree shows the learner that keeps a discrimination tree. The views of
// learners that build on that one build on this.
package tree

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/learner/tree"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: tree.Algorithm, NewView: func(s *scene.Scene) scene.View { return New(s) }, Brief: Brief,
	Plan: func(regular.Setup) string { return "Words are sorted into states by a tree of test suffixes." },
	About: scene.About{
		Offered: "A discrimination tree in place of the table. It asks fewer questions.",
		Compared: "A tree of test suffixes replaces the table, " +
			"so a word is asked only what it takes to find its state. That can cost more proposals.",
	},
}

// Its own procedures.
const Sift, Split scene.Procedure = "SIFT", "SPLIT"

// A View is the discrimination tree, with the moves that sifting has decided.
type View struct {
	scene.Notation
	Scene   *scene.Scene
	Nodes   []tree.Vertex   // by tree.Node
	States  []scene.Example // by state: its access word, and whether it accepts
	next    []automata.State
	outputs []automata.Output // of a Mealy machine
	focus
}

type focus struct {
	sift *tree.Sift // the word on its way down, or the last one
	at   tree.Node
}

// New returns the view of a tree that is only its root.
func New(s *scene.Scene) *View {
	root := tree.Vertex{Suffix: learner.Suffix{Word: tree.RootSuffix(s.Setup.Mealy())}}
	return &View{Notation: s.Notation, Scene: s, Nodes: []tree.Vertex{root}}
}

// Guide implements scene.View.
func (v *View) Guide() ([]scene.OutlineLine, []scene.Term) {
	outline := []scene.OutlineLine{
		narrate.Init.Does("one test: is it in?"),
		Sift.Does("sort each move to a leaf"),
		narrate.Propose.Does("read off and propose"),
		narrate.Bisect.Does("wrong? find the bad move").Within(),
		Split.Does("split the leaf it reached").Within(),
		narrate.End.Does("stop when it is accepted"),
	}
	by := "whether it is in"
	if v.Scene.Setup.Mealy() {
		outline[0].Text, by = "one test: the first input", "its last output"
	}
	return outline, []scene.Term{{"The tree", "has a test suffix at each fork and a state at each leaf. " +
		"A word goes down by " + by + " when followed by each suffix."}}
}

// Explain implements scene.View.
func (v *View) Explain(event learner.Event) (a scene.Account) {
	say, state := narrate.Say, narrate.State
	switch e := event.(type) {
	case learner.Asking:
		return v.question(e.Query)
	case learner.Hypothesis:
		a.Text = say("Every move has reached a leaf. That gives a hypothesis with {}.",
			narrate.Counted(e.DFA.Len(), "state"))
	case tree.SiftBegun:
		a.Procedure, a.Word, a.Weight = Sift, e.Word, scene.Routine
		a.Caption, a.Text = say("Which state does  {}  reach?", v.Whole(e.Word)), v.settingOut(e)
	case tree.Descended:
		a.Procedure, a.Word, a.Weight = Sift, e.Word, scene.Routine
		a.Caption = say("The word  {}  takes the branch for {}.", v.Whole(e.Word), narrate.Answer(e.Label))
		a.Text = say("{} {}, so {} takes that branch.",
			v.Joined(e.Word, v.Nodes[e.Parent].Suffix.Word), narrate.Has(e.Label), v.Name(e.Word))
	case tree.LeafAdded:
		a.Procedure = Sift
		a.Text = say("No state so far {}, so {} gets a leaf of its own: the new state {}.",
			narrate.Has(e.Label), v.Name(e.Access), state(e.State))
	case tree.Sifted:
		a.Procedure, a.Word, a.Caption = Sift, e.Word, say("The word  {}  reaches {}.", v.Whole(e.Word), state(e.To))
		if e.From == automata.NoState {
			a.Text = say("{} has reached its leaf: the start state is {}.", v.Name(e.Word), state(e.To))
		} else {
			a.Text = say("{} has reached a leaf, so {} goes to {} on {}.", v.Name(e.Word), state(e.From), state(e.To),
				narrate.Strong(v.Scene.Class(e.Letter)))
		}
	case tree.LeafSplit:
		fresh := v.Name(e.New.Access)
		a.Procedure, a.Word = Split, e.New.Access
		a.Text = say("The suffix {} tells {} from {}, which shared the leaf {}. The leaf becomes that test, "+
			"and {} the new state {}.",
			v.Name(e.Suffix), fresh, v.Name(e.Old.Access), state(e.Old.State), fresh, state(e.New.State))
	}
	return a
}

func (v *View) question(q learner.Query) (a scene.Account) {
	word, joined := v.Name(q.Prefix()), v.Joined(q.Prefix(), q.Suffix())
	switch q.Purpose {
	case learner.ForSearch:
		a.Text = narrate.Say("With so many states a proposal is dear, "+
			"so the automaton is first tested on words picked at random, now {}.", joined)
	case tree.ForOutput:
		a.Procedure, a.Text = Sift, narrate.Say("Each move has an output, and {} shows this one.", joined)
	case tree.ForSift:
		a.Procedure, a.Weight = Sift, scene.Routine
		a.Text = narrate.Say("The states that {} may reach differ on the suffix {}, "+
			"so {} decides its way down the tree.", word, v.Name(q.Suffix()), joined)
		if len(q.Suffix()) == 0 {
			a.Text = narrate.Say("To find the state of {}, the tree first needs to know whether it is in.", word)
		}
	}
	return a
}

func (v *View) settingOut(e tree.SiftBegun) draw.Line {
	if e.From == automata.NoState {
		return narrate.Say("The start state is where {} comes to rest in the tree.", v.Name(e.Word))
	}
	pattern := "Where does {} go on {}? The word {} sifts down the tree to find its state."
	if e.Node != tree.Root {
		pattern = "The move of {} on {} led to the leaf that was split, so {} must sift further down."
	}
	return narrate.Say(pattern, narrate.State(e.From), narrate.Strong(v.Scene.Class(e.Letter)), v.Name(e.Word))
}

// Brief is that of the Learner.
func Brief(n scene.Notation, event learner.Event) draw.Line {
	switch e := event.(type) {
	case tree.LeafSplit:
		return narrate.Say("The suffix {} tells {} from {}: a new state.", n.Name(e.Suffix), n.Name(e.New.Access),
			n.Name(e.Old.Access))
	case tree.LeafAdded:
		return narrate.Say("{} is the first word that {}: a new state.", n.Name(e.Access), branch(e.Label))
	}
	return nil
}

func branch(label learner.Label) draw.Span {
	span := narrate.Has(label)
	if label.Named() {
		span.Text += " at its fork"
	}
	return span
}
