// Package edsm shows states being merged by evidence.
package edsm

import (
	"fmt"

	"pupil/learner"
	"pupil/learner/edsm"
	"pupil/learner/merge"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/views/merging"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: edsm.Algorithm, Brief: merging.Brief,
	NewView: func(s *scene.Scene) scene.View { return &view{View: merging.New(s)} },
	Plan: func(s regular.Setup) string {
		if s.CheckPicking() != nil { // too large for a class, so the evidence may come from paths
			return "States are merged by the evidence in the examples. The result fits them; each merge is a guess."
		}
		return "States are merged, always the pair that most examples support. The result fits the examples; " +
			"each merge is a guess."
	},
	About: scene.About{
		Offered: "State merging by evidence, from examples alone.",
		Compared: "EDSM merges the pair that most examples support. " +
			"It suits large random samples; this one is built for RPNI's order, and promises it nothing.",
	},
}

const score, promote scene.Procedure = "SCORE", "PROMOTE"

type view struct {
	*merging.View
	best    []edsm.Score // behind the present choice
	byPaths bool
}

func (v *view) Apply(event learner.Event) {
	v.View.Apply(event)
	switch e := event.(type) {
	case edsm.Scored:
		v.best = e.Best
	case edsm.ByPaths:
		v.byPaths = true
	case merge.Promoted, merge.Picked, merging.Choosing:
		v.best = nil
	}
}

func (v *view) Automaton() scene.Automaton {
	if _, scored := v.Scene.Step.Event.(edsm.Scored); scored {
		return v.Lighting(draw.Lit, v.best[0].Red, v.best[0].Blue)
	}
	return v.View.Automaton()
}

func (v *view) Guide() ([]scene.OutlineLine, []scene.Term) {
	fits, left := "no merge fits? make it RED", "stop when no BLUE is left"
	if v.byPaths {
		fits, left = "no merge saves? make it RED", "stop when X+ keeps to RED"
	}
	return []scene.OutlineLine{
		narrate.Init.Does("build the prefix tree"),
		promote.Does(fits),
		score.Does("else rank the merges"),
		merging.RecMerge.Does("fold the best one in").Within(),
		narrate.End.Does(left),
	}, v.Terms()
}

func (v *view) Explain(event learner.Event) scene.Account {
	a := v.View.Explain(event)
	switch e := event.(type) {
	case edsm.Scored:
		blue, red := v.WordOf(e.Best[0].Blue), v.WordOf(e.Best[0].Red)
		pairs := narrate.Counted(e.Best[0].Pairs, "pair")
		a.Procedure, a.Weight = score, scene.Illustrated
		a.Caption = narrate.Say("Merging  {}  into  {}  has the most evidence.", v.Whole(blue), v.Whole(red))
		a.Text = narrate.Say("Of {}, merging {} into {} has most evidence: it joins {} of words with equal labels.",
			narrate.Counted(e.Total, "possible merge"), v.Name(blue), v.Name(red), pairs)
		if e.Stale {
			a.Text = narrate.Say("Merging {} into {} leads: it joins {} of words with equal labels. "+
				"Not all other merges were counted again since the last one.",
				v.Name(blue), v.Name(red), pairs)
		}
	case merge.Kept:
		if v.Pick != nil && v.Pick.Own.Red != nil && !v.Pick.IsOwn {
			a.Text = narrate.Then(a.Text, narrate.Say("That joins {} of equal labels, and this one {}.",
				narrate.Counted(v.Pick.Own.Pairs, "pair"), narrate.Number(v.Pick.Pairs)))
		}
	case merge.Promoted:
		a.Procedure = promote
	}
	if v.byPaths {
		v.explainPaths(event, &a)
	}
	return a
}

// explainPaths rewords the steps that differ when the evidence comes from paths.
func (v *view) explainPaths(event learner.Event, a *scene.Account) {
	switch e := event.(type) {
	case edsm.ByPaths:
		a.Procedure, a.Weight = narrate.Init, scene.Milestone
		a.Caption = narrate.Say("The paths of the positive examples will be the evidence.")
		a.Text = narrate.Say("Merging states whose positive examples go on alike takes {} here, "+
			"fewer than going by labels. "+
			"So evidence is the bits saved in describing those examples.", narrate.Counted(e.Moves, "round"))
	case edsm.Scored:
		best := e.Best[0]
		a.Text = narrate.Say("Of the BLUE states, {} has the most positive examples. "+
			"Merging it into {} shortens their description most: by about {}.",
			v.Name(v.WordOf(best.Blue)), v.Name(v.WordOf(best.Red)), narrate.Counted(best.Evidence, "bit"))
	case merge.Promoted:
		a.Text = narrate.Say("Each merge of {} accepts a negative example or saves no bits, "+
			"so it turns RED: a state of the result.", v.Name(e.Word))
	case learner.Hypothesis:
		a.Text = narrate.Say("No positive example enters a BLUE state. " +
			"With a sink for those states and any missing move, this is the result.")
	}
}

// Work shows the merges that the learner chooses among.
func (v *view) Work(scene.Look) scene.Work {
	ranking := document.Ranking{Head: document.Heads("merge", "evidence"), Score: 1}
	style, footer := draw.Lit, ""
	if v.byPaths {
		footer = "in bits saved"
	}
	for _, m := range v.best {
		pair := draw.Text(v.NodeName(m.Blue), draw.Blue).Add(" into ", draw.Faint).Add(v.NodeName(m.Red), draw.Red)
		cells := []draw.Line{pair, draw.Text(fmt.Sprint(m.Evidence), draw.Strong)}
		if m.Stale {
			cells[1], footer = draw.Text(fmt.Sprint("~", m.Evidence), draw.Faint), "~ = an earlier count"
		}
		share := float64(m.Evidence) / float64(max(v.best[0].Evidence, 1))
		ranking.Rows, style = append(ranking.Rows, document.Rank{Cells: cells, Share: share, Style: style}), draw.Accent
	}
	p := document.Titled("Evidence for merges", ranking).Footed(footer)
	switch {
	case v.byPaths && v.best == nil:
		p.Blocks[0] = document.Faint("The merges of the busiest BLUE state are ranked here, " +
			"by the bits that they save.")
	case v.best == nil:
		p.Blocks[0] = document.Faint("Once every BLUE state has a merge that the examples allow, " +
			"those merges are ranked here.")
	}
	return scene.Work{Panel: p}
}
