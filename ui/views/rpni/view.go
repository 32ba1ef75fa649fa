// Package rpni shows RPNI as a textbook does: the two samples, and a prefix tree whose states are merged.
package rpni

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/learner/rpni"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/views/merging"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: rpni.Algorithm, Plan: Plan, Brief: merging.Brief, Recounted: true, Wide: true,
	NewView: func(s *scene.Scene) scene.View { return New(s) },
	About: scene.About{
		Offered: "Oncina and García's RPNI: state merging from examples alone, the shortest word first.",
		Compared: "RPNI asks nothing: it merges the states of a characteristic sample. " +
			"The work falls to whoever picks the examples, and must know the target.",
	},
}

// Plan says what RPNI will make of a sample.
func Plan(setup regular.Setup) string {
	switch {
	case len(setup.Sample.Positive) == 0:
		return "With no positive example and no questions about words, the only sensible guess is the empty language."
	case len(setup.Sample.Negative) == 0:
		return "With no negative example every merge succeeds, so the result is every word over the letters used."
	}
	return "RPNI merges the states of the prefix tree, unless a negative example forbids it. " +
		"The result is exact if the sample shows every move and forbids every wrong merge: if it is characteristic."
}

// The procedures, as de la Higuera has them.
const (
	Build, Choose, Merge      scene.Procedure = "BUILD-PTA", "CHOOSE", "MERGE"
	Fold, Compatible, Promote scene.Procedure = "FOLD", "COMPATIBLE", "PROMOTE"
)

// A View is the scene.View of RPNI.
type View struct{ *merging.View }

// New returns the view before the prefix tree is built.
func New(s *scene.Scene) *View { return &View{merging.New(s)} }

// Guide implements scene.View.
func (v *View) Guide() ([]scene.OutlineLine, []scene.Term) {
	return []scene.OutlineLine{
		Build.Does("the prefix tree of X+"),
		Choose.Does("least BLUE, with each RED:"),
		Merge.Does("bend its edge over").Within(),
		Fold.Does("what hangs below it").Within(),
		Compatible.Does("keep it unless X− objects").Within(),
		Promote.Does("none fits? make it RED"),
		narrate.End.Does("stop when no BLUE is left"),
	}, v.Terms()
}

// Explain implements scene.View.
func (v *View) Explain(event learner.Event) scene.Account {
	a := v.View.Explain(event)
	switch e := event.(type) {
	case learner.Finished:
		a.Text = narrate.Then(narrate.Verdict(v.Scene.Setup, e), v.renaming(e.DFA))
	case learner.Started:
		a.Procedure = Build
	case merge.TreeBuilt:
		a.Procedure = Build
		if v.Abridged() {
			a.Text = narrate.Say("The prefix tree has more than {}, so only the merges that stand are shown, "+
				"and none that is refused.", narrate.Counted(rpni.MaxDetailed, "state"))
		}
	case merge.Picked, merging.Choosing:
		a.Procedure = Choose
	case merge.Tried:
		a.Procedure = Merge
	case merge.Folded:
		a.Procedure = Fold
	case merge.Kept, merge.Refused:
		a.Procedure = Compatible
	case merge.Promoted:
		a.Procedure = Promote
	}
	return a
}

// renaming says which RED word each state of a small result stands for.
func (v *View) renaming(result *automata.DFA) (text draw.Line) {
	const few = 6
	red, blue := v.Rows()
	if len(blue) > 0 || len(red) > few || len(red) == 0 {
		return nil
	}
	for q := range automata.State(result.Len()) {
		i := slices.IndexFunc(red, func(w automata.Word) bool { return result.Run(result.Start, w) == q })
		name := narrate.Plain("a sink for the missing moves")
		if i >= 0 {
			name = v.Name(red[i])
		}
		text = append(text, narrate.Say(", {} is {}", narrate.State(q), name)...)
	}
	return text[1:].Add(".", draw.Plain)
}

// Abridged reports whether the tree is so large that refused merges are left out.
func (v *View) Abridged() bool { return v.Built() > rpni.MaxDetailed }

// Abridgement says so in a footer.
const Abridgement = "refusals are left out"

// Work shows the samples, with the example that refuses a merge lit.
func (v *View) Work(look scene.Look) scene.Work {
	const both = 5 // lines for the colours too
	p := document.Titled("Examples", document.Fitted(func(width, height int) []document.Block {
		limit := width * height / 2
		sets := v.Samples(look.Subject, limit)
		if look.Lines >= both {
			sets = append(sets, v.Colours(look.Subject, limit)...)
		}
		return []document.Block{document.Sets{Sets: sets, Spaced: v.Alphabet.Spaced()}}
	}))
	switch {
	case v.Abridged():
		p = p.Footed(Abridgement)
	case look.Lines >= both:
		p.Title[0].Text = "Examples and states"
	case look.Lines > 0 && v.Built() > 0:
		const few = 3
		colours := v.Colours(look.Subject, few)
		p.Footer, p.FooterRest = footnote(colours[0]), append(draw.Text(" · ", draw.Faint), footnote(colours[1])...)
	}
	return scene.Work{Panel: p}
}

func footnote(set document.Set) draw.Line {
	line := draw.Line{set.Label}
	for i := range set.Listed {
		line = append(line.Add(" ", draw.Plain), set.Word(i))
	}
	if set.Size > set.Listed {
		return line.Add(" …", draw.Faint)
	}
	return line
}

// Sets implements scene.SetsView.
func (v *View) Sets(lit scene.Subject, limit, _ int) []document.Set {
	return v.Colours(lit, limit)
}
