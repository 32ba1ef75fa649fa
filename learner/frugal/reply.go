package frugal

import (
	"math/bits"

	"pupil/automata"
)

// longestWeighed is the length past which a counterexample is only a fact: how
// the teacher came to choose it is not weighed.
const longestWeighed = 34

// A refusal is a proposal and the length of the counterexample that it got.
type refusal struct {
	proposal *automata.DFA
	length   int
}

// lengthOdds is the chance that a counterexample has so many letters more than
// the shortest one.
func lengthOdds(extra int) float64 {
	return float64((1 - prior.longerReply) * power(prior.longerReply, extra))
}

// likelihood is the chance of this counterexample if the language is d's: a
// teacher picks a length, more often a short one, then any wrong word of it.
func (r refusal) likelihood(d *automata.DFA) float64 {
	if r.length > longestWeighed {
		return 1
	}
	h := r.proposal
	// How many words of the present length lead to each pair of states, and
	// for each state of h the set of its partners.
	var words, longer [maxRivalStates][maxRivalStates]float32
	var partners, nextPartners [maxRivalStates]uint32
	now, next := &words, &longer
	now[h.Start][d.Start], partners[h.Start] = 1, 1<<d.Start
	shortest := -1
	for length := 0; ; length++ {
		var wrong float32
		for p := range automata.State(h.Len()) {
			for set := partners[p]; set != 0; set &= set - 1 {
				q := automata.State(bits.TrailingZeros32(set))
				count := now[p][q]
				now[p][q] = 0
				if h.Accepting[p] != d.Accepting[q] {
					wrong += count
				}
				moves := d.Moves(q)
				for a, to := range h.Moves(p) {
					next[to][moves[a]] += count
					nextPartners[to] |= 1 << moves[a]
				}
			}
		}
		if wrong > 0 && shortest < 0 {
			shortest = length
		}
		if length == r.length { // d fits the counterexample, so wrong is not 0
			return (lengthOdds(length-shortest) + prior.anyReply) / float64(wrong)
		}
		now, next = next, now
		partners, nextPartners = nextPartners, [maxRivalStates]uint32{}
	}
}

// replyBits is what the reply to proposing the leader is expected to tell: its mutual
// information with the committee. A reply is "right", a short word, or
// "something longer".
func (c committee) replyBits(short []automata.Word) float64 {
	proposal := c[0].DFA
	proposed, states := make([]automata.State, len(short)), make([]automata.State, len(short))
	runShort(proposal, proposed)
	wordOdds := make([]float64, len(short))
	var longer, noise float64 // noise is the reply's entropy once the language is given
	var wrong []int
	for _, r := range c[1:] {
		runShort(r.DFA, states)
		wrong = wrong[:0]
		var counts, each [longestWeighed + 1]float64
		for i, q := range states {
			if r.DFA.Accepting[q] != proposal.Accepting[proposed[i]] {
				wrong = append(wrong, i)
				counts[len(short[i])]++
			}
		}
		rest, own := 1.0, 0.0
		for length, count := range counts {
			if count > 0 {
				odds := lengthOdds(length - len(short[wrong[0]]))
				each[length] = odds / count
				own += float64(count * surprise(each[length]))
				rest -= odds
			}
		}
		for _, i := range wrong {
			wordOdds[i] += float64(r.Odds * each[len(short[i])])
		}
		longer += float64(r.Odds * rest)
		noise += float64(r.Odds * (own + surprise(rest)))
	}
	total := surprise(c[0].Odds) + surprise(longer)
	for _, odds := range wordOdds {
		total += surprise(odds)
	}
	return total - noise
}
