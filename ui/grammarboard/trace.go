package grammarboard

import (
	"cmp"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/ui/document"
	"pupil/ui/draw"
)

// A Trace is the events of one unification so far, opened up for a pane.
type Trace struct {
	Events []grammar.Event
	Format func(grammar.Type) string
	ASCII  bool
}

func (t Trace) brief(of grammar.Type) draw.Span { return shortened(t.Format(of)) }

// failure returns why the unification failed, if it did.
func (t Trace) failure() (grammar.Failed, bool) {
	for _, event := range slices.Backward(t.Events[max(len(t.Events)-2, 0):]) {
		failed, ok := event.(grammar.Failed)
		if ok {
			return failed, true
		}
	}
	return grammar.Failed{}, false
}

// bindings returns those so far, each with the later ones applied to it.
func (t Trace) bindings() (bindings []grammar.Binding) {
	for _, event := range t.Events {
		e, ok := event.(grammar.Bound)
		if ok {
			bindings = append(bindings, grammar.Binding{Variable: e.Variable, To: e.To})
		}
	}
	apply := grammar.Substitute(bindings)
	for i := range bindings {
		bindings[i].To = apply(bindings[i].To)
	}
	return bindings
}

// Panel returns that of unifying two types, around what fits its room.
func (t Trace) Panel(a, b grammar.Type, fitted document.Fitted) document.Panel {
	title := say("Unify {} with {}", t.brief(a), t.brief(b))
	return document.Panel{Title: title, Footer: t.sigma(), Blocks: []document.Block{fitted}}
}

// sigma writes the substitution that the unification has built.
func (t Trace) sigma() draw.Line {
	const listed = 8
	bindings := t.bindings()
	_, failed := t.failure()
	if failed {
		return draw.Text("no unifier", draw.No)
	}
	line := draw.Text("σ = {", draw.Faint)
	for i, binding := range bindings[:min(len(bindings), listed)] {
		if i > 0 {
			line = line.Add(",", draw.Faint)
		}
		line = line.Add(" "+t.Binding(binding.Variable, binding.To), draw.Plain)
	}
	if len(bindings) > listed {
		line = line.Add(", …", draw.Faint)
	}
	return line.Add(" }", draw.Faint)
}

// Binding writes one binding.
func (t Trace) Binding(variable, to grammar.Type) string {
	return t.Format(variable) + Becomes(t.ASCII) + t.brief(to).Text
}

// Becomes is the sign between a variable and what it is bound to.
func Becomes(ascii bool) string {
	if ascii {
		return " := "
	}
	return " ← "
}

// Lines has an entry for each comparison, indented by its depth, with what came of it.
func (t Trace) Lines(width int) (lines []draw.Line) {
	const deepest, latest = 4, 400
	type entry struct {
		grammar.Compared
		outcomes []draw.Line
		settled  bool
	}
	var entries []entry
	outcome := func(settled bool, text string, style draw.Style) {
		last := len(entries) - 1
		if last >= 0 {
			entries[last].outcomes = append(entries[last].outcomes, draw.Text(text, style))
			entries[last].settled = settled
		}
	}
	for _, event := range t.Events[max(len(t.Events)-latest, 0):] {
		switch e := event.(type) {
		case grammar.Compared:
			entries = append(entries, entry{Compared: e})
			if e.A == e.B && e.A.HasFeatures() {
				outcome(true, "the features agree", draw.Fresh)
			} else if e.A == e.B {
				outcome(true, "equal already", draw.Faint)
			} else if sameSlash(e) {
				outcome(true, "both are "+e.A.Kind().Slash(), draw.Faint)
			}
		case grammar.Checked:
			outcome(false, "occurs check: no "+t.Format(e.Variable)+" inside", draw.Faint)
		case grammar.Bound:
			outcome(true, "bind "+t.Binding(e.Variable, e.To), draw.Fresh)
		case grammar.Matched:
			outcome(true, "the features fit", draw.Fresh)
		case grammar.Failed:
			outcome(false, t.fault(e), draw.No)
		}
	}
	_, failed := t.failure()
	for i, e := range entries {
		sign := draw.Span{Text: "✓ ", Style: draw.Yes}
		if i == len(entries)-1 && failed {
			sign = draw.Span{Text: "✗ ", Style: draw.No}
		} else if !e.settled {
			sign = draw.Span{Text: "▸ ", Style: draw.Lit}
		}
		indent := strings.Repeat("  ", min(e.Depth, deepest))
		line := say(indent+"{}{} ≟ {}", sign, t.brief(e.A), t.brief(e.B))
		for j, text := range e.outcomes {
			if j > 0 || line.Width()+3+text.Width() > width {
				lines, line = append(lines, line), draw.Text(indent+" ", draw.Plain)
			}
			line = append(line.Add("   ", draw.Plain), text...)
		}
		lines = append(lines, line)
	}
	return lines
}

func sameSlash(e grammar.Compared) bool {
	return e.A.Kind() != grammar.Primitive && e.A.Kind() == e.B.Kind()
}

// fault names a failure in a few words.
func (t Trace) fault(e grammar.Failed) string {
	switch {
	case e.Failure == grammar.SlashClash:
		return slashOf(e.A) + " against " + slashOf(e.B)
	case e.Failure == grammar.FeatureClash:
		return featuresOf(e.A) + " against " + featuresOf(e.B)
	case e.Failure == grammar.OccursCheck:
	case e.A.Kind() == e.B.Kind():
		return "two different atoms"
	case e.A.Kind() == grammar.Primitive:
		return e.A.Name() + " against a functor"
	default:
		return e.B.Name() + " against a functor"
	}
	return t.Format(e.A) + " occurs inside"
}

func slashOf(t grammar.Type) string { return t.Kind().Slash() + t.Mode().String() }

func featuresOf(t grammar.Type) string {
	_, features := t.Features()
	return cmp.Or(strings.Join(features, ","), "no feature")
}
