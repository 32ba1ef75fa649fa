package frugal

import (
	"strings"

	"pupil/automata/automatatest"
)

// heldOut returns 30 model-written languages in the manner of textbook
// exercises. They are for final measurements only: tune nothing on them.
func heldOut() []automatatest.Language {
	count, has := strings.Count, strings.Contains
	return compile([]definition{
		{"begins 1, ends 0", "01", matches("1.*0")},
		{"contains 0101", "01", matches(".*0101.*")},
		{"third letter is 0", "01", matches("..0.*")},
		{"0 and odd length, or 1 and even", "01", matches("0(..)*|1.(..)*")},
		{"no 110", "01", func(w string) bool { return !has(w, "110") }},
		{"at most five letters", "01", func(w string) bool { return len(w) <= 5 }},
		{"anything but 11 and 111", "01", func(w string) bool { return w != "11" && w != "111" }},
		{"1 in every odd place", "01", matches("(1.)*1?")},
		{"two 0s or more, one 1 at most", "01", func(w string) bool { return count(w, "0") >= 2 && count(w, "1") <= 1 }},
		{"even 0s, or exactly two 1s", "01", func(w string) bool { return count(w, "0")%2 == 0 || count(w, "1") == 2 }},
		{"as many ab as ba", "ab", func(w string) bool { return count(w, "ab") == count(w, "ba") }},
		{"odd a, ends b", "ab", func(w string) bool { return count(w, "a")%2 == 1 && strings.HasSuffix(w, "b") }},
		{"b after every a", "ab", matches("(b|ab)*")},
		{"last two letters differ", "ab", matches(".*(ab|ba)")},
		{"aa exactly once", "ab", func(w string) bool { return occurrences(w, "aa") == 1 }},
		{"even block of a, odd block of b", "ab", matches("(aa)*b(bb)*")},
		{"blocks ab and aba", "ab", matches("(ab|aba)*")},
		{"ends baa", "ab", matches(".*baa")},
		{"alternating", "ab", matches("b?(ab)*a?")},
		{"binary multiple of 4", "01", func(w string) bool { return w != "" && value(w, 2)%4 == 0 }},
		{"binary without leading zeros", "01", matches("0|1.*")},
		{"every 00 before every 11", "01", func(w string) bool { return !zerosAfterOnes(w) }},
		{"a, any b, c", "abc", matches("ab*c")},
		{"some letter is missing", "abc", func(w string) bool { return !has(w, "a") || !has(w, "b") || !has(w, "c") }},
		{"digit sum a multiple of 3", "012", func(w string) bool { return (count(w, "1")+2*count(w, "2"))%3 == 0 }},
		{"no c after any b", "abc", matches("[ac]*[ab]*")},
		{"identifier", "dlu", matches("[lu].*")},
		{"comma-separated numbers", "cdm", matches("m?d+(cm?d+)*")},
		{"coins that make 20 or more", "dn", func(w string) bool { return 10*count(w, "d")+5*count(w, "n") >= 20 }},
		{"open, use, close", "cor", matches("(or*c)*")},
	})
}

func zerosAfterOnes(w string) bool {
	_, rest, _ := strings.Cut(w, "11")
	return strings.Contains(rest, "00")
}
