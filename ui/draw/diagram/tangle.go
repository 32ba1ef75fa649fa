package diagram

// A tangle keeps the charges for crossings among ties, taken as straight lines.
// It is most of the work of annealing, so it remembers the charge of every pair
// and a move is judged by the ties that it shifts alone.
type tangle struct {
	ties    []tie
	slots   []slot // the arranger's own, which it changes
	charges []int  // by pair of ties, as of the last update
	totals  []int  // by tie
	row     []int  // scratch, by tie
	near    []int  // scratch: the ties that meet a line
	sides   []int  // scratch, by node
}

func newTangle(ties []tie, slots []slot) *tangle {
	n := len(ties)
	return &tangle{ties, slots, make([]int, n*n), make([]int, n), make([]int, n), make([]int, n), make([]int, len(slots))}
}

// allows reports whether the charges of the moved ties have risen by no more than a budget.
func (t *tangle) allows(moved []int, budget int) bool {
	for _, i := range moved {
		budget += t.totals[i]
	}
	for _, i := range moved {
		if budget < 0 {
			return false
		}
		budget -= t.measure(i)
	}
	return budget >= 0
}

// update takes in that ties have moved, and returns by how much the whole charge rose.
func (t *tangle) update(moved []int) (rise int) {
	n := len(t.ties)
	for _, i := range moved {
		t.measure(i)
		for j, charge := range t.row {
			if change := charge - t.charges[i*n+j]; change != 0 {
				t.charges[i*n+j], t.charges[j*n+i] = charge, charge
				t.totals[i] += change
				t.totals[j] += change
				rise += change
			}
		}
	}
	return rise
}

// measure puts the present charges of a tie in row, and returns their sum.
func (t *tangle) measure(i int) (sum int) {
	clear(t.row)
	p, q := t.slots[t.ties[i].a], t.slots[t.ties[i].b]
	for node, at := range t.slots {
		t.sides[node] = side(p, q, at)
	}
	// Neither loop branches on a tie, since a processor cannot guess which ones cross.
	met := 0
	for j, other := range t.ties {
		t.near[met] = j
		met += 1 - isNegative(-t.sides[other.a]*t.sides[other.b])
	}
	for _, j := range t.near[:met] {
		other := &t.ties[j]
		r, s := t.slots[other.a], t.slots[other.b]
		straddles, straddled := t.sides[other.a]*t.sides[other.b], side(r, s, p)*side(r, s, q)
		t.row[j] = (1 - isNegative(-straddled)) * chargeOf[isNegative(straddles)+isNegative(straddled)]
		sum += t.row[j]
	}
	return sum
}

// chargeOf is for two ties that meet, by how many of them have the other's ends strictly on both sides.
var chargeOf = [...]int{0, chargeGrazing, chargeCrossing}

// isNegative returns 1 or 0.
func isNegative(n int) int { return int(uint64(n) >> 63) }

// side is positive on one side of the line from a to b, negative on the other and zero on it.
func side(a, b, c slot) int {
	return (b.column-a.column)*(c.row-a.row) - (b.row-a.row)*(c.column-a.column)
}
