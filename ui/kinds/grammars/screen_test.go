package grammars

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/ui/kinds/parser"
	"pupil/ui/shell"
)

// A bench runs a live screen without a terminal, one message at a time.
type bench struct {
	host     *shell.Host
	live     *Screen
	messages chan tea.Msg
}

func newBench(t *testing.T, log *sessions.Log) *bench {
	b := &bench{messages: make(chan tea.Msg)}
	b.host = shell.NewHost(t.Context(), shell.Preferences{}, shell.NewTheme(io.Discard, shell.Dark, false))
	b.live = NewLive(b.host, log)
	b.host.Open(b.live)
	t.Cleanup(b.host.Shutdown)
	b.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return b
}

func (b *bench) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		select {
		case b.messages <- cmd():
		case <-b.host.Context.Done():
		}
	}()
}

// send passes on a message, and those that follow from it until the screen's work is done.
func (b *bench) send(msg tea.Msg) {
	b.sendUntil(msg, func() bool { return !b.live.Working() })
}

func (b *bench) sendUntil(msg tea.Msg, done func() bool) {
	for ; ; msg = <-b.messages {
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				b.run(cmd)
			}
		} else {
			_, cmd := b.host.Update(msg)
			b.run(cmd)
		}
		if done() {
			return
		}
	}
}

func (b *bench) press(keys ...string) string {
	special := map[string]tea.KeyType{"enter": tea.KeyEnter, "esc": tea.KeyEsc, "end": tea.KeyEnd, "home": tea.KeyHome, "tab": tea.KeyTab,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight}
	for _, key := range keys {
		if kind, ok := special[key]; ok {
			b.send(tea.KeyMsg{Type: kind})
			continue
		}
		for _, r := range key {
			b.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
	}
	return b.host.Canvas().String()
}

func TestRandomMovesLeaveASessionThatOpensAsItWas(t *testing.T) {
	phrases := [][]string{
		{"u"}, {"u"}, {"r"}, {"n"}, {"end"}, {"home"}, {"left"}, {"up"}, {"{"}, {"["}, {"o"}, {"tab"}, {"z"},
		{"p", "enter", "enter"}, {"p", "down", "right", "enter", "enter"}, {"p", "h", "up", "enter"},
		{"a", "fa(a,ba(runs,b))", "enter"}, {"a", "john a", "enter"}, {"a", "A/B", "enter", "B", "enter"},
		{"t", "a", "tab", "enter"}, {"m", "N", "enter"}, {"c", "r"}, {"c", "m"}, {"c", "k", "3", "enter"}, {"c", "v"},
	}
	for i, example := range Examples() {
		t.Run(example.Name, func(t *testing.T) {
			rng, setup := rand.New(rand.NewPCG(uint64(i), 7)), example.Setup(grammar.Style{})
			setup.Timeout = 0.05
			log := categorial.New("random", setup)
			b := newBench(t, log)
			for range 50 {
				b.press(phrases[rng.IntN(len(phrases))]...)
				b.press("esc", "esc")
			}
			data, _ := log.Bytes()
			saved, err := sessions.Decode("saved", strings.NewReader(string(data)))
			if err != nil || b.live.broken != nil {
				t.Fatal(err, b.live.broken)
			}
			again := newBench(t, saved).live
			if got, want := fmt.Sprint(again.Len(), again.Outcome().Grammar), fmt.Sprint(b.live.Len(), b.live.Outcome().Grammar); got != want {
				t.Errorf("it opens as %s\nand was %s\n%s", got, want, data)
			}
		})
	}
}

func TestUnsavedMovesAreSaidAndCanBeKeptElsewhere(t *testing.T) {
	log := categorial.New("mine", Examples()[0].Setup(grammar.Style{}))
	log.KeepIn(sessions.Store{Dir: "no\x00where"})
	b := newBench(t, log)
	if screen := b.press("a", "ba(ann,swims)", "enter"); !strings.Contains(screen, "NOT SAVED") {
		t.Fatal(screen)
	}
	path := filepath.Join(t.TempDir(), "kept.jsonl")
	b.press("q", "w")
	b.send(tea.KeyMsg{Type: tea.KeyCtrlU})
	b.press(path, "enter")
	saved, err := sessions.Read(path)
	if err != nil || Status(saved) != "grammar, rigid: yes" || !saved.CanUndo() {
		t.Errorf("%v\n%s", err, b.press())
	}
}

func TestAnErrorInAParseShowsWholeBelowItsField(t *testing.T) {
	b := newBench(t, categorial.New("mine", Examples()[0].Setup(grammar.Style{})))
	b.press("end", "t", "a dog swims")
	_, err := categorial.ReadPhrase("", "a dog swims", b.live.board.Grammar())
	want := "Parse › a dog swims ! " + parser.WithoutPlace(err).Error()
	for _, screen := range []string{b.press(), b.press("enter")} {
		if !strings.Contains(strings.Join(strings.Fields(screen), " "), want) {
			t.Errorf("%s is not in\n%s", want, screen)
		}
	}
}

func TestAdviceOnNotationNamesAKeyAndNoFlag(t *testing.T) {
	b := newBench(t, categorial.New("mine", Examples()[0].Setup(grammar.Style{})))
	askTypes(b.host, b.live.setup.Style(), nil)
	if screen := b.press(`A\B/C`, "enter"); !strings.Contains(screen, "grammar menu") || strings.Contains(screen, "--notation") {
		t.Error(screen)
	}
}
