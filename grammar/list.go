package grammar

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"iter"
	"maps"
	"slices"
)

// A Listing is the start of a language: shortest first, then sentences
// alphabetically and structures in a fixed order.
type Listing struct {
	// Structures are the members; for a string language, one analysis of each.
	Structures []*Structure
	// Complete reports that the language has no other member, of any length.
	Complete bool
	// CutShort reports that an error ended the listing before its limits did.
	CutShort bool
}

// Sentences returns the words of each structure.
func (l Listing) Sentences() []Sentence {
	sentences := make([]Sentence, len(l.Structures))
	for i, s := range l.Structures {
		sentences[i] = s.Sentence()
	}
	return sentences
}

// Sentences lists the string language of g, up to limit sentences of up to
// maxWords words. If ctx ends first or the listing grows too large, it returns
// what it has, with the error.
func (g *Grammar) Sentences(ctx context.Context, maxWords, limit int) (Listing, error) {
	return newLister(g, limit+1, true).list(ctx, maxWords, limit)
}

// Structures is like Sentences for the structure language.
func (g *Grammar) Structures(ctx context.Context, maxWords, limit int) (Listing, error) {
	return newLister(g, limit+1, false).list(ctx, maxWords, limit)
}

// Gained returns the sentences that g has and before lacks, among the first
// limit sentences of g of up to maxWords words.
func (g *Grammar) Gained(ctx context.Context, before *Grammar, maxWords, limit int) ([]Sentence, error) {
	listing, err := g.Sentences(ctx, maxWords, limit)
	return slices.DeleteFunc(listing.Sentences(), before.Accepts), err
}

// A lister builds the phrases of each type, one length after another. Keeping
// the first few of each is exact, since a whole that is among the first few is
// made of parts that are.
type lister struct {
	*Grammar
	keep     int
	asString bool     // phrases with the same words count once
	rules    []typeID // the functors that some derivation of a sentence applies
	unifier  *Parser  // instead of rules, if the types are not classical
	phrases  []map[typeID][]phrase
	size     int // about how many bytes the phrases take
	longest  int // the greatest length at which there is a phrase
}

type phrase struct {
	// Phrases sort and compare by key: for each word a 0 and its alphabetical
	// rank, and for each application in a structure its Kind before its parts.
	key       string
	structure *Structure
}

// maxListingBytes bounds the phrases of one listing: some hundred thousand sentences of usual length.
const maxListingBytes = 200 << 20

// ErrListingTooLarge ends a listing early.
var ErrListingTooLarge = errors.New("the listing ends here, as more would take over 200 MB")

func phraseSize(words int) int { return 128 + 6*words }

func newLister(g *Grammar, keep int, asString bool) *lister {
	l := &lister{Grammar: g, keep: max(keep, 1), asString: asString, phrases: make([]map[typeID][]phrase, 1)}
	if g.IsClassical() {
		l.rules = g.usefulFunctors()
	} else {
		l.unifier = g.newPlainParser()
		l.unifier.renew()
	}
	return l
}

func (g *Grammar) usefulFunctors() (useful []typeID) {
	derivable, takers := make([]bool, len(g.shapes)), make([][]typeID, len(g.shapes))
	givers := make([][]typeID, len(g.shapes))
	var derive func(typeID)
	use := func(functor typeID) {
		result := g.shapes[functor].result
		givers[result] = append(givers[result], functor)
		derive(result)
	}
	derive = func(id typeID) {
		if derivable[id] {
			return
		}
		derivable[id] = true
		if s := g.shapes[id]; s.kind != Primitive && derivable[s.argument] {
			use(id)
		} else if s.kind != Primitive {
			takers[s.argument] = append(takers[s.argument], id)
		}
		for _, functor := range takers[id] {
			use(functor)
		}
	}
	for _, e := range g.entries {
		for _, id := range g.lexicon[e.Word].set {
			derive(id)
		}
	}
	for wanted := []typeID{g.sentence}; len(wanted) > 0; wanted = wanted[1:] {
		for _, functor := range givers[wanted[0]] {
			useful, wanted = append(useful, functor), append(wanted, functor, g.shapes[functor].argument)
		}
		givers[wanted[0]] = nil
	}
	return useful
}

// exhausted reports that no longer phrase exists: it would have a part that is
// longer than any there is, yet short enough to have been built.
func (l *lister) exhausted() bool { return len(l.phrases) > max(1, 2*l.longest) }

// next returns the first sentences that are one word longer than the last ones.
func (l *lister) next(ctx context.Context) ([]phrase, error) {
	length, built := len(l.phrases), map[typeID][]phrase{}
	if length == 1 {
		for rank, word := range slices.Sorted(slices.Values(l.Words())) {
			key := string(binary.BigEndian.AppendUint32([]byte{0}, uint32(rank)))
			for _, id := range l.lexicon[word].set {
				built[id] = append(built[id], phrase{key, Word(word)})
			}
		}
	}
	for j := range l.joins(length) {
		lefts, rights := l.phrases[j.split][j.left], l.phrases[length-j.split][j.right]
		if len(lefts) == 0 || len(rights) == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		size := l.size + (len(built[j.result])+min(l.keep, len(lefts)*len(rights)))*phraseSize(length)
		if size > maxListingBytes {
			return nil, ErrListingTooLarge
		}
		built[j.result] = l.addProducts(built[j.result], j.kind, lefts, rights)
	}
	if l.unifier != nil && l.unifier.err != nil {
		return nil, errTooManyTypes
	}
	for id, phrases := range built {
		built[id], l.longest = l.first(phrases), length
		l.size += len(built[id]) * phraseSize(length)
	}
	l.phrases = append(l.phrases, built)
	if l.calculus.Matching != Unifying {
		return built[l.sentence], nil
	}
	var sentences []phrase
	for _, id := range slices.Sorted(maps.Keys(built)) {
		if l.unifier.isSentence(id) {
			sentences = append(sentences, built[id]...)
		}
	}
	return l.first(sentences), nil
}

var errTooManyTypes = errors.New("the listing ends here, as the types combine in too many ways")

// A join is an application, to a phrase of split words on the left.
type join struct {
	split               int
	kind                Kind
	left, right, result typeID
}

// joins yields the applications that may make a phrase of some length.
func (l *lister) joins(length int) iter.Seq[join] {
	return func(yield func(join) bool) {
		for _, functor := range l.rules {
			f := l.shapes[functor]
			left, right := byRole(f.kind, functor, f.argument)
			for split := 1; split < length; split++ {
				if !yield(join{split, f.kind, left, right, f.result}) {
					return
				}
			}
		}
		for split := 1; split < length && l.unifier != nil; split++ {
			rights := slices.Sorted(maps.Keys(l.phrases[length-split]))
			for _, left := range slices.Sorted(maps.Keys(l.phrases[split])) {
				for i := 0; i < len(rights) && l.unifier.spend(1); i++ {
					for _, made := range l.unifier.products(left, rights[i]) {
						if !yield(join{split, made.rule.Direction(), left, rights[i], made.result}) {
							return
						}
					}
				}
			}
		}
	}
}

func (l *lister) addProducts(to []phrase, kind Kind, lefts, rights []phrase) []phrase {
	operator := string(rune(kind))
	if l.asString {
		operator = ""
	}
	for i := range min(l.keep, len(lefts)*len(rights)) {
		left, right := lefts[i/len(rights)], rights[i%len(rights)]
		to = append(to, phrase{operator + left.key + right.key, Apply(kind, left.structure, right.structure)})
	}
	if len(to)/2 > l.keep {
		return l.first(to)
	}
	return to
}

func (l *lister) first(phrases []phrase) []phrase {
	slices.SortStableFunc(phrases, func(a, b phrase) int { return cmp.Compare(a.key, b.key) })
	phrases = slices.CompactFunc(phrases, func(a, b phrase) bool { return a.key == b.key })
	return phrases[:min(len(phrases), l.keep)]
}

func (l *lister) list(ctx context.Context, maxWords, limit int) (listing Listing, err error) {
	if err := l.CheckListable(); err != nil {
		return listing, err
	}
	for !l.exhausted() {
		tooLong := len(l.phrases) > maxWords
		if len(l.phrases)/2 > maxWords {
			return listing, nil
		}
		if tooLong {
			l.keep = 1 // from here on it only matters whether there is more
		}
		sentences, err := l.next(ctx)
		if tooLong && err == errTooManyTypes {
			return listing, nil
		}
		if err != nil {
			listing.CutShort = true
			return listing, err
		}
		for _, s := range sentences {
			if tooLong || len(listing.Structures) >= limit {
				return listing, nil
			}
			listing.Structures = append(listing.Structures, s.structure)
		}
	}
	listing.Complete = true
	return listing, nil
}
