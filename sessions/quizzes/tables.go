package quizzes

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
	"pupil/teacher"
)

// refinements has the question about each way to use a counterexample.
var refinements = map[learner.Method]quiz.Ask{
	"minimize": quiz.AskSuffix, "prefixes": quiz.AskPrefixes, "suffixes": quiz.AskSuffixes,
	"tail": quiz.AskTail, "binary": quiz.AskBreakpoint,
}

// tablePlan lists the questions about a learner's table, in the order of one of its rounds.
func tablePlan(course regular.Setup) ([]quiz.Ask, error) {
	if err := checkLearner(course, "fills no table", fillsTable); err != nil {
		return nil, err
	}
	refine := refinements[course.Settings().Method]
	plan := []quiz.Ask{quiz.AskCells, quiz.AskClosed, quiz.AskClosed, quiz.AskPromote, quiz.AskAutomaton, refine}
	if refine == quiz.AskPrefixes { // no other method makes RED rows that are equal
		return append(plan, quiz.AskConsistent, quiz.AskConsistent, quiz.AskColumn), nil
	}
	return append(plan, refine), nil
}

func fillsTable(a *learner.Algorithm) bool {
	return len(a.Methods) > 0 && !slices.ContainsFunc(a.Methods, func(m learner.Method) bool {
		return refinements[m] == 0
	})
}

// checkLearner refuses a learner that a quiz has no questions about.
func checkLearner(course regular.Setup, lack string, suits func(*learner.Algorithm) bool) error {
	if suits(course.Learner()) {
		return nil
	}
	var names []string
	for _, a := range regular.Algorithms() {
		if suits(a) {
			names = append(names, a.Name)
		}
	}
	return fmt.Errorf("--algorithm %s %s; choose %s", course.Algorithm, lack, strings.Join(names, " or "))
}

// The largest table that is worth working through by hand.
const mostRed, mostColumns = 6, 5

// collectTables asks about each table of one run. The source names its language, or is "" if all runs share one.
func (p *pool) collectTables(ctx context.Context, course regular.Setup, language *automata.DFA, source string) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	red, columns := []automata.Word{{}}, []automata.Word{{}}
	refine := refinements[course.Settings().Method]
	collect := func(counterexample automata.Word) {
		if len(red) > mostRed || len(columns) > mostColumns {
			stop()
			return
		}
		q := quiz.Question{Red: inOrder(p.alphabet, red), Columns: spell(p.alphabet, columns), Language: language}
		p.askOfTable(q, source)
		if counterexample != nil {
			q.Ask, q.Word = refine, p.alphabet.Spell(counterexample)
			p.offerTable(q, source)
		}
	}
	o := learner.NewOracle(wordyTeacher{teacher.NewTarget(language), p.rng}, automata.Sample{Alphabet: p.alphabet})
	o.Observer = func(event learner.Event) {
		switch e := event.(type) {
		case observation.Promoted:
			if e.Reason == observation.RowIsNew {
				collect(nil)
			}
			red = append(red, e.Word)
		case observation.InconsistencyFound:
			collect(nil)
		case observation.ColumnAdded:
			columns = append(columns, e.Suffix)
		case learner.EquivalenceAsked:
			collect(e.Counterexample)
		}
	}
	course.Sample = o.Sample
	_, _ = course.Learn(ctx, o) // a run that is stopped has given its tables
}

// askOfTable offers the questions that a table is interesting for.
func (p *pool) askOfTable(q quiz.Question, source string) {
	q.Ask = quiz.AskClosed
	problem, isNew := p.solve(q)
	if !isNew {
		return
	}
	t := problem.Table
	p.addTable(q, problem, source)
	asks := []quiz.Ask{quiz.AskPromote, quiz.AskAutomaton}
	if len(t.Inconsistencies) > 0 {
		asks = []quiz.Ask{quiz.AskColumn}
	}
	if len(t.States) < len(t.Red) {
		asks = append(asks, quiz.AskConsistent)
	}
	for _, ask := range asks {
		q.Ask = ask
		p.offerTable(q, source)
	}
	p.offerTable(p.blanked(q, t), source)
}

// blanked leaves out the last rows of a table. The examples have the words of their
// cells, and to catch a common slip, the same with the column before the row.
func (p *pool) blanked(q quiz.Question, t *quiz.Table) quiz.Question {
	const rows = 2
	blank := t.Blue[max(len(t.Blue)-rows, 0):]
	var words []automata.Word
	for _, w := range blank {
		for _, e := range t.Columns {
			words = append(words, w.Concat(e), e.Concat(w))
		}
	}
	q.Ask, q.Blank, q.Examples = quiz.AskCells, spell(p.alphabet, blank), inOrder(p.alphabet, words)
	return q
}

func (p *pool) offerTable(q quiz.Question, source string) {
	problem, isNew := p.solve(q)
	cells := problem.Solution.Cells
	// An exam has tables to spare, and blanks that are all alike can be guessed.
	guessable := source != "" && cells != "" && strings.Trim(cells, cells[:1]) == ""
	if isNew && !guessable {
		p.addTable(q, problem, source)
	}
}

func (p *pool) addTable(q quiz.Question, problem quiz.Problem, source string) {
	t := problem.Table
	table := asJSON(q.Columns)
	for _, w := range t.Rows() {
		table += fmt.Sprint(w, t.Cells(w))
	}
	sources := []string{table, source}
	switch {
	case source != "":
	case q.Ask == quiz.AskCells || q.Word != nil: // in a quiz's order, no earlier question tells these answers
		sources = []string{table + q.Ask.String()}
	default:
		sources = []string{table}
	}
	steps := len(t.Counterexample) + len(problem.Solution.Cells)
	if q.Ask == quiz.AskAutomaton {
		steps = len(t.States)
	}
	p.add(card{q, len(t.Rows()) * len(t.Columns), steps, problem.Solution.Choice, sources})
}

// dropSmall leaves out the tables with one column, wherever each answer has enough others.
func (p *pool) dropSmall(enough int) {
	for ask, cards := range p.cards {
		large := map[string]int{}
		for _, c := range cards {
			large[c.choice] += min(len(c.Columns)-1, 1)
		}
		if slices.Min(slices.Collect(maps.Values(large))) >= enough {
			p.cards[ask] = slices.DeleteFunc(cards, func(c card) bool { return len(c.Columns) == 1 })
		}
	}
}
