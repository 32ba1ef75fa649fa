package frugal

import (
	"strings"

	"pupil/automata/automatatest"
)

// development returns model-written languages for tuning the prior, beside
// the classroom set.
func development() []automatatest.Language {
	count, has, starts, ends := strings.Count, strings.Contains, strings.HasPrefix, strings.HasSuffix
	return compile([]definition{
		{"ends 00", "01", matches(".*00")},
		{"contains 011", "01", matches(".*011.*")},
		{"no baba", "ab", func(w string) bool { return !has(w, "baba") }},
		{"starts or ends 01", "01", matches("01.*|.*01")},
		{"does not end ab", "ab", func(w string) bool { return !ends(w, "ab") }},
		{"starts aba", "ab", matches("aba.*")},
		{"both aa and bb", "ab", func(w string) bool { return has(w, "aa") && has(w, "bb") }},
		{"ab but not bba", "ab", func(w string) bool { return has(w, "ab") && !has(w, "bba") }},
		{"starts a, one b at most", "ab", func(w string) bool { return starts(w, "a") && count(w, "b") <= 1 }},
		{"even length, odd a", "ab", func(w string) bool { return len(w)%2 == 0 && count(w, "a")%2 == 1 }},
		{"0s by three, 1s by two", "01", func(w string) bool { return count(w, "0")%3 == 0 && count(w, "1")%2 == 0 }},
		{"odd number of 1s", "01", func(w string) bool { return count(w, "1")%2 == 1 }},
		{"one or two b", "ab", matches("a*ba*b?a*")},
		{"three a at most", "ab", func(w string) bool { return count(w, "a") <= 3 }},
		{"exactly three letters", "ab", matches("...")},
		{"length 2 mod 5", "ab", func(w string) bool { return len(w)%5 == 2 }},
		{"even number of 01", "01", func(w string) bool { return count(w, "01")%2 == 0 }},
		{"00 twice or more", "01", func(w string) bool { return occurrences(w, "00") >= 2 }},
		{"a mod 3 above b mod 3", "ab", func(w string) bool { return count(w, "a")%3 > count(w, "b")%3 }},
		{"binary 1 mod 3", "01", func(w string) bool { return value(w, 2)%3 == 1 }},
		{"ternary even", "012", func(w string) bool { return value(w, 3)%2 == 0 }},
		{"binary above 5", "01", func(w string) bool { return value(w, 2) > 5 }},
		{"second letter b", "ab", matches(".b.*")},
		{"a among the last three", "ab", matches(".*a.?.?")},
		{"first two equal", "ab", matches("(aa|bb).*")},
		{"first and last differ", "ab", matches("a.*b|b.*a")},
		{"no three alike", "ab", func(w string) bool { return !has(w, "aaa") && !has(w, "bbb") }},
		{"11 after every 0", "01", matches("(1|011)*")},
		{"a before every b", "abc", matches("(a|c|ab)*")},
		{"even runs of a", "ab", matches("(b|aa)*")},
		{"odd runs of 1", "01", matches("0*(1(11)*0+)*(1(11)*)?")},
		{"doubled letters", "ab", matches("(aa|bb)*")},
		{"0*1*0+", "01", matches("0*1*0+")},
		{"a+b+", "ab", matches("a+b+")},
		{"a+b+c+", "abc", matches("a+b+c+")},
		{"a* or b*", "ab", matches("a*|b*")},
		{"(abc)+", "abc", matches("(abc)+")},
		{"a(ba)*b*", "ab", matches("a(ba)*b*")},
		{"(a|bc)*c", "abc", matches("(a|bc)*c")},
		{"1*(001+)*", "01", matches("1*(001+)*")},
		{"ab* or ba*", "ab", matches("ab*|ba*")},
		{"three a or more, then b", "ab", matches("aaa+b*")},
		{"a then b, even length", "ab", matches("(aa)*(ab)?(bb)*")},
		{"only abba", "ab", matches("abba")},
		{"ε, b, ab, aab", "ab", matches("|b|ab|aab")},
		{"palindromes of three", "ab", matches("a.a|b.b")},
		{"a, b, c in order", "abc", matches(".*a.*b.*c.*")},
		{"ends cab", "abc", matches(".*cab")},
		{"no ac", "abc", func(w string) bool { return !has(w, "ac") }},
		{"one c exactly", "abc", matches("[ab]*c[ab]*")},
		{"has a and b", "abc", func(w string) bool { return has(w, "a") && has(w, "b") }},
		{"last letter is new", "abc", matches("[bc]*a|[ac]*b|[ab]*c")},
		{"0s an even gap apart", "01", matches(".*0(..)*0.*")},
		{"quoted string", "eqx", matches("q(x|e.)*q")},
		{"address", "adx", matches("x+ax+(dx+)+")},
		{"signed integer", "dmp", matches("[mp]?d+")},
		{"path", "sx", matches("(sx+)+s?")},
		{"lift with three floors", "du", matches("(u(ud)*d)*(u(ud)*u?)?")},
		{"turnstile is open", "cpx", matches(".*cx*")},
		{"unary 2 or 3", "a", matches("(aa)*|(aaa)*")},
		{"start codon", "acgt", matches("atg.*")},
		{"contains tag", "acgt", matches(".*tag.*")},
	})
}
