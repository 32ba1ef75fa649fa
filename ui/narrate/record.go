package narrate

import (
	"runtime"
	"strings"
	"unicode"

	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// aside says what a record did, and for a correction what it corrected.
func aside(n scene.Notation, a run.Aside) draw.Line {
	switch a.Kind {
	case sessions.Undo:
		return Then(Say("Taken back:"), record(n, a.Subject))
	case sessions.Redo:
		return Then(Say("Restored:"), record(n, a.Subject))
	}
	return record(n, a.Record)
}

// record says what the teacher did in one record.
func record(n scene.Notation, r sessions.Record) draw.Line {
	said := regular.SaidIn(r)
	w, _ := n.Alphabet.Word(said.Word)
	word := n.Whole(w)
	switch r.Kind {
	case regular.Output, regular.Differ, regular.Correct, regular.Forget:
		return outputRecord(r.Kind, said, word)
	case regular.Answer:
		return Say("{} is {}.", word, Label(*said.In))
	case regular.Volunteer:
		return Say("Unasked: {} is {}.", word, Label(*said.In))
	case regular.Amend:
		return Say("Changed: {} is {} after all. The other answers stand.", word, Label(*said.In))
	case regular.Uphold:
		upheld, _ := n.Alphabet.Word(said.Upheld)
		return Say("The answer about {} was doubted, and stands.", n.Whole(upheld))
	case regular.Skip:
		return Say("{} is not known.", word)
	case regular.Guess:
		return Say("{} was skipped. The answers now suggest that it is {}.", word, Label(*said.In))
	case regular.All:
		if said.In == nil {
			return Say("The rule about the words like {} is withdrawn.", Strong(said.Like))
		}
		return Say("A rule: all words like {} are {}.", Strong(said.Like), Label(*said.In))
	case regular.Refute:
		return Say("The proposal with {} is wrong: {} is {}.", Counted(said.DFA.Len(), "state"), word, Label(*said.In))
	case regular.Accept:
		if said.Tested {
			return Say("The proposal with {} passes every test.", Counted(said.DFA.Len(), "state"))
		}
		return Say("The proposal with {} is right.", Counted(said.DFA.Len(), "state"))
	case regular.Pick:
		other, _ := n.Alphabet.Word(said.Into)
		return Say("The class picks {} and {} to merge.", word, n.Whole(other))
	case regular.HandOver:
		switch {
		case said.Tutor.Kind == regular.Person && said.Tutor.DFA != nil:
			return Say("The person answers from here on, with {} as referee.", Strong(said.Tutor.Name))
		case said.Tutor.Kind == regular.Person:
			return Say("The person answers from here on.")
		case said.Tutor.MembershipOnly:
			return Say("{} answers the questions about words from here on.", Strong(said.Tutor.Name))
		}
		return Say("{} answers from here on.", Strong(said.Tutor.Name))
	case sessions.Budget:
		return Say("The budget of questions was changed.")
	}
	return Say("nothing.")
}

// Saved tells a person who is leaving how to come back to a session. It is ""
// unless the whole session is in a file.
func Saved(command string, log *sessions.Log, store sessions.Store) string {
	if log.Path() == "" || log.SaveError() != nil {
		return ""
	}
	return "The session is saved. To " + command + " it: pupil " + command + " " + quote(store.Refer(log.Path()))
}

// quote makes a name one word for a shell.
func quote(name string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	if !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:", r)
	}) {
		return name
	}
	if runtime.GOOS == "windows" {
		return `"` + name + `"`
	}
	return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
}
