package format

import (
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
)

func benchmarkParse(b *testing.B, name string, data []byte, err error) {
	if err != nil {
		b.Fatal(err)
	}
	text := string(data)
	b.Run(name, func(b *testing.B) {
		b.SetBytes(int64(len(text)))
		b.ReportAllocs()
		for b.Loop() {
			if _, err := Parse(name, text, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkAutomaton(b *testing.B) {
	d := automatatest.RandomDFA(automatatest.Rand(1), 10_000, 10)
	for name, write := range automatonWriters {
		data, err := write(d)
		benchmarkParse(b, name, data, err)
	}
}

func BenchmarkSample(b *testing.B) {
	words := automatatest.AllWords(2, 16)
	s := automata.Sample{Alphabet: automatatest.Letters(2), Positive: words[:len(words)/2], Negative: words[len(words)/2:]}
	for _, kind := range []SampleKind{Abbadingo, SignedLines, CSV} {
		data, err := WriteSample(s, kind)
		benchmarkParse(b, kind.String(), data, err)
	}
}
