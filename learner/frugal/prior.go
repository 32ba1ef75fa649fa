package frugal

// prior says what languages a teacher is likely to have in mind. It only
// orders the questions: no language is ruled out.
var prior = struct {
	phrase, twoPhrases, drawn, random float64

	negated, forSomeLetter, forEveryLetter, joinedByAnd float64

	factor, subsequence, pattern, blocks, counter, number, balance, neighbour, runs float64

	habit                                                    [habits]float64
	habitReuse, habitReuseOnLetter                           float64
	newState, newStateOnLetter, lastChance, lastChanceButOne float64
	firstSink, laterSink                                     float64

	anyLabels, oneAccepts, oneRejects, sinkRejects, sinkAccepts float64

	longerReply, anyReply float64
}{
	phrase: 0.45, twoPhrases: 0.15, drawn: 0.3, random: 0.1,
	negated: 0.2, forSomeLetter: 0.06, forEveryLetter: 0.06, joinedByAnd: 0.65,
	factor: 0.3, subsequence: 0.02, pattern: 0.3, blocks: 0.04, counter: 0.25, number: 0.03, balance: 0.02, neighbour: 0.03, runs: 0.02,
	habit: [habits]float64{
		toSink: 2, likeSuffix: 0.9, stay: 0.6, commute: 0.6, likeParent: 0.5,
		toUnentered: 0.45, toAny: 0.3, toParent: 0.2, toStart: 0.15, likeOtherLetter: 0.15,
	},
	habitReuse: 1.5, habitReuseOnLetter: 0.5,
	newState: 5, newStateOnLetter: 0.5, lastChance: 1.75, lastChanceButOne: 1.5,
	firstSink: 0.9, laterSink: 0.09,
	anyLabels: 0.3, oneAccepts: 0.3, oneRejects: 0.05, sinkRejects: 0.2, sinkAccepts: 0.15,
	longerReply: 0.6, anyReply: 0.01,
}
