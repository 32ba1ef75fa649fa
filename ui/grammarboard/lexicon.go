package grammarboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/document"
	"pupil/ui/draw"
)

// Values writes the three measures of a grammar. The norm has the power p, or else 2.
func Values(v grammar.Values, p int) []string {
	p = cmp.Or(p, 2)
	return []string{
		fmt.Sprint("max ", v.Max()),
		fmt.Sprint("sum ", v.Sum()),
		fmt.Sprintf("%d-norm %.1f", p, v.Norm(p)),
	}
}

func (b *Board) lexiconPanel() document.Panel {
	rows := b.Lexicon()
	if len(rows) == 0 {
		return document.Titled("Lexicon", document.Faint("No word has a type yet."))
	}
	lexicon := document.Lexicon{Words: len(rows), Entry: b.entry, Definitions: b.view().printer.Definitions()}
	lexicon.FollowWord, lexicon.FollowType = b.lexiconFocus()
	values := Values(b.values(), b.round.Problem.Holder[1])
	panel := document.Titled("Lexicon", lexicon).Footed(values[0] + "  " + values[1])
	panel.FooterRest = draw.Text("  "+values[2], draw.Faint)
	if len(b.useless()) > 0 {
		panel.FooterRest = append(panel.Footer, panel.FooterRest...)
		panel.Footer = draw.Text(uselessMark+" useless  ", draw.Warn)
	}
	return panel
}

// uselessMark follows a type that stands in no derivation of a sentence.
const uselessMark = "✗"

// useless returns those types of a given grammar. A learned one has none, unless entries are fixed.
func (b *Board) useless() map[grammar.Type]bool {
	v := b.view()
	given := b.Setup.Grammar != "" || len(b.round.Sample.Fixed) > 0 && IsResult(b.Event())
	if v.useless == nil && given && b.Grammar() != nil {
		v.useless = map[grammar.Type]bool{}
		for _, e := range b.Grammar().Useless() {
			for _, t := range e.Types {
				v.useless[t] = true
			}
		}
	}
	return v.useless
}

// UselessText names the types of a grammar that stand in no derivation of a sentence, or is "".
func UselessText(g *grammar.Grammar) string {
	useless := g.Useless()
	if len(useless) == 0 {
		return ""
	}
	const named = 8
	var entries []string
	brief := func(t grammar.Type) string { return shortened(g.Style().Notation.Format(t)).Text }
	for _, e := range useless[:min(len(useless), named)] {
		entries = append(entries, e.Format(brief))
	}
	if len(useless) > named {
		entries = append(entries, fmt.Sprint("and those of ", len(useless)-named, " more words"))
	}
	return "Useless, as no sentence can use them: " + strings.Join(entries, "; ") + "."
}

func (b *Board) entry(word int) document.Entry {
	row := b.Lexicon()[word]
	entry := document.Entry{Word: row.Word, Types: len(row.Cells)}
	entry.Type = func(i int) draw.Line { return b.cellText(word, i) }
	if b.Pick != nil && b.Pick.Row == word {
		entry.Sign = draw.Span{Text: "▸", Style: draw.Lit}
	} else if isChanged(row) {
		entry.Sign = draw.Span{Text: "•", Style: draw.Fresh}
	}
	return entry
}

func isChanged(row grammar.Row) bool {
	return slices.ContainsFunc(row.Cells, func(c grammar.Cell) bool { return c.Changed })
}

// CoverWord is the word of a reduction whose types are the vertices of the cover.
const CoverWord = "c"

// lexiconFocus returns the type to keep in view.
func (b *Board) lexiconFocus() (row, cell int) {
	if b.Pick != nil {
		return b.Pick.Row, b.Pick.Cell
	}
	_, concluded := b.Event().(categorial.Concluded)
	for i, r := range b.Lexicon() {
		if concluded && b.round.AsksCover() && r.Word == CoverWord {
			return i, 0
		}
		for j, c := range slices.Backward(r.Cells) {
			if b.isSubject(c) {
				return i, j
			}
		}
	}
	if _, growing := b.Event().(grammar.Grew); growing {
		return len(b.Lexicon()) - 1, 0
	}
	return 0, 0
}

func (b *Board) isSubject(cell grammar.Cell) bool {
	return slices.ContainsFunc(b.nodes, func(n grammar.Node) bool { return slices.Contains(cell.Nodes, n) })
}

func (b *Board) cellText(row, i int) draw.Line {
	cell := b.Lexicon()[row].Cells[i]
	text := b.Format(cell.Type)
	var m mark
	switch pick := b.Pick; {
	case pick == nil:
		if b.isSubject(cell) {
			m = subject
		}
		if cell.Changed {
			m |= changed
		}
	case pick.Row == row && pick.Cell == i:
		return draw.Text("▸"+text+"◂", draw.Cursor)
	case pick.Row == row && pick.First == i:
		m = subject
	}
	if b.useless()[cell.Type] {
		return marked(text, m).Add(" "+uselessMark, draw.Warn)
	}
	return marked(text, m)
}
