package grammar

import (
	"math"
	"math/big"
)

// Values are the numbers of types that the words of a lexicon have.
type Values []int

// Values returns those of g.
func (g *Grammar) Values() Values {
	values := make(Values, len(g.entries))
	for i, e := range g.entries {
		values[i] = len(e.Types)
	}
	return values
}

// MaxValue is the Max of g's values.
func (g *Grammar) MaxValue() int { return g.Values().Max() }

// SumValue is the Sum of g's values.
func (g *Grammar) SumValue() int { return g.Values().Sum() }

// Norm is that of g's values.
func (g *Grammar) Norm(p int) float64 { return g.Values().Norm(p) }

// Max is the largest number of types that one word has.
func (v Values) Max() (most int) {
	for _, types := range v {
		most = max(most, types)
	}
	return most
}

// Sum is the number of types, summed over the words.
func (v Values) Sum() (sum int) {
	for _, types := range v {
		sum += types
	}
	return sum
}

// PowerSum is the exact sum over the words of their number of types to the power p.
func (g *Grammar) PowerSum(p int) *big.Int {
	sum, power, exponent := new(big.Int), new(big.Int), big.NewInt(int64(p))
	for _, types := range g.Values() {
		sum.Add(sum, power.Exp(big.NewInt(int64(types)), exponent, nil))
	}
	return sum
}

// Norm is the Hölder norm, the p-th root of PowerSum(p). It is for display:
// compare PowerSum to decide whether a grammar is within a bound.
func (v Values) Norm(p int) float64 {
	most, sum := float64(v.Max()), 0.0
	for _, types := range v {
		sum += math.Pow(float64(types)/most, float64(p)) // scaled, or a large p overflows
	}
	return most * math.Pow(sum, 1/float64(p))
}
