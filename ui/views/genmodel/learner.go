// Package genmodel shows GENMODEL and its special case L*: an observation table
// that questions fill or, if none may be asked, that is read off merged states.
package genmodel

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/learner/observation"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
	"pupil/ui/views/merging"
	"pupil/ui/views/rpni"
)

// Learner is GENMODEL's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: genmodel.Algorithm, NewView: newView, Plan: plan, Brief: brief, Tabular: true,
	About: scene.About{
		Offered: "Kasprzik's GENMODEL: " +
			"an observation table as in L*, or state merging as in RPNI if nothing may be asked.",
		Compared: "GENMODEL fills the same table as L*, but draws just one new column from a counterexample, " +
			"and keeps one RED row for each state.",
	},
	AboutMethod: map[learner.Method]scene.About{
		genmodel.Minimize: {Offered: "Shorten the counterexample and add one column (the paper's method c).",
			Compared: "The paper's method c shortens a counterexample until one suffix tells two rows apart. " +
				"Only that suffix becomes a column."},
		genmodel.Prefixes: {Offered: "Make each prefix RED, as Angluin does (method a).",
			Compared: "Angluin's method a: every prefix of a counterexample becomes a RED row, " +
				"even one that repeats a known state. This is L*."},
		genmodel.Suffixes: {Offered: "Add each suffix as a column (method b1).",
			Compared: "Method b1: every suffix of a counterexample becomes a column. " +
				"Wide tables cost questions, but may save proposals."},
		genmodel.Tail: {Offered: "Add each suffix of what follows its BLUE prefix (method b2).",
			Compared: "Method b2: like b1, " +
				"but without the start of the counterexample that the table already has as a row."},
		genmodel.Binary: {Offered: "Find one column by binary search, as Rivest and Schapire do.",
			Compared: "Rivest and Schapire find the one suffix that matters by binary search, " +
				"which pays most when counterexamples are long."},
	},
}

// LStar is the entry of Angluin's L*.
var LStar = &scene.Learner{
	Algorithm: genmodel.LStar, NewView: newView, Plan: plan, Brief: brief, Tabular: true, Book: terms.Angluin,
	About: scene.About{
		Offered: "Angluin's original L*: each prefix of a counterexample becomes a row.",
		Compared: "Angluin's L* fills a table, and makes a row of every prefix of a counterexample. " +
			"Each new row costs a question in each column.",
	},
}

func newView(s *scene.Scene) scene.View {
	if s.Setup.Merges() {
		return &merged{View: rpni.New(s), columns: []automata.Word{{}}}
	}
	return &view{Notation: s.Notation, scene: s, parts: partsIn[s.Book], table: newTable(s)}
}

func plan(setup regular.Setup) string {
	const standIn = "The examples stand in for proposals. The result is exact if "
	positive, negative := len(setup.Sample.Positive) > 0, len(setup.Sample.Negative) > 0
	switch {
	case setup.Queries == regular.Both:
		return "Questions about words fill a table, and each closed table is proposed."
	case setup.Merges():
		return rpni.Plan(setup)
	case positive && negative:
		return standIn + "the positive ones are representative or the negative ones separative."
	case positive:
		return standIn + "they are representative: they use every move and accepting state."
	case negative:
		return standIn + "they are separative: their suffixes tell all states apart."
	}
	return "With questions about words alone, nothing can reveal a mistake: the result has at most 2 states."
}

func brief(n scene.Notation, event learner.Event) draw.Line {
	switch e := event.(type) {
	case observation.Promoted:
		if e.Reason == observation.IsPrefix {
			return narrate.Say("The prefix {} turned RED.", n.Name(e.Word))
		}
		return narrate.Say("Not closed: row {} is new, so it turned RED as a state.", n.Name(e.Word))
	case observation.InconsistencyFound:
		return narrate.Say("Not consistent: rows {} and {} are equal, but {} and {} differ.",
			n.Name(e.Row), n.Name(e.Other), n.Name(e.Row.Extend(e.Letter)), n.Name(e.Other.Extend(e.Letter)))
	case observation.ColumnAdded:
		if e.Separates {
			return narrate.Say("New column {} tells {} from {}.", n.Name(e.Suffix), n.Name(e.Row), n.Name(e.From))
		}
		return narrate.Say("New column {}.", n.Name(e.Suffix))
	}
	return merging.Brief(n, event)
}
