package format

import (
	"html"
	"slices"
	"strings"
)

// labelText returns what Graphviz shows for the inside of a quoted string.
func labelText(raw string) string {
	if isEmptyName(raw) {
		return raw
	}
	var text strings.Builder
	for i := 0; i < len(raw); i++ {
		c := raw[i]
		if c == '\\' && i+1 < len(raw) {
			switch next := raw[i+1]; next {
			case 'n', 'l', 'r':
				c, i = '\n', i+1
			case '"', '\\':
				c, i = next, i+1
			}
		}
		text.WriteByte(c)
	}
	return strings.TrimSpace(html.UnescapeString(text.String()))
}

// escapeDOT is the inverse of labelText.
func escapeDOT(text string) string {
	for _, pair := range [][2]string{{`\`, `\\`}, {`"`, `\"`}, {"&", "&amp;"}, {"\n", `\n`}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// htmlText returns the text of an HTML label, with a line for each row or break.
func htmlText(label string) string {
	var text strings.Builder
	for label != "" {
		before, rest, _ := strings.Cut(label, "<")
		tag, after, _ := strings.Cut(rest, ">")
		text.WriteString(strings.ReplaceAll(before, "\n", " "))
		if hasAnyPrefix(strings.ToLower(tag), "br", "/tr") {
			text.WriteByte('\n')
		} else if strings.EqualFold(tag, "/td") {
			text.WriteByte(' ')
		}
		label = after
	}
	return html.UnescapeString(text.String())
}

// isEmptyName reports whether a label spells out ε or λ, in words or in LaTeX.
func isEmptyName(label string) bool {
	switch strings.ToLower(strings.Trim(label, `$\<>`)) {
	case "epsilon", "varepsilon", "eps", "lambda":
		return true
	}
	return false
}

// dotSymbols returns the symbols between which a label offers a choice, with
// "" for an empty move, and a remark if the reading deserves one.
func dotSymbols(label string) (symbols []string, remark string) {
	for line := range strings.Lines(label) {
		for _, part := range choices(strings.TrimSpace(line)) {
			characters := class(part)
			if characters == nil && len(part) <= len("a..z") {
				if span := strings.Replace(part, "..", "-", 1); len(span) == len("a-z") {
					characters = class("[" + span + "]")
				}
			}
			if characters != nil {
				remark = readAsRange
			} else if characters = alternatives(part); characters != nil {
				remark = readAsChoice
			} else {
				characters = []string{part}
			}
			symbols = append(symbols, characters...)
		}
	}
	for i, symbol := range symbols {
		switch {
		case isEmptyLabel(symbol):
			symbols[i] = ""
		case isEmptyName(symbol):
			symbols[i], remark = "", "is read as an empty move"
		case remark == "" && isShorthand(symbol):
			remark = "is read as one symbol, though it may stand for several; if it does, list them with commas"
		}
	}
	return symbols, remark
}

// alternatives splits "a|b", "a + b" or "a b", where every part is one character.
func alternatives(label string) []string {
	for _, separator := range []string{"|", "+", ";", " "} {
		parts := strings.Split(label, separator)
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		if len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool { return !isCharacter(part) }) {
			return parts
		}
	}
	return nil
}

func isShorthand(symbol string) bool {
	return slices.Contains([]string{"∑", "other", "otherwise", "else", "any", "...", "…"}, strings.ToLower(symbol)) ||
		symbol == "Σ" || len(symbol) > 1 && (strings.ContainsAny(symbol, "|*") || symbol[0] == '[' || strings.Contains(symbol, `\u`))
}

// otherMachine names the kind of machine that has labels like this one, or
// returns "" for a label that only reads.
func otherMachine(label string) string {
	for _, arrow := range []string{"→", "->", "/", ";"} {
		reads, does, found := strings.Cut(label, arrow)
		reads, does = strings.TrimSpace(reads), strings.TrimSpace(does)
		if !found || reads == "" || strings.HasSuffix(reads, ",") || does == "" || does[0] == ',' {
			continue
		}
		switch last := strings.TrimSpace(does[strings.LastIndexAny(does, ",;")+1:]); {
		case (last == "L" || last == "R") && (last != does || arrow != "/"):
			return "a Turing machine"
		case len(choices(reads)) == 2 || strings.Contains(does, "push(") || strings.Contains(does, "pop("):
			return "a pushdown automaton"
		case arrow != ";":
			return "a Mealy machine"
		}
	}
	if _, weight, found := strings.Cut(label, ":"); found && hasAnyPrefix(strings.TrimSpace(weight), "0.", "1.0") {
		return "a probabilistic automaton"
	}
	return ""
}
