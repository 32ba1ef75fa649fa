package marking

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/sessions/quiz"
)

// groups returns the hand-ins that share a key other than "", in order.
func groups(handIns []*HandIn, key func(*HandIn) string) (all [][]*HandIn) {
	places := map[string]int{"": -1}
	for _, h := range handIns {
		i, known := places[key(h)]
		if !known {
			i, places[key(h)] = len(all), len(all)
			all = append(all, nil)
		}
		if i >= 0 {
			all[i] = append(all[i], h)
		}
	}
	return all
}

// findDoubles notes each student who has several hand-ins, and each copy that several students have.
func (s *Sheet) findDoubles() {
	accounts := map[string]string{} // by name, for a file that came another way
	for _, h := range s.HandIns {
		if h.Account != "" {
			accounts[strings.ToLower(h.Student)] = h.Account
		}
	}
	student := func(h *HandIn) string {
		name := strings.ToLower(h.Name())
		return h.Quiz + cmp.Or(h.Account, accounts[name], name)
	}
	for _, own := range groups(s.HandIns, student) {
		latest := slices.MaxFunc(own, compareAge)
		for _, h := range own {
			h.Superseded = h != latest
			if h.Superseded {
				h.Notes = append(h.Notes, "doubled: superseded by "+latest.File)
			} else if len(own) > 1 {
				h.Notes = append(h.Notes, fmt.Sprint("doubled: the latest of ", len(own)))
			}
		}
	}
	copyOf := func(h *HandIn) string {
		if h.Copy == 0 || !h.Counts() {
			return ""
		}
		return fmt.Sprint(h.Copy)
	}
	for _, sharing := range groups(s.HandIns, copyOf) {
		for i := 0; i < len(sharing) && len(sharing) > 1; i++ {
			other := sharing[(i+1)%len(sharing)]
			sharing[i].Notes = append(sharing[i].Notes, "doubled: the same copy as "+other.Name())
		}
	}
}

// compareAge orders a student's hand-ins by when they were made, and then by file.
// One that has no answers supersedes none.
func compareAge(a, b *HandIn) int {
	switch {
	case a.Blank() == b.Blank():
		return cmp.Or(cmp.Compare(a.created, b.created), cmp.Compare(a.File, b.File))
	case a.Blank():
		return -1
	}
	return 1
}

// Counts reports whether a hand-in says something about the class.
func (h *HandIn) Counts() bool { return !h.Superseded && !h.Blank() }

// Classes returns the hand-ins that count, by quiz.
func (s *Sheet) Classes() [][]*HandIn {
	return groups(s.HandIns, func(h *HandIn) string {
		if !h.Counts() {
			return ""
		}
		return h.Quiz
	})
}

// Unmarked returns those of the other files that may be someone's hand-in: all but litter, and
// foreign files only if a course system delivered them for a student who has no mark.
func (s *Sheet) Unmarked() []Other {
	marked := map[string]bool{"": true}
	for _, h := range s.HandIns {
		marked[h.Account] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Others), func(o Other) bool {
		return o.Fault == Litter || o.Fault == Foreign && marked[o.Account]
	})
}

// NeedsKey reports whether some files are exams that went unmarked for want of their key.
func (s *Sheet) NeedsKey() bool {
	return slices.ContainsFunc(s.Others, func(o Other) bool { return o.Fault == NeedsKey })
}

// Missing returns the copies of an exam that nobody handed in.
func (s *Sheet) Missing() (numbers []int) {
	if s.Exam == nil {
		return nil
	}
	seen := map[int]bool{}
	for _, h := range s.HandIns {
		seen[h.Copy] = true
	}
	for i := range s.Exam.Copies {
		if !seen[i+1] {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// A Tally is how a class did on one question.
type Tally struct {
	Question  int      `json:"question"`
	Ask       quiz.Ask `json:"ask"`
	Right     int      `json:"right"`
	Wrong     int      `json:"wrong"`
	Blank     int      `json:"blank"`
	Commonest string   `json:"commonest,omitempty"` // of the wrong answers
	Times     int      `json:"times,omitempty"`
}

// Tallies returns a tally for each question, the worst first. Describe puts a wrong answer in words.
func Tallies(class []*HandIn, describe func(h *HandIn, question int) string) (tallies []Tally) {
	for i, p := range class[0].Marks.Setup.Problems() {
		t, times := Tally{Question: i + 1, Ask: p.Ask}, map[string]int{}
		for _, h := range class {
			switch {
			case i >= len(h.Marks.Answers) || h.Marks.Answers[i] == nil || h.Marks.Answers[i].Guess.Pass:
				t.Blank++
			case h.Marks.Answers[i].Right:
				t.Right++
			default:
				t.Wrong++
				answer := describe(h, i)
				times[answer]++
				if times[answer] > t.Times {
					t.Commonest, t.Times = answer, times[answer]
				}
			}
		}
		tallies = append(tallies, t)
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Compare(a.Right, b.Right) })
	return tallies
}
