package grammarboard

import (
	"cmp"
	"fmt"
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
)

// A view is the lexicon and the structures at a step, with names for their big types.
type view struct {
	rows     []grammar.Row
	grammar  *grammar.Grammar
	trees    []tree
	title    string
	printer  *grammar.Printer
	prepared map[grammar.Type]bool
	useless  map[grammar.Type]bool
}

func (b *Board) view() *view {
	if b.seen != nil {
		return b.seen
	}
	v := &view{prepared: map[grammar.Type]bool{}}
	_, posing := b.Event().(categorial.Posed)
	stopped, _ := b.Event().(teach.Stopped)
	switch {
	case b.board != nil && stopped.Result.Grammar == nil:
		if b.rows == nil {
			b.rows = b.inSampleOrder(b.ledger.Rows(b.board))
		}
		v.rows = b.rows
	case stopped.Result.Grammar != nil || b.round.Grammar != nil && (!b.learns() || !posing):
		v.grammar = cmp.Or(stopped.Result.Grammar, b.round.Grammar)
		for _, entry := range v.grammar.Entries() {
			row := grammar.Row{Word: entry.Word}
			for _, t := range entry.Types {
				row.Cells = append(row.Cells, grammar.Cell{Type: t})
			}
			v.rows = append(v.rows, row)
		}
	}
	v.trees, v.title = b.trees()

	var types []grammar.Type
	prepare := func(t grammar.Type) {
		if !t.IsZero() && t.Size() > smallType && !v.prepared[t] {
			v.prepared[t], types = true, append(types, t)
		}
	}
	for _, row := range v.rows {
		for _, cell := range row.Cells {
			prepare(cell.Type)
		}
	}
	for _, t := range v.trees {
		for _, node := range t.root.Nodes() {
			prepare(node.Type)
		}
	}
	v.printer, b.seen = grammar.NewPrinter(b.style.Notation, types...), v
	return v
}

// smallType is a size up to which a type is always written out.
const smallType = 15

func (b *Board) learns() bool { return b.Setup.Searches() }

// Format writes a type in the session's notation. A big one may use the names that the lexicon defines, such as @1.
func (b *Board) Format(t grammar.Type) string {
	const mostWritten = 1 << 14
	if !t.IsZero() && t.Size() > smallType {
		if b.view().prepared[t] {
			return b.view().printer.Format(t)
		}
		return b.style.Notation.Format(t)
	}
	text, known := b.written[t]
	if !known {
		if len(b.written) == mostWritten {
			clear(b.written)
		}
		text = b.style.Notation.Format(t)
		b.written[t] = text
	}
	return text
}

// brief writes a type within a sentence.
func (b *Board) brief(t grammar.Type) draw.Span { return shortened(b.Format(t)) }

// Lexicon returns the types of each word at this step.
func (b *Board) Lexicon() []grammar.Row { return b.view().rows }

// values measures the lexicon without the cost of making it a grammar.
func (b *Board) values() grammar.Values {
	values := make(grammar.Values, len(b.Lexicon()))
	for i, row := range b.Lexicon() {
		values[i] = len(row.Cells)
	}
	return values
}

// Grammar returns the lexicon as a grammar, or nil while it has no word.
func (b *Board) Grammar() *grammar.Grammar {
	v := b.view()
	if v.grammar == nil && len(v.rows) > 0 {
		entries := make([]grammar.Entry, len(v.rows))
		for i, row := range v.rows {
			entries[i].Word = row.Word
			for _, cell := range row.Cells {
				entries[i].Types = append(entries[i].Types, cell.Type)
			}
		}
		v.grammar = grammar.New(b.style, entries...)
	}
	return v.grammar
}

// trees returns what the structure pane shows, and its title.
func (b *Board) trees() ([]tree, string) {
	if trees, title := b.spokenOf(); trees != nil {
		return trees, title
	}
	switch e := b.Event().(type) {
	case categorial.Parsed:
		return parseTrees(e)
	case teach.Asked:
		return []tree{{root: e.Derivation}}, "The new sentence"
	case categorial.Generated:
		if members := e.Listing.Structures; len(members) > 0 {
			i := b.browsedTo(min(e.Index, len(members)-1), len(members))
			root := b.round.Grammar.ParseStructure(members[i]).Pieces[0]
			return []tree{{root: root}}, fmt.Sprintf("Derivation %d of %d", i+1, len(members))
		}
	case categorial.Concluded:
		if b.board == nil && e.Grammar != nil {
			i := b.browsedTo(0, len(e.Structures))
			root := e.Grammar.ParseStructure(e.Structures[i]).Pieces[0]
			return []tree{{root: root}}, fmt.Sprintf("Structure %d of %d", i+1, len(e.Structures))
		}
	}
	if b.board == nil || b.board.Structures() == 0 {
		if sample := b.round.Structures; len(sample) > 0 {
			i := b.browsedTo(0, len(sample))
			return []tree{{root: untyped(sample[i])}}, b.structureTitle(b.positiveNumber(i))
		}
		return nil, "Structure"
	}
	last, numbers := b.board.Structures()-1, b.numbers()
	i := b.leafed(min(max(b.structure, 0), last), numbers)
	if b.browsed == 0 && len(b.nodes) > 1 && !b.nodes[0].IsGiven() && b.nodes[0].Structure != i &&
		b.nodes[0].Structure <= last {
		first, second := b.nodes[0].Structure, i
		if numbers[second] < numbers[first] {
			first, second = second, first
		}
		title := fmt.Sprintf("Structures %d and %d of %d", numbers[first]+1, numbers[second]+1, b.round.Size())
		if numbers[second] == b.round.Size() {
			title = "Two structures"
		}
		return []tree{b.boardTree(first, numbers[first]), b.boardTree(second, numbers[second])}, title
	}
	t := b.boardTree(i, numbers[i])
	return []tree{t}, t.title
}

// browsedTo returns the item that browsing has reached from one of some.
func (b *Board) browsedTo(from, items int) int { return ((from+b.browsed)%items + items) % items }

func (b *Board) boardTree(structure, number int) tree {
	root, marks := b.board.Derivation(structure), map[*grammar.Derivation]mark{}
	_, skipped := b.Event().(categorial.Skipped) // to a board whose last change is not this step's
	for i, d := range root.Nodes() {
		node := grammar.Node{Structure: structure, Index: i}
		if !skipped && b.board.Changed(node) {
			marks[d] = changed
		}
		if slices.Contains(b.nodes, node) {
			marks[d] |= subject
		}
	}
	return tree{root, marks, b.structureTitle(number)}
}

func untyped(s *grammar.Structure) *grammar.Derivation {
	d := &grammar.Derivation{Structure: s}
	if left, right := s.Parts(); left != nil {
		d.Left, d.Right = untyped(left), untyped(right)
	}
	return d
}

// changedWords returns the words whose types the step has changed, but for one.
func (b *Board) changedWords(except string) (words []string) {
	for _, row := range b.Lexicon() {
		if row.Word != except && isChanged(row) {
			words = append(words, row.Word)
		}
	}
	return words
}
