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
	refused bool // the verdict is an error, which must show whole
	job     shell.Job
}

func (v *viewer) trialKey() shell.Key {
	return shell.Bind("t", "parse", func() {
		v.player.Pause()
		v.trial = &trial{field: shell.NewField(""), grammar: v.board.Grammar()}
		v.trial.field.Placeholder, v.trial.verdict = "a sentence or a structure", v.trial.vocabulary("")
	}).Explained("type a sentence, and see whether this step's grammar parses it").If(v.board.Grammar() != nil)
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

func (t *trial) refuse(err error) {
	t.verdict, t.refused = draw.Text("! "+err.Error(), draw.Warn), true
}

// overflow returns the lines of an error that the hint's one row cannot hold, or nil.
func (t *trial) overflow(width, height int) []draw.Line {
	if t == nil || !t.refused {
		return nil
	}
	if lines := t.verdict.Wrap(width - draw.BannerMargin); len(lines) > 1 {
		return lines[:min(len(lines), height/2)]
	}
	return nil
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
	t.parsed, t.refused = t.field.Text(), false
	phrase, err := sessions.ReadPhrase("", t.parsed, t.grammar)
	if t.job.Cancel(); err == nil {
		t.job.Start(v.host, func(context.Context) func() {
			parsed := phrase.Parse(t.grammar)
			return func() {
				v.board.Trial, t.verdict, t.refused = &parsed, grammarboard.ParseVerdict(t.grammar.Style(), parsed), false
			}
		})
		return
	}
	// A word that is half typed is no mistake yet.
	start := lastWord(t.parsed)
	if t.verdict = t.vocabulary(start); strings.TrimSpace(t.parsed) == "" {
		v.board.Trial = nil
	} else if start == "" || len(t.words(start)) == 0 || t.grammar.Types(start) != nil {
		t.refuse(placeless(err))
		v.board.Trial = nil // it is of an earlier text
	}
}

// placeless drops the file and line from an error in a line that was just typed.
func placeless(err error) error {
	if fault, ok := errors.AsType[*grammar.Error](err); ok {
		return fmt.Errorf("column %d: %s", fault.Column, fault.Message)
	}
	return err
}
