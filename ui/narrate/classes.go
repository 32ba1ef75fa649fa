package narrate

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Classes is the procedure that every learner follows over an alphabet with classes.
const Classes scene.Procedure = "CLASSES"

// class writes some letters as one.
func class(n scene.Notation, c automata.Class) draw.Span { return Strong(n.Alphabet.FormatClass(c)) }

// alike says which symbols a run starts out treating alike, or nothing.
func alike(setup regular.Setup) draw.Line {
	wide := slices.DeleteFunc(slices.Clone(setup.Classes), func(c automata.Class) bool { return len(c) == 1 })
	if len(wide) == 0 {
		return nil
	}
	pattern := "The symbols within each of {} count as alike, until an answer tells them apart."
	if len(wide) == 1 {
		pattern = "The symbols {} count as alike, until an answer tells them apart."
	}
	return Say(pattern, List(len(wide), func(i int) string { return setup.Alphabet().FormatClass(wide[i]) }))
}

// ofClasses accounts for a step that is about classes and not about the learner's own work, if it is one.
func ofClasses(s *scene.Scene, event learner.Event) (a scene.Account, is bool) {
	a.Procedure = Classes
	switch e := event.(type) {
	case learner.Asking:
		switch e.Purpose {
		case learner.ForTypical:
			a.Text = Say("So far one symbol speaks for each class. With those in place of some of its own, "+
				"the counterexample {} becomes {}. If that is not {} too, a class has to split.",
				s.Name(s.Counterexample.Word), s.Name(e.Word), Label(s.Counterexample.In))
		case learner.ForCut:
			a.Text = Say("Two symbols of one class have turned out to differ. On which side does {} belong? "+
				"It takes their place in the word that told them apart.", s.Letter(e.Suffix()[0]))
		}
	case learner.ClassSplit:
		a.Word, a.Weight = e.Odd, scene.Illustrated
		differ := Say("{} is {} but {} is {}, so {} is not like {}.",
			s.Name(e.Odd), Label(e.OddIsIn), s.Name(e.Usual), Label(!e.OddIsIn),
			s.Letter(e.Odd[e.At]), s.Letter(e.Usual[e.At]))
		guess := Say("The likeliest cut that fits the answers leaves {} and {}. A later counterexample can correct it.",
			class(s.Notation, e.Kept), class(s.Notation, e.Joined))
		a.Text = Then(differ, guess)
	}
	return a, a.Text != nil
}

func briefSplit(n scene.Notation, e learner.ClassSplit) draw.Line {
	if len(e.Joined) > len(e.Parted) {
		return Say("{} moved from {} to the class {}.",
			class(n, e.Parted), class(n, slices.Concat(e.Kept, e.Parted)), class(n, e.Joined))
	}
	return Say("{} split into {} and {}, as {} is {} but {} is {}.", class(n, slices.Concat(e.Kept, e.Parted)),
		class(n, e.Kept), class(n, e.Parted), n.Name(e.Odd), Label(e.OddIsIn), n.Name(e.Usual), Label(!e.OddIsIn))
}

// AskExample goes with a proposal that WantsExample.
const AskExample = "No word is known to be in yet. A typical example is the best objection."

// WantsExample reports whether a proposal over an alphabet with classes is the
// empty language. Nobody means that, so it is a request for an example.
func WantsExample(setup regular.Setup, proposal *automata.DFA) bool {
	return setup.Classes != nil && !slices.Contains(proposal.Accepting, true)
}
