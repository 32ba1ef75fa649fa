package learner

import (
	"context"
	"iter"

	"pupil/automata"
)

// An Annex holds answers that a learner keeps itself, more cheaply than the trie would.
// Known answers from it too, so nobody else can tell. A word may be in both.
type Annex interface {
	// Label returns what it knows about a row's word followed by w. Row 0 is that of the empty word.
	Label(row int, w automata.Word) Label
	// Answers yields its words in any order. A word is valid only until the next one.
	Answers() iter.Seq2[automata.Word, Label]
	// Lesser is given the least word of the trie that h gets wrong, or nil, and returns the least with its own.
	Lesser(ctx context.Context, h *automata.DFA, least automata.Word) (automata.Word, error)
}

// Attach makes an annex's answers known, now and as they come.
func (k *Known) Attach(a Annex) {
	k.absorb()
	k.annex = a
}

func (k *Known) inAnnex(c *Cell) Label {
	if c.Row > 0 {
		return k.annex.Label(c.Row, c.Suffix.Word)
	}
	k.scratch = append(append(k.scratch[:0], c.Prefix...), c.Suffix.Word...)
	return k.annex.Label(0, k.scratch)
}

// absorb copies the annex into the trie.
func (k *Known) absorb() {
	if k.annex == nil {
		return
	}
	for w, label := range k.annex.Answers() {
		if k.find(Root, Suffix{Word: w}).label == Unknown {
			k.Set(w, label == In)
		}
	}
}
