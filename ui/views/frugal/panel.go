package frugal

import (
	"fmt"

	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// Work shows the likeliest automata and how the question splits them.
func (v *view) Work(look scene.Look) scene.Work {
	if v.Begun() {
		return v.View.Work(look)
	}
	p := document.Titled("Rivals", document.Faint("Automata that fit every answer will compete here."))
	if v.rivals.Total > 0 {
		p.Title = p.Title.Add(fmt.Sprintf(" · %d of %d", len(v.rivals.Leading), v.rivals.Total), draw.Faint)
		p.Blocks = []document.Block{document.Fitted(v.ranking)}
	}
	return scene.Work{Panel: p}
}

func (v *view) ranking(width, _ int) (blocks []document.Block) {
	room := width - len("100% ") - document.InnerBar(width)
	rivals := document.Ranking{Head: document.Heads("odds")}
	if v.chosen != nil {
		word, in := draw.Text(v.Short(v.chosen.Word), draw.Lit), narrate.Say("in "+narrate.Percent(v.chosen.InOdds))
		rank := document.Rank{Cells: []draw.Line{word, in}, Share: v.chosen.InOdds, Style: draw.Yes}
		question := document.Ranking{Head: document.Heads("word", "odds"), Rows: []document.Rank{rank}, Score: 1}
		blocks, rivals.Head = []document.Block{question, document.Paragraph{}}, append(rivals.Head, word...)
		room -= len("out ")
	}
	rivals.Head = append(rivals.Head, document.Heads("language")...)
	var spelled []draw.Line
	for i, rival := range v.rivals.Leading {
		cells := []draw.Line{draw.Text(fmt.Sprintf("%4s", narrate.Percent(rival.Odds)), draw.Strong)}
		if v.chosen != nil {
			label := narrate.Label(v.chosen.Accepts[i])
			cells = append(cells, draw.Text(draw.Pad(label.Text, len("out")), label.Style))
		}
		name := draw.Text(v.Scene.Expression(rival.DFA), draw.Plain)
		isFormat := v.Scene.Classes != nil // whose size says less than its start
		if isFormat && i == 0 && name.Width() > room {
			spelled = []draw.Line{nil, name}
		}
		switch {
		case name.Width() == 0 || name.Width() > room && !isFormat:
			name = draw.Text(narrate.Count(rival.DFA.Len(), "state"), draw.Faint)
		case name.Width() > room:
			name = draw.Text(draw.Truncate(name.String(), room), draw.Plain)
		}
		rank := document.Rank{Cells: append(cells, name), Share: rival.Odds, Style: draw.Accent}
		rivals.Rows = append(rivals.Rows, rank)
	}
	return append(append(blocks, rivals), document.Paragraphs(spelled...)...)
}
