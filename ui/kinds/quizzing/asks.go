package quizzing

import "pupil/sessions/quiz"

// This file has the words of each kind of question. A {} stands for one of its subjects.

// topics name the kinds of question in a list.
var topics = map[quiz.Ask]string{
	quiz.AskCells: "Fill cells", quiz.AskClosed: "Is it closed", quiz.AskConsistent: "Is it consistent",
	quiz.AskPromote: "The next RED row", quiz.AskColumn: "The column for consistency",
	quiz.AskAutomaton: "Read off the automaton", quiz.AskSuffix: "The column of MINIMIZE",
	quiz.AskPrefixes: "A counterexample's prefixes", quiz.AskSuffixes: "A counterexample's suffixes",
	quiz.AskTail: "A counterexample's tail", quiz.AskBreakpoint: "Where the label flips",
	quiz.AskMerge: "Does the merge hold", quiz.AskNextMerge: "The next merge",
	quiz.AskUnify: "Do the types unify", quiz.AskUnifier: "The unifier",
	quiz.AskCounterexample: "Find a counterexample",
}

// questions ask in one line.
var questions = map[quiz.Ask]string{
	quiz.AskCells:          "Fill in the blank cells.",
	quiz.AskClosed:         "Is this table closed?",
	quiz.AskConsistent:     "Is this table consistent?",
	quiz.AskPromote:        "Which row turns RED next?",
	quiz.AskColumn:         "This table is not consistent. Which column comes next?",
	quiz.AskAutomaton:      "Read the automaton off the table.",
	quiz.AskSuffix:         "The counterexample is {}. Which suffix becomes a column?",
	quiz.AskPrefixes:       "The counterexample is {}. Which words become RED rows?",
	quiz.AskSuffixes:       "The counterexample is {}. Which words become columns?",
	quiz.AskTail:           "The counterexample is {}. Which words become columns?",
	quiz.AskBreakpoint:     "The counterexample is {}. Which suffix becomes a column?",
	quiz.AskMerge:          "Does the merge of {} into {} hold?",
	quiz.AskNextMerge:      "Which merge comes next?",
	quiz.AskUnify:          "Do these types unify?",
	quiz.AskUnifier:        "These types unify. Which type do both become?",
	quiz.AskCounterexample: "Name a word that this automaton gets wrong.",
}

// rules recall what a student needs to know.
var rules = map[quiz.Ask]string{
	quiz.AskCells: "A cell is 1 if its row's word followed by its column's word is in the language, and else 0.",
	quiz.AskClosed: "A table is closed when each BLUE row has the same cells as some RED row. " +
		"Only then does every move have a state to go to.",
	quiz.AskConsistent: "A table is consistent when any two equal RED rows are still equal with the same letter " +
		"added to both.",
	quiz.AskPromote: "A BLUE row that equals no RED row turns RED. " +
		"Of several, the shortest word goes first, and then the one that is earlier in the alphabet.",
	quiz.AskColumn: "Find two equal RED rows that differ in some column once the same letter is added to both. " +
		"The new column is that letter followed by that column. Any such column counts.",
	quiz.AskAutomaton: "Each different RED row is a state, which accepts if its first cell is 1. " +
		"Add a letter to its word: the cells of that row say where the move leads.",
	quiz.AskSuffix: "MINIMIZE keeps swapping the word's BLUE prefix for the RED word with the same row. " +
		"When in and out flip, what follows that prefix is the column.",
	quiz.AskPrefixes: "Each prefix of the counterexample turns RED, the whole word too. " +
		"Name those that are no RED rows yet.",
	quiz.AskSuffixes: "Each suffix of the counterexample becomes a column, the whole word too. Name the new ones.",
	quiz.AskTail: "Cut the BLUE prefix off the counterexample. " +
		"Each suffix of the rest becomes a column, the whole rest too. Name the new ones.",
	quiz.AskBreakpoint: "Keep swapping the word's BLUE prefix for the RED word with the same row. " +
		"Where in and out flip, what follows that prefix can be the column. Any flip counts.",
	quiz.AskMerge: "The edge that leads to {} is bent to lead to {}, and the branch that starts at {} is folded in " +
		"there. The merge holds unless the automaton then accepts a negative example.",
	quiz.AskNextMerge: "BLUE states are one move beyond the RED ones. RPNI takes the first, by length and then " +
		"alphabet. It merges that into the first RED state with which no negative example is accepted, or else turns " +
		"it RED.",
	quiz.AskUnify: `B/A takes an A on its right and A\B takes one on its left; both give B. Compare the results, ` +
		`then the arguments. t is a constant. Every other name is a variable, and means the same in both types.`,
	quiz.AskUnifier: `Bind as few variables as you can, and apply each binding everywhere. t is a constant. ` +
		`You may name the variables that are left as you like. Write inner parentheses, as in (A\t)/B.`,
	quiz.AskCounterexample: "Find a word of the language that the automaton rejects, or a word outside it that the " +
		"automaton accepts. Any such word counts. Try the moves one by one: does each lead to a state that remembers " +
		"the right thing?",
}
