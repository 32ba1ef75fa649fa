// Package ttt shows a discrimination tree whose temporary suffixes are replaced by short final ones.
package ttt

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/tree"
	"pupil/learner/ttt"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	treeview "pupil/ui/views/tree"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: ttt.Algorithm, Brief: brief,
	NewView: func(s *scene.Scene) scene.View { return view{treeview.New(s)} },
	Plan: func(regular.Setup) string {
		return "Words are sorted into states by a tree of test suffixes, which are kept short."
	},
	About: scene.About{
		Offered: "Isberner, Howar and Steffen's TTT: the tree, with its suffixes kept short.",
		Compared: "TTT is the tree learner, but soon replaces each suffix cut from a counterexample by a short one. " +
			"So the words that it asks stay short.",
	},
}

const finalise, stabilise scene.Procedure = "FINALISE", "STABILISE"

type view struct{ *treeview.View }

func (v view) Apply(event learner.Event) {
	v.View.Apply(event)
	switch e := event.(type) {
	case tree.LeafSplit:
		scene.Set(v.Scene, &v.Nodes[e.Node].Temporary, true)
	case ttt.Unstable:
		v.Rest(e.Fork)
	case ttt.SplitterFound:
		v.Rest(e.Block)
	case ttt.Finalised:
		scene.Set(v.Scene, &v.Nodes, append(v.Nodes, e.Added...))
		scene.Set(v.Scene, &v.Nodes[e.Block], e.Now)
	}
}

func (v view) Work(look scene.Look) scene.Work {
	work := v.View.Work(look)
	switch e := v.Scene.Step.Event.(type) {
	case ttt.Unstable:
		work.Blocks = v.Panel(draw.Lit, e.Fork).Blocks
	case ttt.SplitterFound:
		work.Blocks = v.Panel(draw.Lit, e.Block, e.Fork).Blocks
	case ttt.Finalised:
		work.Blocks = v.Panel(draw.Fresh, e.Block).Blocks
	}
	return work
}

func (v view) Guide() ([]scene.OutlineLine, []scene.Term) {
	outline, terms := v.View.Guide()
	split := slices.IndexFunc(outline, func(l scene.OutlineLine) bool { return l.Procedure == treeview.Split })
	outline = slices.Replace(outline, split, split+1,
		treeview.Split.Does("add a temporary test").Within(),
		finalise.Does("swap it for a short one"),
		stabilise.Does("none yet? bisect again").Within())
	return outline, append(terms,
		scene.Term{"temp", "marks a suffix that was cut from a counterexample, and may be long. " +
			"Words wait above it until it is replaced by a final suffix: " +
			"one letter followed by an earlier final suffix."},
		scene.Term{"A block", "is the states that only temporary suffixes tell apart."})
}

func (v view) Explain(event learner.Event) scene.Account {
	a, say := v.View.Explain(event), narrate.Say
	switch e := event.(type) {
	case tree.LeafSplit:
		a.Text = narrate.Then(a.Text, say("That test is only temporary."))
	case tree.SiftBegun:
		if e.Node != tree.Root {
			a.Text = v.resifting(e)
		}
	case tree.Sifted:
		if e.To == automata.NoState {
			a.Caption = say("The word  {}  waits at a temporary test.", v.Whole(e.Word))
			a.Text = say("The suffix {} is temporary and may soon be replaced, so {} is not asked about it yet.",
				v.suffix(e.Node), v.Name(e.Word))
		}
	case ttt.SplitterFound:
		return v.splitter(e)
	case ttt.Finalised:
		a.Procedure, a.Weight, a.Text = finalise, scene.Illustrated, v.finalised(e)
	case ttt.Unstable:
		a.Procedure, a.Word = stabilise, e.Word
		a.Caption = say("The temporary suffix  {}  cannot be replaced yet.", v.Whole(v.Nodes[e.Fork].Suffix.Word))
		a.Text = say("On each letter the states below {} go to one block, so the automaton treats them alike. "+
			"The answers do not: it must be wrong about {}, whose moves are now sifted to their leaves.",
			v.suffix(e.Fork), v.Name(e.Word))
	case learner.CounterexampleFound:
		if v.Scene.Automaton().Kind == scene.Partial {
			a.Procedure = stabilise
		}
	}
	return a
}

func (v view) suffix(n tree.Node) draw.Span { return v.Name(v.Nodes[n].Suffix.Word) }

func (v view) resifting(e tree.SiftBegun) draw.Line {
	pattern := "The move of {} on {} led into the block, so {} sifts on from its final suffix {}."
	if v.Nodes[e.Node].Temporary {
		pattern = "The counterexample takes the move of {} on {}, so {} can wait no longer, and is asked about {}."
	}
	return narrate.Say(pattern, narrate.State(e.From), v.Letter(e.Letter), v.Name(e.Word), v.suffix(e.Node))
}

func (v view) splitter(e ttt.SplitterFound) (a scene.Account) {
	out, in := narrate.State(e.Sides[0].State), narrate.State(e.Sides[1].State)
	if e.Fork == ttt.ByOutput {
		a.Procedure = finalise
		a.Caption = narrate.Say("{} and {} give different outputs on  {}", in, out, v.Letter(e.Letter))
		a.Text = narrate.Say("So that input alone tells the two apart, and can take the place of {}.",
			v.suffix(e.Block))
		return a
	}
	letter, final := automata.Word{e.Letter}, v.Nodes[e.Fork].Suffix.Word
	a.Procedure, a.Word = finalise, v.States[e.Sides[1].State].Word.Extend(e.Letter)
	a.Caption = narrate.Say("The letter  {}  sends {} and {} to different sides of a final test.",
		v.Whole(letter), in, out)
	a.Text = narrate.Say("On {}, {} goes to the {} side of the final test {}, and {} to its {} side. "+
		"So the suffix {} tells the two apart, and can take the place of {}.",
		v.Name(letter), in, narrate.Answer(e.Sides[1].Label), v.Name(final), out, narrate.Answer(e.Sides[0].Label),
		v.Joined(letter, final), v.suffix(e.Block))
	return a
}

func (v view) finalised(e ttt.Finalised) draw.Line {
	now := e.Now.Suffix.Word
	text := narrate.Say("{} is one letter and a final suffix, so it is final too, with {} in place of {}.",
		v.Joined(now[:1], now[1:]), narrate.Counted(len(now), "letter"), narrate.Number(len(e.Was)))
	if slices.Equal(now, e.Was) {
		text = narrate.Say("{} is itself one letter and a final suffix, so it stays.", v.Joined(now[:1], now[1:]))
	}
	if len(now) == 1 && v.Scene.Setup.Mealy() {
		text = narrate.Say("{} is one input, so it is final.", v.Name(now))
	}
	if slices.ContainsFunc(e.Added, func(below tree.Vertex) bool { return below.Temporary }) {
		return narrate.Then(text, narrate.Say("States that it leaves together keep their temporary tests."))
	}
	return text
}

func brief(n scene.Notation, event learner.Event) draw.Line {
	e, ok := event.(ttt.Finalised)
	if !ok {
		return treeview.Brief(n, event)
	}
	was, now := n.Name(e.Was), n.Name(e.Now.Suffix.Word)
	switch {
	case slices.Equal(e.Was, e.Now.Suffix.Word):
		return narrate.Say("The suffix {} became final.", now)
	case len(e.Now.Suffix.Word) < len(e.Was):
		return narrate.Say("The temporary suffix {} gave way to the shorter {}.", was, now)
	}
	return narrate.Say("The temporary suffix {} gave way to the final {}.", was, now)
}
