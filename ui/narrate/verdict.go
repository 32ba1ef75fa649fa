package narrate

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/teacher"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Plan says what a run will do with its sources and what that guarantees.
func Plan(setup regular.Setup) draw.Line {
	promise := "The result is exact once a proposal is accepted."
	switch {
	case setup.PAC != nil:
		promise = "But nobody judges a hypothesis: each is tried on random words, until one gets them all right."
	case setup.Queries != regular.Both:
		promise = Unused(setup)
	case setup.Tutor.Kind == regular.Grammar || setup.Tutor.Kind == regular.Program:
		promise = "This teacher cannot judge a proposal, so each is only tested."
	}
	return Then(Say(scene.LearnerOf(setup).Plan(setup)), alike(setup), Say(promise))
}

// Unused says which of a run's sources it cannot use, or "".
func Unused(setup regular.Setup) string {
	if setup.Queries == regular.EquivalenceOnly {
		return "Equivalence queries go unused: " + setup.Learner().Title +
			" needs membership queries to work a counterexample in."
	}
	return ""
}

// Workload warns a person of a long run of questions, or returns "".
func Workload(setup regular.Setup) string {
	const many = 200
	if setup.Queries != regular.MembershipOnly || setup.Tutor.Kind != regular.Person ||
		setup.Learner().Estimate == nil {
		return ""
	}
	if estimate := setup.Learner().Estimate(setup.Sample, 1); estimate > many {
		return fmt.Sprintf("Without proposals this sample may take an estimated %d questions, "+
			"and more for each state found. A smaller sample, or proposals, would save most of them.", estimate)
	}
	return ""
}

// Verdict says honestly how far a result can be trusted.
func Verdict(setup regular.Setup, end learner.Finished) draw.Line {
	return Then(trust(setup, end), unaided(setup, end))
}

func trust(setup regular.Setup, end learner.Finished) draw.Line {
	exact := draw.Span{Text: "Exact.", Style: draw.Yes}
	stopped := draw.Span{Text: "Stopped.", Style: draw.Warn}
	constant, isConstant := errors.AsType[*teacher.OneAnswerError](end.Cause)
	switch {
	case end.Guarantee != nil:
		return guaranteed(*end.Guarantee)
	case setup.Mealy() && end.Verdict != learner.Stopped:
		return outputVerdict(end)
	case end.Verdict == learner.Exact && end.NFA != nil:
		return Say("{} The teacher agreed, and no smaller NFA whose states are residuals has this language.", exact)
	case end.Verdict == learner.Exact && setup.Queries == regular.Both:
		return Say("{} The teacher agreed, and no smaller automaton has this language.", exact)
	case end.Verdict == learner.Exact:
		return Say("{} It equals the known target, though the learner could not have known.", exact)
	case end.Verdict == learner.Tested && end.Coverage != nil:
		return Say("{} It is right on {}. Another word may still differ.", Strong("Tested."), covered(*end.Coverage))
	case end.Verdict == learner.Tested:
		return Say("{} Testing found no difference, but it cannot try every word.", Strong("Tested."))
	case isConstant:
		return Then(draw.Line{stopped}, askForExample(constant))
	case end.Verdict == learner.Stopped:
		return Say("{} {} This is the best hypothesis so far; nothing confirmed it.", stopped, Plain(cause(end.Cause)))
	case setup.Merges() && len(setup.Sample.Positive) == 0:
		return Say("{} With no positive example, it can only guess that no word is in.", Strong("Consistent."))
	case setup.Merges():
		return Say("{} It fits your examples; each merge was a guess.", Strong("Consistent."))
	}
	return Say("{} It fits every answer, and the language needs at least {}; nothing confirmed it.",
		Strong("Consistent."), Counted(end.DFA.Len(), "state"))
}

// unaided compares a result with the learner's own, if the class has picked merges.
func unaided(setup regular.Setup, end learner.Finished) draw.Line {
	if end.Unaided == nil {
		return nil
	}
	w, differ := automata.Difference(end.DFA, end.Unaided)
	if !differ {
		return Say("Without the class's picks, {} finds the same.", Plain(Algorithm(setup)))
	}
	word := Plain("the empty word")
	if len(w) > 0 {
		word = Strong(setup.Alphabet().Format(w))
	}
	return Say("Without the class's picks, {} finds another automaton, of {}, which {} {}.",
		Plain(Algorithm(setup)), Counted(end.Unaided.Len(), "state"), Outcome(end.Unaided.Accepts(w)), word)
}

// covered names the words that testing tried.
func covered(c learner.Coverage) draw.Span {
	text := fmt.Sprintf("%s, among them all of up to %s", Count(c.Words, "word"), Count(c.Length, "symbol"))
	if len(c.Typical) > 0 {
		text += fmt.Sprintf(" and all of up to %d over {%s}", c.TypicalLength, strings.Join(c.Typical, ", "))
	}
	return Strong(text)
}

func askForExample(e *teacher.OneAnswerError) draw.Line {
	said, wanted, flag := "yes", "accepts", "--positive FILE"
	if e.In {
		said, wanted, flag = "no", "rejects", "--negative FILE"
	}
	return Say("The teacher never said {}. Start again with one word that it {}, in {}. It was asked {}.",
		Plain(said), Plain(wanted), Strong(flag), covered(e.Coverage))
}

// Halted reports whether a run's cause is none, or a request, a budget or the lack of an example rather than a fault.
func Halted(cause error) bool {
	_, isConstant := errors.AsType[*teacher.OneAnswerError](cause)
	return cause == nil || isConstant || errors.Is(cause, learner.ErrBudget) || errors.Is(cause, run.ErrStopped) ||
		errors.Is(cause, context.Canceled)
}

func cause(err error) string {
	switch {
	case errors.Is(err, teacher.ErrTestBudget):
		return "Testing keeps needing longer words, as it does when a language is not regular; " +
			"a larger budget lets it go on."
	case errors.Is(err, learner.ErrBudget):
		return "The budget is used up; a larger one lets it go on."
	case errors.Is(err, context.Canceled):
		return "The run was interrupted."
	case Halted(err):
		return "A question is still open."
	}
	return "The run could not go on."
}

// Against compares a result with a known target: the least word on which they
// differ, and what the sample lacks. It is empty if they are equal.
func Against(n scene.Notation, setup regular.Setup, result, target *automata.DFA) []draw.Line {
	if setup.PAC != nil {
		setup.PAC = nil
		return append(Against(n, setup, result, target), measured(result, target))
	}
	w, differ := automata.Difference(result, target)
	if !differ {
		return nil
	}
	if setup.Mealy() {
		return []draw.Line{
			Say("It is not the target, in which {} {}: here it {}.", n.Name(w), Said(target, w), Said(result, w)),
		}
	}
	lines := []draw.Line{
		Say("It is not the target: it {} {}, which is {}.", Outcome(result.Accepts(w)),
			n.Name(w), Label(target.Accepts(w))),
	}
	if setup.Learner().ExactOn == nil || setup.Sample.Len() == 0 {
		return lines
	}
	for _, kind := range setup.Learner().ExactOn(setup.Queries.Allowed()) {
		// A target too large to check still gets its differing word.
		if report, err := automata.CheckSample(target, setup.Sample, kind); err == nil && len(report.Findings) > 0 {
			lines = append(lines, Say("The sample is not {}: {}.",
				Plain(kind.String()), Plain(report.Findings[0].String())))
		}
	}
	return lines
}

// Cost lists a run's counts, each beside its bound where theory gives one.
func Cost(setup regular.Setup, result learner.Result) []draw.Line {
	lines := Questions(setup, result)
	if setup.Learner().Bounds != nil || setup.Merges() {
		lines = append(lines, bounded(Count(result.Rounds, "round"), bounds(setup, result).Rounds))
	}
	return lines
}

// Questions is the part of Cost that the teacher bore.
func Questions(setup regular.Setup, result learner.Result) (lines []draw.Line) {
	if setup.Merges() {
		return nil
	}
	if setup.Mealy() {
		return outputCost(setup, result.Counts)
	}
	most := bounds(setup, result)
	lines = append(lines, bounded(Count(result.Counts.Membership, "word")+" asked", most.Membership))
	if result.Counts.Skipped > 0 {
		lines = append(lines, Say("{} of them skipped", Number(result.Counts.Skipped)))
	}
	if setup.Proposes() {
		lines = append(lines, bounded(Count(result.Counts.Equivalence, "proposal"), most.Equivalence))
	}
	return lines
}

func bounds(setup regular.Setup, result learner.Result) learner.Bounds {
	if setup.Learner().Bounds == nil || setup.Classes != nil || setup.PAC != nil { // the theorems know neither
		return learner.Bounds{}
	}
	return setup.Learner().Bounds(setup.Sample, setup.Settings(), result)
}

func bounded(count string, most int) draw.Line {
	if most == 0 {
		return Say(count)
	}
	return Say(count).Add(fmt.Sprintf(" (at most %d)", most), draw.Faint)
}
