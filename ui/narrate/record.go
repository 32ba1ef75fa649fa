package narrate

import (
	"runtime"
	"strings"
	"unicode"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// aside says what a record did, and for a correction what it corrected.
func aside(n scene.Notation, a sessions.Aside) draw.Line {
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
	w, _ := n.Alphabet.Word(r.Word)
	word := Strong(n.Word(w))
	switch r.Kind {
	case sessions.Answer:
		return Say("{} is {}.", word, Label(*r.In))
	case sessions.Volunteer:
		return Say("Unasked: {} is {}.", word, Label(*r.In))
	case sessions.Amend:
		return Say("Changed: {} is {} after all. The other answers stand.", word, Label(*r.In))
	case sessions.Refute:
		return Say("The proposal with {} is wrong: {} is {}.", count(r.DFA.Len(), "state"), word, Label(*r.In))
	case sessions.Accept:
		if r.Tested {
			return Say("The proposal with {} passes every test.", count(r.DFA.Len(), "state"))
		}
		return Say("The proposal with {} is right.", count(r.DFA.Len(), "state"))
	case sessions.HandOver:
		switch {
		case r.Tutor.Kind == sessions.Person && r.Tutor.DFA != nil:
			return Say("The person answers from here on, with {} as referee.", Strong(r.Tutor.Name))
		case r.Tutor.Kind == sessions.Person:
			return Say("The person answers from here on.")
		case r.Tutor.MembershipOnly:
			return Say("{} answers the questions about words from here on.", Strong(r.Tutor.Name))
		}
		return Say("{} answers from here on.", Strong(r.Tutor.Name))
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
