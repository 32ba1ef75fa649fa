package shell

import (
	"context"
	"io"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestHoldKeepsKeysEvenOnceItShows(t *testing.T) {
	h := NewHost(t.Context(), Preferences{}, NewTheme(io.Discard, Dark, false))
	defer h.Shutdown()
	var next *Prompt
	Hold(h, "Composing", func(context.Context) (string, error) { return "Next", nil }, func(title string) { next = h.Ask(title, "", nil) })
	timer, work := h.commands[0], h.commands[1]
	h.Update(timer())
	h.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("ab")})
	h.Update(work())
	if typed := next.Field().Text(); typed != "ab" {
		t.Errorf("the next screen got %q", typed)
	}
}
