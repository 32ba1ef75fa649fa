package document_test

import (
	"fmt"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
	"pupil/ui/draw/diagram"
)

func plain(text string) draw.Line { return draw.Text(text, draw.Plain) }

// drawn returns a panel in cells, with its frame.
func drawn(deck *draw.Deck, p document.Panel, width, height int) string {
	c, area := draw.NewCanvas(width, height), draw.Rect{W: width, H: height}
	deck.Draw(c, area, false, p.Pane(area))
	return c.String()
}

func TestEveryBlockShowsInEveryFormat(t *testing.T) {
	const word = "needle"
	line := plain(word)
	entry := document.Entry{Word: "w", Types: 1, Type: func(int) draw.Line { return line }}
	for _, block := range []document.Block{
		document.Heading(word), document.Paragraph(line), document.Note(word), document.Pinned{line},
		document.Placeholder(word),
		document.Fields{{Text: line}}, document.ListOf(line), document.Typed(0, line),
		document.Fitted(func(int, int) []document.Block { return document.Paragraphs(line) }),
		document.Table{Rows: 1, Columns: 2, Stub: 1, Cell: func(int, int) document.Cell { return document.Cell{Text: word} }},
		document.Sets{Sets: []document.Set{{Word: func(i int) draw.Span { return line[i] }, Listed: len(line), Size: 1}}},
		document.Ranking{Head: plain("score"), Rows: []document.Rank{{Cells: []draw.Line{line}}}},
		document.Lexicon{Words: 1, Entry: func(int) document.Entry { return entry }},
		document.Derivations{derivation.Lay(&derivation.Node{Word: "w", Type: line})},
	} {
		panels := document.Panels{document.Titled("Title", block)}
		d := document.Document{Blocks: []document.Block{panels}}
		var slides document.Slides
		slides.Add(document.Slide{Upper: panels})
		text, _ := d.Text(t.Context(), document.Paper{Width: 80, Height: 24})
		for format, written := range map[string]string{
			"cells": drawn(new(draw.Deck), panels[0], 40, 8), "text": strings.Join(text, "\n"),
			"HTML": string(slides.HTML("")), "LaTeX": string(d.LaTeX()), "Markdown": string(d.Markdown(t.Context(), false)),
		} {
			if !strings.Contains(written, word) {
				t.Errorf("a %T does not show in %s", block, format)
			}
		}
	}
}

func TestAScreenAsksOnlyForWhatIsInView(t *testing.T) {
	const size, follow, most = 1_000_000, 765_432, 1_000
	asked := 0
	name := func(i int) string {
		asked++
		return fmt.Sprint("r", i)
	}
	cell := func(row, _ int) document.Cell { return document.Cell{Text: name(row)} }
	for _, block := range []document.Block{
		document.Table{Rows: size, Columns: size, Stub: 1, FollowRow: follow, FollowColumn: follow, Cell: cell},
		document.List{Len: size, Follow: follow, Item: func(i int) document.Item { return document.Item{Text: plain(name(i))} }},
		document.Lexicon{Words: size, FollowWord: follow, Entry: func(i int) document.Entry { return document.Entry{Word: name(i)} }},
	} {
		asked = 0
		screen := drawn(new(draw.Deck), document.Titled("", block), 80, 24)
		if !strings.Contains(screen, fmt.Sprint("r", follow)) || asked > most {
			t.Errorf("a %T was asked %d times for\n%s", block, asked, screen)
		}
	}
}

func TestAClickFindsTheRowThatIsDrawnThere(t *testing.T) {
	const rows, height = 12, 9
	cell := func(row, _ int) document.Cell { return document.Cell{Text: fmt.Sprintf("r%d.", row)} }
	for second := range rows + 1 {
		for follow := range rows {
			table := document.Table{Rows: rows, Columns: 1, Stub: 1, Cell: cell, FollowRow: follow}
			table.Groups = []document.Group{{}, {First: second}}
			var deck draw.Deck
			screen := drawn(&deck, document.Titled("", table), 30, height)
			for y, line := range strings.Split(screen, "\n")[1 : height-1] {
				row, found := table.RowAt(y, deck.Scroll(0))
				if found != strings.Contains(line, "r") || found && !strings.Contains(line, cell(row, 0).Text) {
					t.Fatalf("line %d gives row %d, %v, in\n%s", y, row, found, screen)
				}
			}
		}
	}
}

func TestSlidesRedrawAMachineWhoseOutputAloneChanges(t *testing.T) {
	var slides document.Slides
	for _, name := range []string{"beep", "coffee"} {
		machine := automata.NewDFA(automatatest.Letters(1), 1)
		machine.Outputs = []automata.Output{automata.MustOutput(name)}
		picture := document.Diagram{Graph: diagram.FromDFA(machine)}
		slides.Add(document.Slide{Upper: document.Panels{document.Titled("Machine", picture)}})
	}
	if !strings.Contains(string(slides.HTML("")), "coffee") {
		t.Error("the second slide has the first one's output")
	}
}
