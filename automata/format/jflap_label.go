package format

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"pupil/automata"
)

// addJFLAPTransition reads a label: a range, or else sequences of characters between which commas offer a choice.
func (m *machine) addJFLAPTransition(from automata.State, t jffElement, to automata.State) error {
	label := t.read
	if strings.Contains(label, "\n") { // no label has one, so an editor has laid the XML out
		label = strings.TrimSpace(label)
	}
	switch {
	case len(label) > maxLabelBytes:
		return errLongLabel
	case label == "":
		return m.addMove(from, emptyMove, to)
	case strings.TrimSpace(label) == "":
		return errors.New("this transition reads a blank, which cannot be a symbol; clear the label for a λ-move, " +
			"or use a sign such as _")
	case strings.TrimSpace(label) != label:
		return fmt.Errorf("the label %s has a blank at one end, which JFLAP would expect in the input; remove it",
			quote(label))
	case strings.Contains(label, "["):
		return m.addJFLAPRange(from, label, t.offset, to)
	}
	parts := choices(label)
	if len(parts) > 1 {
		m.notice(int(t.offset), "is read as a choice; JFLAP itself would expect the comma in the input", label)
	} else {
		parts = []string{label}
	}
	for _, part := range parts {
		empty, doubt := automata.ReadsAsEmpty(part, m.known)
		switch {
		case empty:
			m.notice(int(t.offset), "is read as an empty move; JFLAP itself would expect it in the input", label)
			part = automata.Epsilon
		case isCharacter(part):
		case doubt != nil:
			return doubt
		case strings.ContainsFunc(part, unicode.IsSpace):
			return fmt.Errorf("the label %s has a blank inside; write a,b for a choice or ab for a sequence, "+
				"and draw a regular expression out as states", quote(label))
		case strings.ContainsAny(part, "(*+|-") || strings.Contains(part, ".."):
			m.notice(int(t.offset), "looks like a pattern, but is read character by character, as JFLAP runs it; "+
				"the file may be only a drawing", label)
		default:
			m.notice(int(t.offset), "is read as a sequence of characters, as JFLAP runs it", label)
		}
		if err := m.addPath(from, part, t.offset, to); err != nil {
			return err
		}
	}
	return nil
}

// addJFLAPRange reads a label with a bracket. JFLAP runs the characters from
// the first after the bracket to the third, and ignores all the rest.
func (m *machine) addJFLAPRange(from automata.State, label string, offset int32, to automata.State) error {
	r := []rune(label)
	if len(r) != len("[a-z]") || r[0] != '[' || r[2] != '-' || r[4] != ']' || r[1] > r[3] {
		return fmt.Errorf("JFLAP does not run the label %s as it is written, "+
			"since it takes any label with [ for one range; "+
			"give each range such as [a-z], and each other symbol, a transition of its own", quote(label))
	}
	if class(label) == nil && r[1] != r[3] {
		m.notice(int(offset), "is read as every character between those two, signs too, as JFLAP runs it", label)
	}
	for character := r[1]; character <= r[3]; character++ {
		if err := m.addSymbolMove(from, string(character), to); err != nil {
			return err
		}
	}
	return nil
}

// addPath adds moves that read the characters in turn, through new states.
func (m *machine) addPath(from automata.State, characters string, offset int32, to automata.State) error {
	if isCharacter(characters) {
		l, err := m.letter(characters, offset)
		if err != nil {
			return err
		}
		return m.addMove(from, l, to)
	}
	for character := range strings.SplitSeq(characters, "") {
		next := to
		characters = characters[len(character):]
		if characters != "" {
			next = m.addState(false)
		}
		if next > maxStates {
			return errTooManyStates
		}
		if err := m.addSymbolMove(from, character, next); err != nil {
			return err
		}
		from = next
	}
	return nil
}
