package frugal

type style struct {
	share                                                                                  float64
	habit                                                                                  [habits]float64
	reuse, reuseOnLetter                                                                   float64
	newState, newStateOnLetter, lastChance, deadEnd, rowHasNew                             float64
	firstSink, laterSink                                                                   float64
	anyLabels, startAccepts, lastAccepts, oneAccepts, oneRejects, sinkRejects, sinkAccepts float64
}

var prior = struct {
	phrase, twoPhrases, drawn, random                                                     float64
	negated, forSomeLetter, forEveryLetter, joinedByAnd                                   float64
	factor, subsequence, pattern, blocks, list, counter, number, balance, neighbour, runs float64
	newLetter, nextLetter, sameLetter, sameRepeat, missingLetter                          float64
	styles                                                                                [2]style
	longerReply, anyReply                                                                 float64
}{
	phrase: 0.45, twoPhrases: 0.2, drawn: 0.2, random: 0.15,
	negated: 0.15, forSomeLetter: 0.06, forEveryLetter: 0.06, joinedByAnd: 0.65,
	factor: 0.31, subsequence: 0.01, pattern: 0.29, blocks: 0.04, list: 0.03, counter: 0.23, number: 0.03, balance: 0.02, neighbour: 0.02, runs: 0.02,
	newLetter: 3, nextLetter: 1.4, sameLetter: 0.3, sameRepeat: 2, missingLetter: 0.25,
	styles: [2]style{{
		share: 0.5,
		habit: [habits]float64{toSink: 3, likeSuffix: 0.6, stay: 0.25, commute: 0.9, likeParent: 0.35, toUnentered: 0.3, toAny: 0.1, toParent: 0.08, toStart: 0.06, likeOtherLetter: 0.35, toEntered: 0.08},
		reuse: 1.5, reuseOnLetter: 1,
		newState: 5, newStateOnLetter: 1.5, lastChance: 1.75, deadEnd: 0.7, rowHasNew: 1,
		firstSink: 0.4, laterSink: 0.05,
		anyLabels: 0.42, startAccepts: 0.06, lastAccepts: 0.15, oneAccepts: 0.1, oneRejects: 0.02, sinkRejects: 0.07, sinkAccepts: 0.18,
	}, {
		share: 0.5,
		habit: [habits]float64{toSink: 6, likeSuffix: 0.1, stay: 0.9, commute: 0.1, likeParent: 0.9, toUnentered: 0.1, toAny: 0.1, toParent: 0.6, toStart: 0.3, likeOtherLetter: 0.3, toEntered: 1.5},
		reuse: 0.4, reuseOnLetter: 0.3,
		newState: 10, newStateOnLetter: 0.2, lastChance: 1.75, deadEnd: 0.3, rowHasNew: 0.35,
		firstSink: 8, laterSink: 0.05,
		anyLabels: 0.27, startAccepts: 0.08, lastAccepts: 0.43, oneAccepts: 0.08, oneRejects: 0.01, sinkRejects: 0.12, sinkAccepts: 0.01,
	}},
	longerReply: 0.6, anyReply: 0.01,
}

var (
	factorLengths = []float64{0.18, 0.34, 0.3, 0.13, 0.04, 0.01}
	factorAnchors = anchors{whole: 0.06, start: 0.2, end: 0.26, anywhere: 0.48}
)
