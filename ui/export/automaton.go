package export

import (
	"context"
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/ui/document/figure"
	"pupil/ui/draw/diagram"
)

// Check refuses a path that an automaton cannot be exported to, before any work is done.
func Check(path string, inputs ...string) error {
	if _, err := AutomatonOffers(nil).Choose(path, UsualPart); err != nil {
		return err
	}
	return Protect(path, inputs...)
}

// CheckAlphabet refuses a path whose format cannot hold an alphabet's symbols.
func CheckAlphabet(path string, alphabet *automata.Alphabet) error {
	offer, err := AutomatonOffers(automata.NewDFA(alphabet, 1)).Choose(path, UsualPart)
	if err != nil {
		return err
	}
	if _, err := offer.Render(context.Background()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Learned writes what a learner has found, which is the NFA unless that is nil.
func Learned(path string, d *automata.DFA, n *automata.NFA) error {
	offers := MachineOffers(func(context.Context) (Machine, error) { return MachineOf(d).As(n), nil })
	return offers.Save(context.Background(), path, UsualPart)
}

// AutomatonOffers lists the exports of an automaton.
func AutomatonOffers(d *automata.DFA) Offers {
	return MachineOffers(func(context.Context) (Machine, error) { return MachineOf(d), nil })
}

// A Machine is an automaton to export. Each format works out only what it needs of it.
type Machine struct {
	DFA     func() (*automata.DFA, error)             // with the states of the drawing, and perhaps a sink after them
	Drawing func() (diagram.Graph, diagram.Placement) // whose placement may be empty
	NFA     *automata.NFA                             // if set, every format but JSON has it in place of the DFA
}

// ErrUnfinished marks an automaton that only a picture can show.
var ErrUnfinished = errors.New("the automaton of this step has open moves, which only .svg and .tex can show")

// MachineOf returns a whole automaton, which is placed as it is drawn.
func MachineOf(d *automata.DFA) Machine {
	return Machine{
		DFA:     func() (*automata.DFA, error) { return d, nil },
		Drawing: func() (diagram.Graph, diagram.Placement) { return diagram.FromDFA(d), diagram.Placement{} },
	}
}

// As returns the machine in the form of an NFA with its language, unless that is nil.
func (m Machine) As(n *automata.NFA) Machine {
	if n != nil {
		m.NFA = n
		m.Drawing = func() (diagram.Graph, diagram.Placement) { return diagram.FromNFA(n), diagram.Placement{} }
	}
	return m
}

// MachineOffers lists the exports of an automaton that is still to be found.
func MachineOffers(find Lazy[Machine]) Offers {
	offer := func(extension, description string, write func(Machine) ([]byte, error)) Offer {
		return Offer{AutomatonPart, extension, description, Then(find, write)}
	}
	return Offers{
		offer(".svg", "as a picture", Machine.svg),
		offer(".tex", "in TikZ, to edit", func(m Machine) ([]byte, error) { return m.tikz(figure.Standalone) }),
		offer(".tex", forInput, func(m Machine) ([]byte, error) { return m.tikz(figure.Fragment) }),
		offer(".jff", "for JFLAP", Machine.jflap),
		offer(".dot", "for Graphviz", Machine.dot),
		offer(".json", "for programs", func(m Machine) ([]byte, error) { return m.write(format.WriteJSON) }),
	}
}

func (m Machine) write(as func(*automata.DFA) ([]byte, error)) ([]byte, error) {
	d, err := m.DFA()
	if err != nil {
		return nil, err
	}
	return as(d)
}

// The most edges of a picture. TeX's memory holds little more; an SVG that is larger is of no use to anyone.
const mostTikZEdges, mostSVGEdges = 1_000, 50_000

func checkEdges(g diagram.Graph, most int) error {
	if edges := len(g.Edges()); edges > most {
		return fmt.Errorf("the automaton has %d edges, and this kind of picture takes up to %d; export it as .dot or .json", edges, most)
	}
	return nil
}

func (m Machine) svg() ([]byte, error) {
	g, placement := m.Drawing()
	if err := checkEdges(g, mostSVGEdges); err != nil {
		return nil, err
	}
	return figure.NewImage(g, placement).AppendSVG(nil, diagram.Marks{}), nil
}

func (m Machine) tikz(wrap func(picture string) string) ([]byte, error) {
	g, placement := m.Drawing()
	if err := checkEdges(g, mostTikZEdges); err != nil {
		return nil, err
	}
	return []byte(wrap(figure.TikZ(g, placement))), nil
}

func (m Machine) dot() ([]byte, error) {
	return m.write(func(d *automata.DFA) ([]byte, error) {
		if m.NFA != nil {
			return format.WriteNFADOT(m.NFA)
		}
		return format.WriteDOT(d)
	})
}

func (m Machine) jflap() ([]byte, error) {
	const margin, pitch = 80, 140 // pixels
	g, placement := m.Drawing()
	return m.write(func(d *automata.DFA) ([]byte, error) {
		if columns, _ := placement.Size(); columns == 0 {
			placement = diagram.Place(g, placement)
		}
		position := func(q automata.State) (x, y float64) {
			column, row := placement.Size() // a state that is not drawn goes beyond the corner
			if int(q) < len(g.States) {
				column, row, _ = placement.At(g.States[q].Key)
			}
			return float64(margin + column*pitch), float64(margin + row*pitch)
		}
		if m.NFA != nil {
			return format.WriteNFAJFLAP(m.NFA, position)
		}
		return format.WriteJFLAP(d, position)
	})
}
