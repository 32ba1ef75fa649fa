package quizzing

import (
	"fmt"
	"slices"
	"strings"

	"pupil/sessions/quiz"
	"pupil/sessions/quiz/marking"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/terms"
)

// A Report puts the marks of a folder into words, for the screen and for lines alike.
type Report struct {
	*marking.Sheet
	Wording terms.Wording
}

// A lesson is what one quiz's class got wrong.
type lesson struct {
	voice   *Voice
	class   []*marking.HandIn
	tallies []marking.Tally
}

func (r Report) lessons() (lessons []lesson) {
	for _, class := range r.Classes() {
		describe := func(h *marking.HandIn, i int) string {
			v, p, mark := NewVoice(h.Marks.Setup, r.Wording), h.Marks.Setup.Problems()[i], *h.Marks.Answers[i]
			if r.Exam != nil {
				return v.Mistake(p, mark)
			}
			return v.said(p, mark.Guess)
		}
		voice := NewVoice(class[0].Marks.Setup, r.Wording)
		lessons = append(lessons, lesson{voice, class, marking.Tallies(class, describe)})
	}
	return lessons
}

// teachAgain sums up each quiz, its worst question first.
func (r Report) teachAgain() (lines []draw.Line) {
	for _, l := range r.lessons() {
		first, right := l.class[0], 0
		for _, h := range l.class {
			right += h.Marks.Score.Right
		}
		title := first.Log.Header.Title + " (quiz " + first.Quiz + ")"
		if r.Exam != nil {
			title = r.Exam.Title
		}
		mean := fmt.Sprintf("%.1f of %d", float64(right)/float64(len(l.class)), first.Marks.Score.Questions)
		lines = append(lines, nil, narrate.Say("{}: {}, on average {} right.",
			narrate.Strong(title), narrate.Counted(len(l.class), "student"), narrate.Strong(mean)))
		for _, t := range l.tallies {
			lines = append(lines, l.tally(t)...)
		}
	}
	return lines
}

func (l lesson) tally(t marking.Tally) []draw.Line {
	const bar, topicWidth = 10, 28
	missed := (bar*(t.Wrong+t.Blank) + len(l.class) - 1) / len(l.class)
	line := draw.Text(fmt.Sprintf("Q%-2d ", t.Question), draw.Faint)
	line = line.Add(draw.Pad(l.voice.Topic(t.Ask), topicWidth), draw.Strong)
	line = line.Add(strings.Repeat("■", missed), draw.No).Add(strings.Repeat("·", bar-missed), draw.Faint)
	line = line.Add(fmt.Sprintf("  %d wrong, %d blank, %d right", t.Wrong, t.Blank, t.Right), draw.Plain)
	if t.Wrong == 0 {
		return []draw.Line{line}
	}
	often := draw.Text(fmt.Sprintf("    most often (%d): ", t.Times), draw.Faint)
	return []draw.Line{line, often.Add(t.Commonest, draw.Plain)}
}

// unmarked names each file that has no mark, and each copy that has no file.
func (r Report) unmarked() (lines []draw.Line) {
	for _, o := range r.Others {
		style := draw.Warn
		if o.Fault == marking.Litter {
			style = draw.Faint
		}
		fault := draw.Text(o.Fault.String()+": ", style)
		lines = append(lines, fault.Add(o.File, draw.Strong).Add(": "+o.Why, draw.Plain))
	}
	missing := r.Missing()
	if len(missing) > 0 {
		lines = append(lines, draw.Text("Copies without a marked hand-in: "+ranges(missing), draw.Plain))
	}
	return lines
}

// ranges writes ascending numbers, as in 1, 4-6.
func ranges(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		last := 0
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		part := fmt.Sprint(numbers[0])
		if last > 0 {
			part += fmt.Sprint("-", numbers[last])
		}
		parts, numbers = append(parts, part), numbers[last+1:]
	}
	return strings.Join(parts, ", ")
}

func (r Report) headline() string {
	noted := 0
	for _, h := range r.HandIns {
		noted += min(len(h.Notes), 1)
	}
	return fmt.Sprintf("%s marked, %d with a note; %s not marked.",
		narrate.Count(len(r.HandIns), "hand-in"), noted, narrate.Count(len(r.Others), "file"))
}

// verdicts returns for each question whether it is right, or nil if it is not answered.
func verdicts(h *marking.HandIn) (all []*bool) {
	for _, mark := range h.Marks.Answers {
		var right *bool
		if isAnswer(mark) {
			right = &mark.Right
		}
		all = append(all, right)
	}
	return all
}

// spelledVerdicts writes each verdict as one of three texts.
func spelledVerdicts(h *marking.HandIn, right, wrong, blank string) (texts []string) {
	for _, verdict := range verdicts(h) {
		switch {
		case verdict == nil:
			texts = append(texts, blank)
		case *verdict:
			texts = append(texts, right)
		default:
			texts = append(texts, wrong)
		}
	}
	return texts
}

// result is a hand-in's line, but for its name.
func result(h *marking.HandIn) string {
	which, score := "quiz "+h.Quiz, h.Marks.Score
	if h.Copy > 0 {
		which = fmt.Sprintf("copy %-3d", h.Copy)
	}
	ticks := strings.Join(spelledVerdicts(h, "✓", "✗", "·"), "")
	if h.Marks.Setup.Reversed() {
		ticks = Standing(h.Marks)
	}
	line := fmt.Sprintf("%s %2d of %d  %s  %s", which, score.Right, score.Questions, ticks, strings.Join(h.Notes, "; "))
	return strings.TrimSpace(line)
}

// Print writes the report in lines or in JSON.
func (r Report) Print(c *dialogue.Console) {
	if c.JSON {
		r.printJSON(c)
		return
	}
	const widest = 40
	width := 0
	for _, h := range r.HandIns {
		width = max(width, min(draw.Width(draw.Clean(h.Name())), widest))
	}
	for _, h := range r.HandIns {
		name := draw.Clean(h.Name())
		c.Print(name + strings.Repeat(" ", max(width-draw.Width(name), 0)+2) + result(h))
	}
	c.Print(dialogue.Texts(slices.Concat(r.teachAgain(), []draw.Line{nil}, r.unmarked()))...)
	c.Print(r.headline())
}

func (r Report) printJSON(c *dialogue.Console) {
	type handInLine struct {
		Kind    string     `json:"kind"`
		File    string     `json:"file"`
		Student string     `json:"student"`
		Account string     `json:"account,omitempty"`
		Copy    int        `json:"copy,omitempty"`
		Score   quiz.Score `json:"score"`
		Marks   []*bool    `json:"marks,omitempty"`
		Notes   []string   `json:"notes,omitempty"`
	}
	type questionLine struct {
		Kind string `json:"kind"`
		Quiz string `json:"quiz"`
		marking.Tally
	}
	type otherLine struct {
		Kind   string `json:"kind"`
		File   string `json:"file,omitempty"`
		Why    string `json:"why,omitempty"`
		Copies []int  `json:"copies,omitempty"`
	}
	for _, h := range r.HandIns {
		score := h.Marks.Score
		score.Quiz = h.Quiz
		if h.Copy > 0 {
			score.Answered = len(h.Marks.Guesses())
		}
		dialogue.PrintJSON(c, handInLine{"handin", h.File, h.Student, h.Account, h.Copy, score, verdicts(h), h.Notes})
	}
	for _, l := range r.lessons() {
		for _, t := range l.tallies {
			dialogue.PrintJSON(c, questionLine{"question", l.class[0].Quiz, t})
		}
	}
	for _, o := range r.Others {
		dialogue.PrintJSON(c, otherLine{Kind: o.Fault.String(), File: o.File, Why: o.Why})
	}
	if len(r.Missing()) > 0 {
		dialogue.PrintJSON(c, otherLine{Kind: "missing", Copies: r.Missing()})
	}
}
