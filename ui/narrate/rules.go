package narrate

import (
	"strings"

	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

func byRule(like string, in bool) draw.Line {
	return Say("By the teacher's rule, all words like {} are {}.", Strong(like), Label(in))
}

// Settles says what a rule does.
func Settles(n scene.Notation, rule regular.Rule) draw.Line {
	const listed = 6
	var words []string
	for _, w := range rule.Words.Examples(true, listed) {
		words = append(words, n.Short(w))
	}
	if len(rule.Words.Words(true, len(words)+1)) > len(words) {
		words = append(words, "and more")
	}
	return Say("All words like {} are {}: {}. None of them will be asked.",
		Strong(rule.Like), Label(rule.In), Plain(strings.Join(words, ", ")))
}
