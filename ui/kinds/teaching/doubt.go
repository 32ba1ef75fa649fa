package teaching

import (
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner/doubt"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// doubted returns the answer in doubt, if the question that it came with is on the screen.
func (s *Screen) doubted() *doubt.Suspect {
	if s.question() == nil {
		return nil
	}
	return s.position.Doubt
}

// doubtKeys flip the doubted answer, or stand by it. The doubt takes the place of
// the question, since with both in sight a yes could mean either.
func (s *Screen) doubtKeys(d doubt.Suspect) []shell.Key {
	word, key := s.board.Scene.Short(d.Word), s.Host.KeyName
	label, other := narrate.Label(d.In).Text, narrate.Label(!d.In).Text
	explain := func() {
		s.Host.Notify(fmt.Sprintf("Press %s if %s is %s after all, or %s if it is %s.",
			key("f"), word, other, key("k"), label))
	}
	return []shell.Key{
		shell.Bind("f", "flip it to "+other, func() { s.change(d.Word, !d.In) }),
		shell.Bind("k", "keep it "+label, func() { s.act((*regular.Timeline).Uphold, nil) }),
		shell.Bind("y Y", "", explain), shell.Bind("n N", "", explain),
	}
}

// doubtHint names the simpler language, which the person may know for their own.
func (s *Screen) doubtHint(d doubt.Suspect) draw.Line {
	const longest = 20
	hint := draw.Text("! A slip? "+s.Host.KeyName("f")+" flips it, "+s.Host.KeyName("k")+" keeps it.", draw.Warn)
	regex := s.board.Scene.Regex(d.Simpler)
	if regex != "" && draw.Width(regex) <= longest {
		return hint.Add(" All other answers fit ", draw.Faint).Add(regex, draw.Strong)
	}
	return hint.Add(" pupil asks this only once.", draw.Faint)
}

// change gives a word another label, and says so.
func (s *Screen) change(w automata.Word, in bool) {
	s.Host.Notify(fmt.Sprintf("%s is now %s. All other answers stand; %s takes this back.",
		s.board.Scene.Short(w), narrate.Label(in).Text, s.Host.KeyName("u")))
	s.tell(w, in)
}

// toggleSuspicion sorts the answers by how likely each is a slip, or by time again.
func (a *answers) toggleSuspicion() {
	a.bySuspicion, a.suspects, a.list.Cursor = !a.bySuspicion, nil, 0
	if a.bySuspicion {
		a.suspects = a.live.timeline.Suspects()
	}
	a.load()
}

// suspicion returns a fact's place among the suspects, or their number if it is none.
func (a *answers) suspicion(f regular.Fact) int {
	i := slices.IndexFunc(a.suspects, func(s doubt.Suspect) bool { return slices.Equal(s.Word, f.Word) })
	if i < 0 {
		return len(a.suspects)
	}
	return i
}

func (a *answers) order() string {
	switch {
	case !a.bySuspicion:
		return "latest first"
	case len(a.suspects) == 0:
		return "of which none looks like a slip"
	}
	return "likeliest slip first"
}

// doubtJSON is the doubt that comes with a question.
type doubtJSON struct {
	Word   []string `json:"word"`
	In     bool     `json:"in"`
	States int      `json:"states"`
}

// raiseDoubt says the doubt about the open question, or returns it for a JSON line.
func (d *speaker) raiseDoubt() *doubtJSON {
	d.timeline.RaiseDoubt()
	s := d.timeline.Position().Doubt
	if s == nil {
		return nil
	}
	if !d.JSON {
		other := "y"
		if s.In {
			other = "n"
		}
		d.Print(narrate.Doubt(d.Notation, *s).String(),
			"If that was a slip, say: amend "+d.Word(s.Word)+" "+other+". If not, just answer this:")
	}
	return &doubtJSON{d.Alphabet.Spell(s.Word), s.In, s.Simpler.Len()}
}
