package diagram

import (
	"fmt"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/ui/draw"
)

// minimalDFAs returns random automata that have exactly so many states when minimised.
func minimalDFAs(count, states, letters int) (dfas []*automata.DFA) {
	for rng := automatatest.Rand(uint64(states)); len(dfas) < count; {
		if d := automatatest.RandomDFA(rng, states+rng.IntN(1+states/3), letters).Minimal(); d.Len() == states {
			dfas = append(dfas, d)
		}
	}
	return dfas
}

func BenchmarkLayout(b *testing.B) {
	for _, pane := range []size{{46, 11}, {60, 20}} {
		for _, letters := range []int{2, 3} {
			for _, states := range []int{4, 6, 8, 12, 30} {
				b.Run(fmt.Sprintf("%dx%d/letters=%d/states=%d", pane.width, pane.height, letters, states), func(b *testing.B) {
					dfas, i := minimalDFAs(20, states, letters), 0
					for b.Loop() {
						layOut(FromDFA(dfas[i%len(dfas)]), Options{Width: pane.width, Height: pane.height})
						i++
					}
				})
			}
		}
	}
}

func BenchmarkLayoutLarge(b *testing.B) {
	rng := automatatest.Rand(1)
	b.Run("dfa=10000", func(b *testing.B) {
		d := automatatest.RandomDFA(rng, 10_000, 2)
		for b.Loop() {
			layOut(FromDFA(d), Options{Width: 70, Height: 24})
		}
	})
	for _, states := range []int{60, 500} {
		b.Run(fmt.Sprint("tree=", states), func(b *testing.B) {
			g := randomTree(rng, states, 6, automatatest.Letters(2))
			for b.Loop() {
				layOut(g, Options{Width: 70, Height: 24})
			}
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, g := range map[string]Graph{
		"diagram": FromDFA(minimalDFAs(1, 12, 2)[0]),
		"tree":    randomTree(automatatest.Rand(1), 500, 6, automatatest.Letters(2)),
		"table":   FromDFA(automatatest.RandomDFA(automatatest.Rand(1), 10_000, 2)),
	} {
		b.Run(name, func(b *testing.B) {
			p, c := layOut(g, Options{Width: 70, Height: 24}), draw.NewCanvas(70, 24)
			m := Marks{States: map[automata.State]draw.Style{1: draw.Lit}, Moves: map[Move]draw.Style{{0, 0}: draw.Lit}}
			for b.Loop() {
				p.Draw(c, m)
			}
		})
	}
}
