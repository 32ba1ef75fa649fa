package learner

import "pupil/automata"

// stride is the distance between the places at which a shortcut can start, and
// so the length from which a word counts as long.
const stride = 32

// shortcuts spare Known the same long walk over and over. The table of a chain
// has n² cells of n letters, but row s in column a·e is the word of row s·a in
// column e, so most walks soon join one that was made before. They meet at the
// endings of a prepared suffix: its last stride letters, its last 2·stride, ….
type shortcuts struct {
	endings []ending // by the place in the pool where one starts, over stride
	named   map[spelling]ending
	ends    map[walk]walkEnd
}

// An ending is a number that equal endings share. The empty one is 0.
type ending uint32

type spelling struct {
	first [stride]automata.Letter
	rest  ending
}

type walk struct {
	from  Node
	along ending
}

type walkEnd struct {
	node Node
	left int32 // letters for which the trie had no nodes
}

// nameEndings numbers the endings of a suffix that has just been pooled.
func (s *shortcuts) nameEndings(e Suffix) {
	var rest ending
	for i := len(e.Word) - stride; i >= 0; i -= stride {
		if s.named == nil {
			s.named, s.ends = map[spelling]ending{}, map[walk]walkEnd{}
		}
		key := spelling{[stride]automata.Letter(e.Word[i:]), rest}
		if rest = s.named[key]; rest == 0 {
			rest = ending(len(s.named) + 1)
			s.named[key] = rest
		}
		place := (int(e.tail) + i) / stride
		s.endings = append(s.endings, make([]ending, max(0, place+1-len(s.endings)))...)
		s.endings[place] = rest
	}
}

// approach follows a prepared suffix from n for as long as the trie has nodes,
// and returns the last with its depth below n.
func (k *Known) approach(n Node, e Suffix) (_ Node, depth int) {
	var first walk // the first ending that was met
	steps := 0     // taken since then
	for depth < len(e.Word) {
		s := *k.at(n)
		if s.link() == 0 || s.tailLabel() != Unknown {
			break
		}
		if (len(e.Word)-depth)%stride == 0 {
			here := walk{n, k.endings[(int(e.tail)+depth)/stride]}
			if first.along == 0 {
				first, steps = here, 0
			}
			if end, found := k.ends[here]; found {
				n, depth = end.node, len(e.Word)-int(end.left)
				continue
			}
		}
		n, depth, steps = s.child(e.Word[depth]), depth+1, steps+1
	}
	if first.along != 0 && steps >= stride {
		k.ends[first] = walkEnd{n, int32(len(e.Word) - depth)}
	}
	return n, depth
}
