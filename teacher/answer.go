package teacher

import "strings"

// ParseAnswer reads y, yes, 1 or true, and n, no, 0 or false, in any case and
// with any blanks around it.
func ParseAnswer(text string) (in, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "y", "yes", "1", "true":
		return true, true
	case "n", "no", "0", "false":
		return false, true
	}
	return false, false
}
