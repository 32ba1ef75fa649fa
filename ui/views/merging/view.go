// Package merging shows the states of a prefix tree being merged. It is what
// the views of all learners that use package learner/merge share.
package merging

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// RecMerge is the procedure that folds.
const RecMerge scene.Procedure = "RECMERGE"

// Terms explains the sets.
func (v *View) Terms() []scene.Term {
	colours := "states are kept for good. BLUE states hang directly below them and are merged or made RED next."
	if !v.Book.IsTextbook() {
		colours += " WHITE is the rest of the tree."
	}
	return []scene.Term{
		{"X+ and X−", "are the positive and negative examples: words in the language, and words outside it."},
		{"The prefix tree", "has a state for each beginning of an example, and names the state by it."},
		{"RED", colours},
	}
}

// Explain is that of scene.View. It puts all of a merge under RecMerge.
func (v *View) Explain(event learner.Event) (a scene.Account) {
	say := narrate.Say
	node := func(q automata.State) draw.Span { return v.Name(v.WordOf(q)) }
	if v.Trial != nil {
		a.Procedure, a.Rows = RecMerge, []automata.Word{v.Trial.BlueWord, v.Trial.RedWord}
	}
	switch e := event.(type) {
	case merge.TreeBuilt:
		states := narrate.Counted(len(e.Parent), "state")
		a.Procedure, a.Caption = narrate.Init, say("The examples make a prefix tree of {}.", states)
		a.Text = say("The prefix tree has a state for each beginning of a positive example, and accepts just those " +
			"examples. Merging states will generalise.")
		if e.Rejecting != nil {
			a.Text = say("The prefix tree has a state for each prefix of each example, {} in all. "+
				"Positive words end in accepting states, and negative ones in states marked −.", states)
		}
	case merge.Tried:
		blue, red := v.Name(e.BlueWord), v.Name(e.RedWord)
		a.Weight = scene.Routine
		a.Caption = say("Can  {}  and  {}  be one state?", v.Whole(e.BlueWord), v.Whole(e.RedWord))
		a.Text = say("Is {}, which is BLUE (next in line), the same state as {}, which is RED (kept)? "+
			"To find out, the edge into {} is pointed at {}.", blue, red, blue, red)
		if v.Pick != nil {
			a.Text = say("Every edge into {} is pointed at {}. What hangs below {} is folded in next.", blue, red, blue)
		}
	case merge.Folded:
		a.Weight = scene.Routine
		a.Caption = say("Fold  {}  into  {}", v.Whole(v.WordOf(e.From)), v.Whole(v.WordOf(e.Into)))
		a.Text = say("{} is folded into {}, which accepts if either did.", node(e.From), node(e.Into))
		if len(e.Adopted) > 0 {
			letters := narrate.List(len(e.Adopted), func(i int) string { return v.Letter(e.Adopted[i].Letter).Text })
			a.Text = narrate.Then(a.Text, say("{} gains its way out on {}.", node(e.Into), letters))
		}
		a.Text = narrate.Then(a.Text, say("Any part left hanging loose is folded in next."))
	case merge.Kept:
		blue, red := v.Trial.BlueWord, v.Trial.RedWord
		a.Weight, a.Caption = scene.Milestone, say("Yes:  {}  is merged into  {}", v.Whole(blue), v.Whole(red))
		a.Text = say("No negative example is accepted, so the merge of {} into {} stands. That leaves {}.",
			v.Name(blue), v.Name(red), narrate.Counted(v.Size, "state"))
		if v.Pick != nil {
			a.Text = narrate.Then(say("The merge of {} into {} stands, and leaves {}.",
				v.Name(blue), v.Name(red), narrate.Counted(v.Size, "state")), v.comparison())
		}
	case merge.Refused:
		blue, red := v.Trial.BlueWord, v.Trial.RedWord
		a.Word = e.Witness.Concat(nil)
		a.Caption = say("No: merging  {}  into  {}  would accept the negative example  {}",
			v.Whole(blue), v.Whole(red), v.Whole(e.Witness))
		a.Text = say("With {} merged into {} the automaton accepts {}, a negative example. "+
			"So the merge is refused and taken back.", v.Name(blue), v.Name(red), v.Name(e.Witness))
		if v.Pick != nil {
			a.Text = narrate.Then(say("It accepts {}, so the merge of {} into {} is taken back.",
				v.Name(e.Witness), v.Name(blue), v.Name(red)), v.comparison())
		}
	case merge.Picked:
		return v.explainPick(e)
	case Choosing:
		return v.explainChoosing(e)
	case merge.Promoted:
		a.Word, a.Rows = e.Word, []automata.Word{e.Word}
		a.Text = say("No RED state can merge with {}, so it turns RED: a state of the result.", v.Name(e.Word))
	case learner.Hypothesis:
		a.Procedure, a.Weight = narrate.End, scene.Routine // the result follows at once
		a.Text = say("No BLUE state is left. With a sink for any missing move, this is the result.")
	}
	return a
}

// Brief is that of a scene.Learner.
func Brief(n scene.Notation, event learner.Event) draw.Line {
	if e, ok := event.(merge.Promoted); ok {
		return narrate.Say("No merge fits {}, so it turned RED.", n.Name(e.Word))
	}
	return nil
}

// NodeName names a state by its word, or by its number if the word would not fit in a drawing.
func (v *View) NodeName(q automata.State) string {
	const widest = 6
	if name := v.Word(v.WordOf(q)); utf8.RuneCountInString(name) <= widest {
		return name
	}
	return "#" + strconv.Itoa(int(q))
}

// Automaton is that of scene.View.
func (v *View) Automaton() scene.Automaton {
	switch e := v.Scene.Step.Event.(type) {
	case merge.Tried:
		return v.Lighting(draw.Lit, e.Red, e.Blue)
	case merge.Picked:
		return v.Lighting(draw.Lit, e.Red, e.Blue)
	case Choosing:
		if e.First != nil {
			return v.Lighting(draw.Fresh, v.Run(e.First))
		}
	case merge.Folded:
		return v.Lighting(draw.Lit, e.Into)
	case merge.Kept:
		return v.Lighting(draw.Fresh, e.Red)
	}
	return v.Lighting(draw.Lit)
}

// mostShown bounds how much of a large prefix tree is shown.
const mostShown = 120

// Lighting returns the automaton with some nodes lit. It has the least nodes that
// are left, and the pair on trial. A state with an edge to one that is not shown is pending.
func (v *View) Lighting(style draw.Style, lit ...automata.State) scene.Automaton {
	if v.nodes == nil {
		start := v.Scene.Unstarted()
		start.Kind, start.Size, start.Title, start.Detail = scene.Merged, 1, "Prefix tree", "not built yet"
		start.States[0].Name = v.Word(nil)
		return start
	}
	a := scene.Automaton{Kind: scene.Merged, Size: v.Size, Title: "Prefix tree", Detail: narrate.Count(v.Size, "state")}
	a.Alphabet = v.Alphabet
	a.Grow(min(v.Size, mostShown))
	shown := make(map[automata.State]automata.State, min(v.Size, mostShown))
	show := func(q automata.State) {
		if v.nodes[q].gone {
			return
		}
		if _, isShown := shown[q]; !isShown {
			shown[q] = automata.State(len(shown))
			a.Add(v.WordOf(q), v.nodes[q].accepting)
		}
	}
	for q := automata.State(0); int(q) < len(v.nodes) && len(shown) < min(v.Size, mostShown); q++ {
		show(q)
	}
	if v.Trial != nil {
		show(min(v.Trial.Red, v.Trial.Blue))
		show(max(v.Trial.Red, v.Trial.Blue))
	}
	a.Next = slices.Repeat([]automata.State{automata.NoState}, len(shown)*v.Alphabet.Len())
	for q, i := range shown {
		state := &a.States[i]
		state.Name, state.Key = v.NodeName(q), "node "+strconv.Itoa(int(q))
		if v.nodes[q].rejecting {
			state.Name += "−"
		}
		for _, e := range v.nodes[q].edges {
			if to, ok := shown[e.To]; ok {
				a.Next[int(i)*v.Alphabet.Len()+int(e.Letter)] = to
			} else {
				state.Pending = true
			}
		}
	}
	if _, kept := v.verdict.(merge.Kept); kept {
		a.Title = "After the merge"
	} else if v.Trial != nil {
		a.Title = "Merge on trial"
	} else if len(v.Red) > 1 || v.Size < len(v.nodes) {
		a.Title = "Merged so far"
	}
	a.Marks = v.marks(a, shown, style, lit)
	return a
}

func (v *View) marks(
	a scene.Automaton, shown map[automata.State]automata.State, style draw.Style, lit []automata.State,
) diagram.Marks {
	m := scene.NoMarks()
	m.States = make(map[automata.State]draw.Style, len(shown)) // most of which may be RED
	mark := func(style draw.Style, nodes []automata.State) (last automata.State) {
		last = automata.NoState
		for _, node := range nodes {
			if q, ok := shown[node]; ok {
				m.States[q], last = style, q
			}
		}
		return last
	}
	mark(draw.Blue, v.blue())
	mark(draw.Red, v.Red)
	m.Focus = mark(style, lit)
	if v.Trial != nil {
		// The edge that the trial redirects is the last of the BLUE word.
		w := v.Trial.BlueWord
		if path := a.Path(w); len(path) > len(w) {
			m.Moves[diagram.Move{From: path[len(w)-1], Letter: w[len(w)-1]}] = draw.Fresh
		}
	}
	if e, ok := v.Scene.Step.Event.(merge.Folded); ok && m.Focus != automata.NoState {
		for _, edge := range e.Adopted {
			m.Moves[diagram.Move{From: m.Focus, Letter: edge.Letter}] = draw.Fresh
		}
	}
	return m
}

// Rows returns the words of the RED states and of the BLUE ones, each in order.
func (v *View) Rows() (red, blue []automata.Word) {
	return v.redRows.of(v, v.Red), v.blueRows.of(v, v.blue())
}

// A rowList has the words of some states, in order. The folds of a merge mostly leave them as they are.
type rowList struct {
	states []automata.State
	words  []automata.Word
}

func (l *rowList) of(v *View, states []automata.State) []automata.Word {
	if !slices.Equal(states, l.states) {
		l.states, l.words = slices.Clone(states), make([]automata.Word, len(states))
		for i, q := range states {
			l.words[i] = v.WordOf(q)
		}
		slices.SortFunc(l.words, automata.Compare)
	}
	return l.words
}

// Sets implements scene.SetsView. The samples follow the colours, as far as there are lines for them.
func (v *View) Sets(lit scene.Subject, limit, lines int) []document.Set {
	colours, samples := v.Colours(lit, limit), v.Samples(lit, limit)
	slices.Reverse(samples) // the negative words decide
	return slices.Concat(colours, samples[:min(max(lines-len(colours), 0), len(samples))])
}

// Samples returns the first examples that are in and that are out. A lit word that comes later goes first.
func (v *View) Samples(lit scene.Subject, limit int) []document.Set {
	set := func(label string, style draw.Style, words []automata.Word) document.Set {
		const inView = 8
		first := words[:min(limit, len(words))]
		i := -1
		if lit.Word != nil {
			i = slices.IndexFunc(words, func(w automata.Word) bool { return slices.Equal(w, lit.Word) })
		}
		if i >= inView {
			first = slices.Concat(words[i:i+1], first[:min(i, len(first))], first[min(i+1, len(first)):])
		}
		return v.Set(draw.Span{Text: v.Book.Reword(label), Style: style}, first, len(words), lit.Word)
	}
	sample := v.Scene.Setup.Sample
	return []document.Set{
		set("X+", draw.Yes, sample.Positive).Glossed("in"), set("X−", draw.No, sample.Negative).Glossed("out"),
	}
}

// Colours returns the first states of each colour. WHITE is those that are neither RED nor BLUE.
func (v *View) Colours(lit scene.Subject, limit int) []document.Set {
	red, blue := v.Rows()
	set := func(label string, style draw.Style, words []automata.Word) document.Set {
		return v.Set(draw.Span{Text: label, Style: style}, words[:min(limit, len(words))], len(words), lit.Rows...)
	}
	sets := []document.Set{set("RED", draw.Red, red), set("BLUE", draw.Blue, blue)}
	if !v.Book.IsTextbook() {
		sets = append(sets, v.white(lit, limit))
	}
	// Later the words need the room.
	for i := 0; i < len(sets) && len(v.Red) <= 1 && v.Size == v.Built(); i++ {
		sets[i].Gloss = [...]string{"kept", "tried next", "the rest"}[i]
	}
	return sets
}

func (v *View) white(lit scene.Subject, limit int) document.Set {
	blue, size := v.blue(), v.Size
	for _, q := range slices.Concat(v.Red, blue) {
		if !v.nodes[q].gone { // as one may be, in the merge on trial
			size--
		}
	}
	first := make([]automata.State, 0, min(limit, len(v.nodes)))
	for q := automata.State(0); int(q) < len(v.nodes) && len(first) < limit; q++ {
		if _, isBlue := slices.BinarySearch(blue, q); !isBlue && !v.nodes[q].red && !v.nodes[q].gone {
			first = append(first, q)
		}
	}
	word := func(i int) draw.Span { return v.Member(v.WordOf(first[i]), lit.Rows) }
	return document.Set{Label: narrate.Plain("WHITE"), Size: size, Listed: len(first), Word: word}
}
