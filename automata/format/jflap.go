package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pupil/automata"
)

// A jffElement is a <state> or a <transition>.
type jffElement struct {
	offset         int32
	initial, final bool
	id, to, read   string // a transition's id is that of its first state
	name, output   string
}

// A jffDocument is what matters of a JFLAP file.
type jffDocument struct {
	kind, expression    string
	expressionOffset    int
	states, transitions []jffElement
}

func (s source) readJFLAP(known *automata.Alphabet) (File, error) {
	doc, err := s.decodeJFLAP()
	if err != nil {
		return File{}, err
	}
	if doc.kind == "re" {
		// JFLAP saves the expression for the empty word as no text.
		d, err := automata.ParseRegex(cmp.Or(doc.expression, automata.Epsilon), automata.SyntaxJFLAP, nil)
		if err != nil {
			return File{}, s.errorf(s.at(doc.expressionOffset), "in the expression: %w", err)
		}
		return File{Name: s.name, DFA: d, Reading: "JFLAP, a regular expression whose only signs are + * ( )"}, nil
	}
	m := &machine{source: s, known: known}
	states := make(map[string]automata.State, len(doc.states))
	for _, state := range doc.states {
		if _, taken := states[state.id]; taken {
			return File{}, s.errorf(s.at(int(state.offset)), "two states have the id %s; give each its own",
				quote(state.id))
		}
		states[state.id] = m.addState(state.final)
		if state.initial && len(m.starts) > 0 {
			return File{}, s.errorf(s.at(int(state.offset)),
				"this is a second initial state, of which JFLAP keeps only the last; "+
					"keep one, with λ-moves to the others")
		}
		if state.initial {
			m.starts = append(m.starts, states[state.id])
		}
	}
	if len(m.starts) == 0 {
		return File{}, s.errorf(place{}, "no start state is marked; in JFLAP, right-click a state and choose Initial")
	}
	for _, t := range doc.transitions {
		for _, id := range []string{t.id, t.to} {
			if _, ok := states[id]; !ok {
				return File{}, s.errorf(s.at(int(t.offset)),
					"this transition names the state id %s, which no <state> has; <from> and <to> hold ids, not names",
					quote(id))
			}
		}
	}
	if doc.kind != "fa" {
		return s.readJFLAPOutputs(doc, states, m.starts[0])
	}
	for _, t := range doc.transitions {
		if err := m.addJFLAPTransition(states[t.id], t, states[t.to]); err != nil {
			return File{}, s.errorf(s.at(int(t.offset)), "%w", err)
		}
	}
	return m.file("JFLAP", len(doc.states))
}

// decodeJFLAP walks the XML. The decoder expands no declared entities and opens no other file.
func (s source) decodeJFLAP() (*jffDocument, error) {
	// The decoder holds all of an element's attributes at once; a state needs three at most.
	if strings.Count(s.text, "=") > 3*maxStates {
		return nil, s.errorf(place{}, "the XML has more attributes than the limit of %d", 3*maxStates)
	}
	decoder := xml.NewDecoder(strings.NewReader(s.text))
	// The text is already decoded, whatever encoding it declares.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	var doc jffDocument
	var part jffElement
	var text []byte
	depth := 0
	for {
		offset := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err == io.EOF && doc.kind != "" {
			return &doc, nil
		} else if err == io.EOF {
			return nil, s.errorf(place{},
				"this XML has no <type>, so it is no JFLAP file; a finite automaton has <type>fa</type>")
		} else if err != nil {
			message := err.Error()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				message = syntax.Msg
			}
			return nil, s.errorf(s.at(int(decoder.InputOffset())-1),
				"the XML is broken (%s); mend it, or save the file again from JFLAP", quote(message))
		}
		switch t := token.(type) {
		case xml.CharData:
			text = append(text, t...)
		case xml.StartElement:
			depth++
			if depth > maxDepth {
				return nil, s.errorf(s.at(offset), "elements are nested deeper than the limit of %d", maxDepth)
			}
			if depth == 1 && t.Name.Local != "structure" {
				return nil, s.errorf(s.at(offset),
					"this XML holds %s and not JFLAP's <structure>; of XML files, pupil reads only .jff",
					quote(t.Name.Local))
			}
			text = text[:0]
			switch t.Name.Local {
			case "state", "block", "transition":
				part = jffElement{offset: int32(offset)}
				for _, attr := range t.Attr {
					if attr.Name.Local == "id" {
						part.id = strings.TrimSpace(attr.Value)
					}
					if attr.Name.Local == "name" || part.name == "" {
						part.name = attr.Value
					}
				}
			case "expression":
				doc.expressionOffset = int(decoder.InputOffset())
			}
		case xml.EndElement:
			depth--
			if err := doc.take(t.Name.Local, string(text), &part); err != nil {
				return nil, s.errorf(s.at(offset-len(text)), "%w", err)
			}
			text = text[:0]
		}
	}
}

// take records an element that has just ended, inside the given state or transition.
func (doc *jffDocument) take(name, text string, part *jffElement) error {
	trimmed := strings.TrimSpace(text)
	switch name {
	case "type":
		if doc.kind == "" {
			doc.kind = strings.ToLower(trimmed)
			return checkJFLAPType(doc.kind)
		}
	case "expression":
		doc.expression = trimmed
	case "initial", "final":
		if trimmed == "0" || strings.EqualFold(trimmed, "false") {
			return fmt.Errorf("JFLAP takes any <%s> for true, even this; remove the element", name)
		}
		part.initial = part.initial || name == "initial"
		part.final = part.final || name == "final"
	case "from":
		part.id = trimmed
	case "to":
		part.to = trimmed
	case "read":
		part.read = norm.NFC.String(text)
	case "transout", "output":
		part.output = trimmed
	case "state", "block":
		doc.states = append(doc.states, *part)
		if len(doc.states) > maxStates {
			return errTooManyStates
		}
	case "transition":
		doc.transitions = append(doc.transitions, *part)
	}
	return nil
}

func checkJFLAPType(kind string) error {
	name := "of the type " + quote(kind)
	switch kind {
	case "fa", "re", "mealy", "moore":
		return nil
	case "pda":
		name = "a pushdown automaton"
	case "turing", "turingbb":
		name = "a Turing machine"
	case "grammar":
		name = "a grammar"
	case "lsystem":
		name = "an L-system"
	}
	return fmt.Errorf("this JFLAP file is %s; "+
		"pupil reads JFLAP's finite automata, Mealy and Moore machines and regular expressions", name)
}
