package parser

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A Trial is a sentence being typed, which a grammar parses as it grows.
type Trial struct {
	*shell.Field // nil while none is being typed

	host    *shell.Host
	grammar *grammar.Grammar
	clear   func()
	parse   func(categorial.Phrase) (show func() draw.Line)

	parsed  string
	verdict draw.Line
	refused bool // the verdict is an error, which must show whole
	job     shell.Job
}

// Start opens an empty field. Parse runs off the UI loop; what it returns
// runs on the loop, shows the parse and gives the verdict. Clear takes that away.
func (t *Trial) Start(h *shell.Host, g *grammar.Grammar, clear func(), parse func(categorial.Phrase) func() draw.Line) {
	*t = Trial{Field: shell.NewField(""), host: h, grammar: g, clear: clear, parse: parse}
	t.Placeholder, t.verdict = "a sentence or a structure", t.vocabulary("")
}

// IsOpen reports whether a sentence is being typed.
func (t *Trial) IsOpen() bool { return t.Field != nil }

// End closes the field, and drops the parse under way and the one on show.
func (t *Trial) End() {
	if t.IsOpen() {
		t.job.Cancel()
		t.clear()
		t.Field = nil
	}
}

// Keys complete a word, leave, and scroll the panes.
func (t *Trial) Keys(panes *draw.Deck) []shell.Key {
	complete := func() {
		start := lastWord(t.Text())
		words := t.words(start)
		if len(words) > 0 {
			t.Set(strings.TrimSuffix(t.Text(), start) + words[0] + " ")
		}
	}
	keys := []shell.Key{shell.Bind("tab", "complete the word", complete), shell.Bind("esc", "back", t.End)}
	return append(keys, shell.ScrollKeys(panes)...)
}

// Phrase returns what has been typed. If that is no phrase, the trial says why.
func (t *Trial) Phrase() (categorial.Phrase, bool) {
	phrase, err := categorial.ReadPhrase("", t.Text(), t.grammar)
	if err != nil && strings.TrimSpace(t.Text()) != "" {
		t.Refuse(err)
	}
	return phrase, err == nil
}

func lastWord(text string) string { return text[strings.LastIndexAny(text, " (,")+1:] }

// words returns the first few of the grammar's words that start with some text.
func (t *Trial) words(start string) (words []string) {
	const enough = 40
	for _, entry := range t.grammar.Entries() {
		if strings.HasPrefix(entry.Word, start) && len(words) < enough {
			words = append(words, entry.Word)
		}
	}
	return words
}

func (t *Trial) vocabulary(start string) draw.Line {
	return draw.Text("Words: "+strings.Join(t.words(start), " "), draw.Faint)
}

// Refuse shows an error in place of the verdict.
func (t *Trial) Refuse(err error) {
	t.verdict, t.refused = draw.Text("! "+WithoutPlace(err).Error(), draw.Warn), true
}

// Fill parses what has been typed since the last frame, and puts the field and the verdict in this one.
func (t *Trial) Fill(f *player.Frame, width int) {
	if t.Text() != t.parsed {
		t.update()
	}
	label := draw.Text("  Parse › ", draw.Accent)
	f.Prompt, f.Hint, f.Fault = append(label, t.Line(width-2-label.Width())...), t.verdict, t.refused
}

func (t *Trial) update() {
	t.parsed, t.refused = t.Text(), false
	t.job.Cancel()
	phrase, err := categorial.ReadPhrase("", t.parsed, t.grammar)
	if err == nil {
		parse := t.parse // the trial may start again while this job runs
		t.job.Start(t.host, func(context.Context) func() {
			show := parse(phrase)
			return func() { t.verdict, t.refused = show(), false }
		})
		return
	}
	// A word that is half typed is no mistake yet.
	start := lastWord(t.parsed)
	t.verdict = t.vocabulary(start)
	if strings.TrimSpace(t.parsed) == "" {
		t.clear()
	} else if start == "" || len(t.words(start)) == 0 || t.grammar.Types(start) != nil {
		t.Refuse(err)
		t.clear() // it is of an earlier text
	}
}

// WithoutPlace drops the file and line from an error in a line that was just typed.
func WithoutPlace(err error) error {
	if fault, ok := errors.AsType[*grammar.Error](err); ok {
		return fmt.Errorf("column %d: %s", fault.Column, fault.Message)
	}
	return err
}
