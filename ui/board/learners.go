package board

import (
	"fmt"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// treePane shows the discrimination tree with the word that is sifting down it.
func (b *Board) treePane() draw.Pane {
	return draw.Pane{Title: title("Discrimination tree"), Footer: draw.Text("·x? asks: is word·x in?", draw.Faint), Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		s := b.Scene
		if s.Tree == nil {
			c.Padded().PutLines(0, draw.Text("·"+s.Word(nil)+"?", draw.Strong))
			return
		}
		rows, follow := s.Tree.Rows()
		first := scroll.Rows(len(rows), c.H, follow)
		lines, widest := make([]draw.Line, min(c.H, len(rows)-first)), 0
		for y := range lines {
			lines[y] = b.treeLine(rows[first+y])
			widest = max(widest, lines[y].Width())
		}
		left := scroll.Columns(widest+1, c.W, b.treeLine(rows[follow]).Width()-c.W/3+1)
		for y, line := range lines {
			c.PutLine(1-left, y, line)
		}
	}}
}

func (b *Board) treeLine(row scene.TreeRow) draw.Line {
	s := b.Scene
	tree := s.Tree
	node, style := tree.Nodes[row.Node], draw.Strong
	if row.OnPath && tree.Sift != nil {
		style = draw.Lit
	} else if split, ok := s.Step.Event.(learner.LeafSplit); ok && (row.Node == split.Node || row.Node == split.New.Node) {
		style = draw.Fresh
	}
	line := draw.Text(tree.Branches(row.Node), draw.Faint)
	if row.Node != learner.TreeRoot {
		line = append(line, narrate.Label(tree.Nodes[node.Parent].In == row.Node), narrate.Plain(" "))
	}
	if node.State == automata.NoState {
		line = line.Add("·"+s.Short(node.Suffix)+"?", style)
	} else {
		line = line.Add(scene.StateName(node.State), style).Add(" "+s.Short(tree.States[node.State].Access), draw.Red)
	}
	if row.Node == tree.At && tree.Sift != nil {
		line = line.Add(" ◀ "+s.Short(tree.Sift.Word), draw.Lit)
	}
	return line
}

// rivalsPane shows the likeliest automata and how the question splits them.
func (b *Board) rivalsPane() draw.Pane {
	pane := draw.Pane{Title: title("Rivals"), Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		scroll.Lines(c.Padded(), 0, b.rivalLines(c.W-2)...)
	}}
	if r := b.Scene.Rivals; r != nil {
		pane.Title = pane.Title.Add(fmt.Sprintf(" · %d of %d", len(r.Leading), r.Total), draw.Faint)
	}
	return pane
}

func (b *Board) rivalLines(width int) (lines []draw.Line) {
	r := b.Scene.Rivals
	if r == nil {
		return draw.Text("Automata that fit every answer will compete here.", draw.Faint).Wrap(width)
	}
	if chosen := r.Word; chosen != nil {
		lead := draw.Text(b.Scene.Short(chosen.Word), draw.Lit).Add(" in "+narrate.Percent(chosen.InOdds)+" ", draw.Plain)
		lines = append(lines, append(lead, draw.Bar(chosen.InOdds, width-lead.Width(), draw.Yes)...), nil)
	}
	for i, rival := range r.Leading {
		line := draw.Text(fmt.Sprintf("%4s ", narrate.Percent(rival.Odds)), draw.Strong)
		if width >= 40 {
			line = append(line, draw.Bar(rival.Odds, 6, draw.Accent).Add(" ", draw.Plain)...)
		}
		if r.Word != nil {
			label := narrate.Label(r.Word.Accepts[i])
			line = line.Add(draw.Pad(label.Text, 4), label.Style)
		}
		text, style := b.Regex(rival.DFA), draw.Plain
		if text == "" || draw.Width(text) > width-line.Width() {
			text, style = narrate.Count(rival.DFA.Len(), "state"), draw.Faint
		}
		lines = append(lines, line.Add(text, style))
	}
	return lines
}

// scoresPane shows the merges that EDSM chooses among.
func (b *Board) scoresPane() draw.Pane {
	return draw.Pane{Title: title("Evidence for merges"), Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		c = c.Padded()
		s := b.Scene
		if s.Merging == nil || s.Merging.Scores == nil {
			scroll.Paragraphs(c, draw.Text("Once every BLUE state has a merge that the examples allow, those merges are ranked here.", draw.Faint))
			return
		}
		best := s.Merging.Scores.Best
		names := 0
		pair := func(m learner.MergeScore) draw.Line {
			return draw.Text(s.NodeName(m.Blue), draw.Blue).Add(" into ", draw.Faint).Add(s.NodeName(m.Red), draw.Red)
		}
		for _, m := range best {
			names = max(names, pair(m).Width())
		}
		digits := len(fmt.Sprint(best[0].Evidence))
		var lines []draw.Line
		for i, m := range best {
			style := draw.Accent
			if i == 0 {
				style = draw.Lit
			}
			line := pair(m).Add(fmt.Sprintf(" %*d ", names-pair(m).Width()+digits, m.Evidence), draw.Strong)
			lines = append(lines, append(line, draw.Bar(float64(m.Evidence)/float64(max(best[0].Evidence, 1)), c.W-line.Width(), style)...))
		}
		scroll.Lines(c, 0, lines...)
	}}
}
