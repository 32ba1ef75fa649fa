package grammarscreen

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/shell"
)

// A trial is a sentence being typed, which the grammar at the step parses as it grows.
type trial struct {
	field   *shell.Field
	grammar *grammar.Grammar
	parsed  string
	verdict draw.Line
	job     shell.Job
}

func (v *viewer) trialKey() shell.Key {
	return shell.Bind("t", "parse", func() {
		v.player.Pause()
		v.trial = &trial{field: shell.NewField(""), grammar: v.board.Grammar()}
		v.trial.field.Placeholder, v.trial.verdict = "a sentence or a structure", v.trial.vocabulary("")
	}).If(v.board.Grammar() != nil)
}

func (v *viewer) endTrial() {
	if v.trial != nil {
		v.trial.job.Cancel()
		v.trial, v.board.Trial = nil, nil
	}
}

func (v *viewer) trialKeys() []shell.Key {
	t := v.trial
	return append([]shell.Key{
		shell.Bind("tab", "complete the word", func() {
			if start := lastWord(t.field.Text()); len(t.words(start)) > 0 {
				t.field.Set(strings.TrimSuffix(t.field.Text(), start) + t.words(start)[0] + " ")
			}
		}),
		shell.Bind("esc", "back", v.endTrial),
	}, shell.DeckKeys(&v.board.Deck)[3:]...)
}

// Field implements shell.Typist.
func (v *viewer) Field() *shell.Field {
	if v.trial == nil {
		return nil
	}
	return v.trial.field
}

func lastWord(text string) string { return text[strings.LastIndexAny(text, " (,")+1:] }

// words returns the first few of the grammar's words that start with some text.
func (t *trial) words(start string) (words []string) {
	const enough = 40
	for _, entry := range t.grammar.Entries() {
		if strings.HasPrefix(entry.Word, start) && len(words) < enough {
			words = append(words, entry.Word)
		}
	}
	return words
}

func (t *trial) vocabulary(start string) draw.Line {
	return faint("Words: " + strings.Join(t.words(start), " "))
}

func (t *trial) prompt(width int) draw.Line {
	label := draw.Text("Parse › ", draw.Accent)
	return append(label, t.field.Line(width-label.Width())...)
}

// Prepare implements shell.Preparer. It parses what has been typed since it last ran.
func (v *viewer) Prepare(int, int) {
	t := v.trial
	if t == nil || t.field.Text() == t.parsed {
		return
	}
	t.parsed = t.field.Text()
	phrase, err := sessions.ReadPhrase("", t.parsed, t.grammar)
	if t.job.Cancel(); err == nil {
		t.job.Start(v.host, func(context.Context) func() {
			parsed := phrase.Parse(t.grammar)
			return func() { v.board.Trial, t.verdict = &parsed, grammarboard.ParseVerdict(t.grammar.Style(), parsed) }
		})
		return
	}
	// A word that is half typed is no mistake yet.
	start := lastWord(t.parsed)
	if t.verdict = t.vocabulary(start); strings.TrimSpace(t.parsed) == "" {
		v.board.Trial = nil
	} else if start == "" || len(t.words(start)) == 0 || t.grammar.Types(start) != nil {
		t.verdict = draw.Text("! "+placeless(err).Error(), draw.Warn)
	}
}

// placeless drops the file and line from an error in a line that was just typed.
func placeless(err error) error {
	if fault, ok := errors.AsType[*grammar.Error](err); ok {
		return fmt.Errorf("column %d: %s", fault.Column, fault.Message)
	}
	return err
}
