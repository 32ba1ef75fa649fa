package shell

import (
	"context"
	"io"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestAWaitKeepsKeysEvenOnceItShows(t *testing.T) {
	h := NewHost(t.Context(), Preferences{}, NewTheme(io.Discard, Dark, false))
	defer h.Shutdown()
	var next *Prompt
	Await(h, "Composing", func(context.Context) (string, error) { return "Next", nil }, func(title string) { next = h.Ask(title, "", nil) })
	timer, work := h.commands[0], h.commands[1]
	h.Update(timer())
	h.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("ab")})
	h.Update(work())
	if typed := next.Field().Text(); typed != "ab" {
		t.Errorf("the next screen got %q", typed)
	}
}

func TestEscCancelsAWaitAndWhatWasTypedForIt(t *testing.T) {
	h := NewHost(t.Context(), Preferences{}, NewTheme(io.Discard, Dark, false))
	defer h.Shutdown()
	below := h.Ask("Below", "", nil)
	Await(h, "Reading", func(context.Context) (string, error) { return "", nil }, func(string) { t.Error("the result was used") })
	timer, work := h.commands[0], h.commands[1]
	h.Update(timer())
	h.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("ab")})
	h.Update(tea.KeyMsg{Type: tea.KeyEsc})
	h.Update(work())
	if h.top() != below || below.Field().Text() != "" {
		t.Errorf("on top is %T, and the screen below got %q", h.top(), below.Field().Text())
	}
}
