package frugal

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/automata/automatatest"
)

// structured returns orderly targets of 20 to 50 states, where guessing small
// automata is mostly waste.
func structured() (targets []automatatest.Language) {
	add := func(name string, d *automata.DFA) {
		targets = append(targets, automatatest.Language{Name: name, DFA: d})
	}
	ab, abc := automatatest.Letters(2), automatatest.Letters(3)
	is := func(n int) func(int) bool { return func(m int) bool { return m == n } }
	// matched is the longest start of part that the word ends with.
	matched := func(part string, sticks bool) func(n, a int) int {
		return func(n, a int) int {
			if sticks && n == len(part) {
				return n
			}
			w := part[:n] + string(rune('a'+a))
			for !strings.HasPrefix(part, w) {
				w = w[1:]
			}
			return len(w)
		}
	}
	for _, part := range []string{"abbabaababbbaabaaba", "aaaaaaaaaaaaaaaaaaab", "babbaaabababbabbbaaababbaabaab"} {
		add("contains "+part, explore(ab, 0, matched(part, true), is(len(part))))
	}
	add("ends with a long word", explore(abc, 0, matched("abcabbacbcaabcbbacacb", false), is(21)))
	add("a count 0 mod 20", explore(ab, 0, func(n, a int) int { return (n + 1 - a) % 20 }, is(0)))
	add("length 7 mod 24", explore(ab, 0, func(n, _ int) int { return (n + 1) % 24 }, is(7)))
	add("unary 0 mod 21", explore(automatatest.Letters(1), 0, func(n, _ int) int { return (n + 1) % 21 }, is(0)))
	add("unary 11 mod 45", explore(automatatest.Letters(1), 0, func(n, _ int) int { return (n + 1) % 45 }, is(11)))
	add("40 b in a row", explore(ab, 0, matched(strings.Repeat("b", 40), true), is(40)))
	add("ends with 12 times ab", explore(ab, 0, matched(strings.Repeat("ab", 12), false), is(24)))
	add("contains 11 times aab", explore(ab, 0, matched(strings.Repeat("aab", 11), true), is(33)))
	add("ends with 47 b", explore(ab, 0, matched(strings.Repeat("b", 47), false), is(47)))
	add("ten a in a row, even length", explore(ab, [2]int{}, func(s [2]int, a int) [2]int {
		return [2]int{matched("aaaaaaaaaa", true)(s[0], a), 1 - s[1]}
	}, func(s [2]int) bool { return s == [2]int{10, 0} }))
	add("at least 20 b", explore(ab, 0, func(n, a int) int { return min(n+a, 20) }, is(20)))
	add("at most 25 letters", explore(ab, 0, func(n, _ int) int { return min(n+1, 26) }, func(n int) bool { return n < 26 }))
	add("binary multiple of 23", explore(ab, 0, func(n, a int) int { return (2*n + a) % 23 }, is(0)))
	add("ternary multiple of 41", explore(abc, 0, func(n, a int) int { return (3*n + a) % 41 }, is(0)))
	add("fifth last is b", explore(ab, 0, func(n, a int) int { return (2*n + a) % 32 }, func(n int) bool { return n >= 16 }))
	add("brackets to depth 20", explore(ab, 0, func(n, a int) int {
		if n < 0 || n+1-2*a > 20 {
			return -1
		}
		return n + 1 - 2*a
	}, is(0)))
	counts := func(moduli [3]int) func([3]int, int) [3]int {
		return func(n [3]int, a int) [3]int { n[a] = (n[a] + 1) % moduli[a]; return n }
	}
	zero := func(n [3]int) bool { return n == [3]int{} }
	add("a by 5, b by 7", explore(ab, [3]int{}, counts([3]int{5, 7}), zero))
	add("each letter by 3", explore(abc, [3]int{}, counts([3]int{3, 3, 3}), zero))
	add("four a and five b", explore(ab, [2]int{}, func(n [2]int, a int) [2]int { n[a] = min(n[a]+1, 6); return n },
		func(n [2]int) bool { return n == [2]int{4, 5} }))
	add("shuffles that restore four cards", explore(ab, [4]int{0, 1, 2, 3}, func(c [4]int, a int) [4]int {
		return [][4]int{{c[1], c[0], c[2], c[3]}, {c[1], c[2], c[3], c[0]}}[a]
	}, func(c [4]int) bool { return slices.IsSorted(c[:]) }))
	add("coins that make 30", explore(abc, 0, func(n, a int) int { return min(n+[]int{1, 2, 5}[a], 31) }, is(30)))
	listed := func(name string, alphabet *automata.Alphabet, longest int, has func(string) bool) {
		add(name, explore(alphabet, "", func(w string, a int) string {
			if len(w) >= longest {
				return strings.Repeat("-", longest+1)
			}
			return w + string(rune('a'+a))
		}, func(w string) bool { return !strings.Contains(w, "-") && has(w) }))
	}
	listed("palindromes of six", ab, 6, matches("aa(aa|bb)aa|ab(aa|bb)ba|ba(aa|bb)ab|bb(aa|bb)bb"))
	listed("keywords", abc, 7, matches("abacca|baccab|cabbac|bbcaacb|acb|ccbcbaa"))
	add("one long word", explore(ab, 0, func(n, a int) int {
		if word := "abaabbbababbaaabbaba"; n >= 0 && n < len(word) && int(word[n]-'a') == a {
			return n + 1
		}
		return -1
	}, is(20)))
	return targets
}
