package diagram_test

import (
	"context"
	"fmt"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
)

func ExampleLayout() {
	evenA := &automata.DFA{
		Alphabet:  automata.MustAlphabet("a"),
		Accepting: []bool{true, false},
		Next:      []automata.State{1, 0},
	}
	picture := diagram.Layout(context.Background(), diagram.FromDFA(evenA), diagram.Options{Width: 23, Height: 3})
	canvas := draw.NewCanvas(23, 3)
	picture.Draw(canvas, diagram.Marks{Moves: map[diagram.Move]draw.Style{{From: 0, Letter: 0}: draw.Lit}})
	fmt.Println(picture.Form())
	fmt.Println(canvas)
	// Output:
	// boxes
	//   ╔═════╗◀────a─╭─────╮
	// ─▷║ q0  ║━a━━━━▶│ q1  │
	//   ╚═════╝       ╰─────╯
}
