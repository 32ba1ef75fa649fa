// Package narrate puts a learner's steps into plain words. The screens, the
// line dialogue and the handouts all use these sentences.
package narrate

import (
	"fmt"
	"strings"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Say fills each {} of a sentence with a part. Parts are never read as
// patterns, so they may hold anything that a user typed.
func Say(pattern string, parts ...draw.Span) draw.Line {
	var line draw.Line
	for i, text := range strings.Split(pattern, "{}") {
		if i > 0 {
			line = append(line, parts[i-1])
		}
		if text != "" {
			line = append(line, draw.Span{Text: text})
		}
	}
	return line
}

// Count writes a number with its noun, as in "1 word" and "2 words".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Label says on which side of the language a word is.
func Label(in bool) draw.Span {
	if in {
		return draw.Span{Text: "in", Style: draw.Yes}
	}
	return draw.Span{Text: "out", Style: draw.No}
}

// Outcome says what an automaton does with a word.
func Outcome(accepts bool) draw.Span {
	if accepts {
		return draw.Span{Text: "accepts", Style: draw.Yes}
	}
	return draw.Span{Text: "rejects", Style: draw.No}
}

// Plain is a part of a sentence that does not stand out.
func Plain(text string) draw.Span { return draw.Span{Text: text} }

// Strong is a part that a sentence is about.
func Strong(text string) draw.Span { return draw.Span{Text: text, Style: draw.Strong} }

// Number writes a number as a part of a sentence.
func Number(n int) draw.Span { return Plain(fmt.Sprint(n)) }

// Counted is Count as a part of a sentence.
func Counted(n int, noun string) draw.Span { return Plain(Count(n, noun)) }

// State names a state in a sentence.
func State(q automata.State) draw.Span { return Strong(scene.StateName(q)) }

// Percent writes odds, without rounding a doubt away.
func Percent(odds float64) string {
	switch {
	case odds > 0 && odds < 0.005:
		return "<1%"
	case odds < 0.99999 && odds >= 0.995:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*odds)
}

// Then joins sentences.
func Then(lines ...draw.Line) (joined draw.Line) {
	for _, line := range lines {
		if len(joined) > 0 && len(line) > 0 {
			joined = joined.Add(" ", draw.Plain)
		}
		joined = append(joined, line...)
	}
	return joined
}

// List writes the first few of so many items, and how many more there are.
func List(items int, text func(i int) string) draw.Span {
	const shown = 4
	var names []string
	for i := range min(shown, items) {
		names = append(names, text(i))
	}
	if items > shown {
		names = append(names, fmt.Sprint(items-shown, " more"))
	}
	return Strong(And(names))
}

// And lists all of some names, as in "a, b and c".
func And(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
