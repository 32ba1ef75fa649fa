package automata

// Shared returns the length of the longest prefix that w and v have in common.
func (w Word) Shared(v Word) int {
	n := 0
	for n < len(w) && n < len(v) && w[n] == v[n] {
		n++
	}
	return n
}
