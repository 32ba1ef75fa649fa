package format

import "fmt"

// The limits keep any file within a few seconds and 500 MB. docs/formats.md lists them.
const (
	// MaxBytes bounds a file. It has room for a million words of 30 symbols in Abbadingo's format.
	MaxBytes = 64 << 20
	// maxAutomatonBytes is lower because DOT, XML and JSON cost far more a byte than samples.
	maxAutomatonBytes = 16 << 20
	// maxLines bounds a sample, in which each word costs some 60 bytes beside its symbols.
	maxLines = 3_000_000
	// maxLineBytes bounds a line of a sample, and so a word.
	maxLineBytes = 1 << 20
	// maxSymbolBytes bounds a symbol; the longest real ones name a protocol's messages.
	maxSymbolBytes = 1000
	// maxStates bounds the states that a file draws.
	maxStates = 500_000
	// maxDepth bounds nested subgraphs and XML elements; real files stay under 10.
	maxDepth = 100
	// maxLabelBytes bounds an edge's label. It has room to list a whole alphabet.
	maxLabelBytes = 64 << 10
	// maxMoves bounds the moves that labels and node lists expand to, and the
	// table of states by symbols that they fill.
	maxMoves = 4_000_000
)

// withinLimit refuses an export that would be too large to read back.
func withinLimit(formatName string, data []byte) ([]byte, error) {
	if len(data) > maxAutomatonBytes {
		return nil, fmt.Errorf("as %s the automaton would pass the limit of %d MB; "+
			"export as .json, which is far smaller", formatName, maxAutomatonBytes>>20)
	}
	return data, nil
}
