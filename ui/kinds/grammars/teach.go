package grammars

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/elicit"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// Teaching is the session in which a person teaches a grammar by saying yes and no.
var Teaching = kinds.Kind{
	Setup:      &elicit.Setup{},
	Status:     teachingStatus,
	Live:       func(h *shell.Host, log *sessions.Log) player.Screen { return newTeaching(h, log) },
	Replay:     replayTeaching,
	Recount:    recountTeaching,
	Exports:    grammarboard.TeachingExports,
	CheckFlags: checkTeachingFlags,
	RunWith: func(c *dialogue.Console, log *sessions.Log, flags kinds.Flags) error {
		return (&Run{Console: c, Output: flags.Output}).teach(log)
	},
	Lesson: &kinds.Lesson{
		Interactive: func(log *sessions.Log) bool {
			return len(log.InForce()) == 0 && !elicit.Summarise(log).IsAutomatic()
		},
		Attempt: player.Attempt{
			Finished: func(log *sessions.Log) bool { return elicit.Summarise(log).Accepted != nil },
			Status:   teachingStatus,
		},
		Objection: func(c *dialogue.Console, log *sessions.Log) string {
			return tooSoon(c.Context, elicit.Summarise(log))
		},
	},
}

func teachingStatus(log *sessions.Log) string {
	s := elicit.Summarise(log)
	if s.Accepted != nil {
		return "grammar learned, " + narrate.Count(s.Accepted.SumValue(), "type")
	}
	return "teaching a grammar, " + narrate.Count(s.Sentences+s.Proposals, "answer")
}

func checkTeachingFlags(log *sessions.Log, flags kinds.Flags) error {
	switch {
	case flags.Command != "":
		return kinds.ErrNoProgram
	case flags.Output != "":
		return export.ProtectText(flags.Output, ".txt or .cg", log.Path())
	}
	return nil
}

// ReadTutor reads a grammar file that is to answer in the person's place.
func ReadTutor(path string, style grammar.Style) (elicit.Tutor, error) {
	g, err := ReadGrammarFile(path, style)
	if err != nil {
		return elicit.Tutor{}, err
	}
	return elicit.Tutor{Name: filepath.Base(path), Grammar: g.String()}, nil
}

// tooSoon gives a referee's objection to an accepted lexicon, or "".
func tooSoon(ctx context.Context, s elicit.Summary) string {
	if s.Target == nil || s.Accepted == nil {
		return ""
	}
	e, differ := elicit.Objection(ctx, s.Target, s.Accepted)
	if !differ {
		return ""
	}
	return "That yes came too soon. " + objectionText(e)
}

func objectionText(e grammar.Example) string {
	if e.Negative {
		return fmt.Sprintf("The referee says that “%v” is no sentence, but the lexicon has it.", e.Words)
	}
	return fmt.Sprintf("The referee says that “%v” is a sentence, but the lexicon lacks it.", e.Words)
}

// Teach runs a new session in which a grammar is taught, on the screen or in a dialogue.
func (r *Run) Teach(s elicit.Setup) error {
	log := elicit.New(cmp.Or(r.Title, "my grammar"), s)
	if err := r.Keep(log); err != nil {
		return err
	}
	if r.Session == "" && !r.OnScreen() && (s.Tutor == nil || s.Tutor.Referee) {
		log.KeepIn(r.Store) // a person's answers are worth keeping
	}
	return r.teach(log)
}

func (r *Run) teach(log *sessions.Log) error {
	defer log.Close()
	lines := func(_ *dialogue.Console, log *sessions.Log) error { return r.converse(log) }
	write := func(live *teachScreen) error { return r.writeAccepted(live.position.Accepted) }
	return kinds.Present(r.Console, log, newTeaching, lines, write)
}

// writeAccepted writes the grammar that -o asks for, or says that there is none.
func (r *Run) writeAccepted(g *grammar.Grammar) error {
	switch {
	case r.Output == "":
		return nil
	case g == nil:
		r.Notice(r.Output + " was not written, since no lexicon was accepted.")
		return dialogue.ExitStopped
	}
	return grammarboard.WriteGrammar(r.Output, g)
}
