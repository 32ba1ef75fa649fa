package learner

import (
	"iter"

	"pupil/automata"
)

// A Batcher is a Teacher that answers many words faster together than one by one.
type Batcher interface {
	// Prepare announces words that Member is about to be asked. It may keep them.
	Prepare(words []automata.Word) error
}

const (
	// batchFrom words are asked singly, so that a faulty teacher is usually
	// caught at the very word that it fails on.
	batchFrom = 100
	maxBatch  = 1024
)

// Expect tells a Batcher which words the learner is certain to ask next, each
// as a prefix and a suffix, as far as they are new and within the budget. It
// changes no event and no count, and for other teachers it does nothing.
func (o *Oracle) Expect(words iter.Seq2[automata.Word, automata.Word]) error {
	batcher, ok := o.teacher.(Batcher)
	if !ok || o.Counts.Membership < batchFrom {
		return nil
	}
	var batch []automata.Word
	asked := o.Counts.Membership
	for prefix, suffix := range words {
		if o.Budget > 0 && asked >= o.Budget {
			break
		}
		if w := prefix.Concat(suffix); o.Known().Label(w) == Unknown {
			batch, asked = append(batch, w), asked+1
		}
		if len(batch) == maxBatch {
			if err := batcher.Prepare(batch); err != nil {
				return err
			}
			batch = nil
		}
	}
	return batcher.Prepare(batch)
}
