package grammarboard

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pupil/automata/format"
	"pupil/grammar"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
	"pupil/ui/export"
)

// GrammarExports returns those of a grammar file.
func GrammarExports(g *grammar.Grammar, o export.Options) export.Source {
	source := export.Source{ASCII: o.ASCII}
	source.Summary = export.Showing(func() []document.Block {
		lexicon := PrintedLexicon(g)
		useless := UselessText(g)
		if useless != "" {
			lexicon[0].Blocks = append(lexicon[0].Blocks, document.Faint(useless))
		}
		return []document.Block{lexicon}
	})
	AddLexicon(&source, func(context.Context) (*grammar.Grammar, error) { return g, nil })
	return source
}

// StructureExports returns those of a file of structures, with the types of their general form.
func StructureExports(style grammar.Style, structures []*grammar.Structure, o export.Options) export.Source {
	board := grammar.NewBoard(style)
	gallery := Gallery(len(structures), func(i int) derivation.Figure {
		// A structure's general form does not depend on those after it.
		for _, event := range board.Add(structures[min(board.Structures(), i+1) : i+1]...) {
			board.Apply(event)
		}
		return Lay(style.Notation.Format, board.Derivation(i))
	})
	source := export.Source{ASCII: o.ASCII}
	source.Summary = export.Showing(func() []document.Block {
		return []document.Block{DerivationPanels(gallery, "with the types of the general form")}
	})
	source.AddDerivations(func(context.Context) (export.Gallery, error) { return gallery, nil })
	AddLexicon(&source, func(context.Context) (*grammar.Grammar, error) {
		return grammar.GeneralForm(style, structures...), nil
	})
	return source
}

// Gallery lays out so many figures, each only once it is asked for.
func Gallery(total int, figure func(i int) derivation.Figure) export.Gallery {
	return func(limit int) (figures document.Derivations, _ int) {
		for i := range min(total, limit) {
			figures = append(figures, figure(i))
		}
		return figures, total
	}
}

// DerivationPanels shows the first derivations, each in a panel.
func DerivationPanels(gallery export.Gallery, detail string) (panels document.Panels) {
	const listed = 12
	figures, total := gallery(listed)
	for i, f := range figures {
		panel := document.Panel{Blocks: []document.Block{document.Derivations{f}}}
		if total > 1 {
			panel.Title = draw.Text(fmt.Sprintf("%d of %d", i+1, total), draw.Faint)
		}
		if i == 0 && detail != "" {
			panel.Title = then(draw.Text("Structure", draw.Strong), panel.Title).Add(", "+detail, draw.Faint)
		}
		panels = append(panels, panel)
	}
	if total > len(figures) {
		more := fmt.Sprintf("And %d more; --what derivation gives them all.", total-len(figures))
		panels = append(panels, document.Panel{Blocks: []document.Block{document.Faint(more)}})
	}
	return panels
}

// LexiconOf prints up to so many types of a grammar.
func LexiconOf(g *grammar.Grammar, most int) document.Lexicon {
	entries, printer := g.Entries(), g.Printer(g.Style().Notation)
	entry := func(word int) document.Entry {
		types := entries[word].Types
		text := func(i int) draw.Line {
			line := draw.Text(printer.Format(types[i]), draw.Plain)
			for _, meaning := range g.Meanings(entries[word].Word, types[i]) {
				line = line.Add(" {"+meaning.String()+"}", draw.Faint)
			}
			return line
		}
		return document.Entry{Word: entries[word].Word, Types: len(types), Type: text}
	}
	return document.Lexicon{Words: len(entries), Entry: entry, Definitions: printer.Definitions(), Printed: most}
}

// PrintedLexicon shows the start of a grammar among other things, if there is one.
func PrintedLexicon(g *grammar.Grammar) document.Panels {
	if g == nil {
		return nil
	}
	return document.Panels{document.Titled("Lexicon", LexiconOf(g, 0)).Footed(strings.Join(Values(g.Values(), 0), " · "))}
}

// NLTKExtension ends the name of a file that is to hold a grammar in NLTK's format.
const NLTKExtension = ".ccg"

// fileFor writes a grammar in the format that a file's name asks for.
func fileFor(path string, g *grammar.Grammar) ([]byte, error) {
	if !strings.EqualFold(filepath.Ext(path), NLTKExtension) {
		return []byte(g.String()), nil
	}
	text, err := g.FormatNLTK()
	return []byte(text), err
}

// WriteGrammar writes a grammar to a file, in the format that its name asks for.
func WriteGrammar(path string, g *grammar.Grammar) error {
	data, err := fileFor(path, g)
	if err != nil {
		return fmt.Errorf("%s: %w; end the name in .cg", path, err)
	}
	return export.Write(path, data)
}

// AddLexicon offers the whole of a grammar as a table.
func AddLexicon(source *export.Source, find export.Lazy[*grammar.Grammar]) {
	find = export.Then(find, func(g *grammar.Grammar) (*grammar.Grammar, error) {
		if g == nil {
			return nil, errors.New("no word has a type at this step; choose another step")
		}
		return g, nil
	})
	own := export.Then(find, func(g *grammar.Grammar) ([]byte, error) { return []byte(g.String()), nil })
	nltk := export.Then(find, func(g *grammar.Grammar) ([]byte, error) { return fileFor(NLTKExtension, g) })
	source.Offers = append(source.Offers,
		export.Offer{Part: export.TablePart, Extension: ".cg", Description: "as a grammar file", Render: own},
		export.Offer{Part: export.TablePart, Extension: NLTKExtension, Description: "as a lexicon for NLTK",
			Render: nltk})
	panel := export.Then(find, func(g *grammar.Grammar) (document.Panel, error) {
		return document.Titled("Lexicon", LexiconOf(g, g.SumValue())), nil
	})
	source.AddTable(panel, export.Then(find, func(g *grammar.Grammar) ([][]string, error) {
		records := [][]string{{"word", "type"}}
		for _, entry := range g.Entries() {
			word := format.TextCell(draw.Clean(entry.Word))
			for _, own := range entry.Types {
				records = append(records, []string{word, format.TextCell(g.Style().Notation.Format(own))})
			}
		}
		return records, nil
	}))
}
