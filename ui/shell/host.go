package shell

import (
	"context"
	"runtime"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/terms"
)

// Preferences are the choices that hold on every screen.
type Preferences struct {
	terms.Wording
	ASCII      bool
	Own        string // the signs in the user's symbols and words, which ASCII spares
	Background Background
	Store      sessions.Store
}

// Spare keeps a session's symbols and words as they are in ASCII.
func (p *Preferences) Spare(setup sessions.Setup) {
	if p.ASCII {
		p.Own += sessions.OwnSigns(setup)
	}
}

// A Host is the root model: a stack of screens, of which the top one has the keys.
type Host struct {
	Preferences
	// Context ends with the program.
	Context context.Context
	// Farewell is printed once the terminal is restored.
	Farewell string

	cancel        context.CancelFunc
	theme         Theme
	stack         []Screen
	width, height int
	held          []tea.KeyMsg
	prefixed      bool         // the last key was commandPrefix
	console       bool         // keys come from a Windows console
	burst         []tea.KeyMsg // its latest, which may prove to be a paste
	commands      []tea.Cmd
	notice        draw.Line
	quitting      bool
}

// NewHost returns a host with no screen yet. It must be shut down.
func NewHost(ctx context.Context, preferences Preferences, theme Theme) *Host {
	h := &Host{Preferences: preferences, theme: theme, console: runtime.GOOS == "windows"}
	h.Context, h.cancel = context.WithCancel(ctx)
	return h
}

// Open puts a screen on top.
func (h *Host) Open(s Screen) { h.stack = append(h.stack, s) }

// Close removes a screen. Closing the last one ends the program.
func (h *Host) Close(s Screen) {
	i := slices.Index(h.stack, s)
	if i < 0 {
		return
	}
	h.stack = slices.Delete(h.stack, i, i+1)
	if closer, ok := s.(Closer); ok {
		closer.Close()
	}
	if _, wasOverlay := s.(overlay); !wasOverlay && i == len(h.stack) {
		if returner, ok := h.top().(Returner); ok {
			returner.Return()
		}
	}
}

// CloseAbove removes the screens that are on top of one.
func (h *Host) CloseAbove(s Screen) {
	for slices.Contains(h.stack, s) && h.top() != s {
		h.Close(h.top())
	}
}

// Replace opens next in the place of a screen.
func (h *Host) Replace(s, next Screen) {
	h.Open(next)
	h.Close(s)
}

// Back returns a key that closes a screen, which works if there is one below it.
func (h *Host) Back(s Screen) Key {
	return Bind("esc", "back", func() { h.unlessKept(func() { h.Close(s) }, s) }).If(slices.Index(h.stack, s) > 0)
}

// Quit ends the program, unless a screen objects.
func (h *Host) Quit() { h.unlessKept(func() { h.quitting = true }, h.stack...) }

func (h *Host) unlessKept(leave func(), screens ...Screen) {
	for _, s := range screens {
		if keeper, ok := s.(Keeper); ok && keeper.Object(leave) {
			return
		}
	}
	leave()
}

// Shutdown stops background work and closes every screen.
func (h *Host) Shutdown() {
	h.cancel()
	for _, s := range slices.Backward(h.stack) {
		if closer, ok := s.(Closer); ok {
			closer.Close()
		}
	}
	h.stack = nil
}

// Notify shows a message, if there is one, until the next key.
func (h *Host) Notify(text string) {
	if text != "" {
		h.notice = draw.Text(text, draw.Strong)
	}
}

// Warn shows an error, if there is one, until the next key.
func (h *Host) Warn(err error) {
	if err != nil {
		h.notice = draw.Warning(err)
	}
}

func (h *Host) top() Screen {
	if len(h.stack) == 0 {
		return nil
	}
	return h.stack[len(h.stack)-1]
}

// visible returns the top screen and those that show through it.
func (h *Host) visible() []Screen {
	first := len(h.stack) - 1
	for ; first > 0; first-- {
		if _, ok := h.stack[first].(overlay); !ok {
			break
		}
	}
	return h.stack[max(first, 0):]
}

// Init implements tea.Model.
func (h *Host) Init() tea.Cmd { return tea.Batch(h.theme.askBackground(), h.flush()) }

// Update implements tea.Model.
func (h *Host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		h.width, h.height = msg.Width, msg.Height
	case tea.KeyMsg:
		for _, key := range h.theme.withoutReply(msg) {
			h.receive(key)
		}
	case tea.ResumeMsg:
		h.commands = append(h.commands, tea.EnableMouseCellMotion) // Bubble Tea restores all but this
	case tea.MouseMsg:
		if pointer, ok := h.top().(Pointer); ok && msg.Action == tea.MouseActionPress && !h.busy() {
			pointer.Point(tea.MouseEvent(msg))
		}
	case done:
		msg()
	}
	for h.prepare(); len(h.held) > 0 && !h.busy() && !h.quitting && len(h.stack) > 0; h.prepare() {
		next := h.held[0]
		h.held = h.held[1:]
		h.press(next)
	}
	h.pressUrgent()
	return h, h.flush()
}

func (h *Host) busy() bool {
	return slices.ContainsFunc(h.stack, func(s Screen) bool {
		waiter, ok := s.(Waiter)
		return ok && waiter.Busy()
	})
}

func (h *Host) prepare() {
	for _, s := range h.visible() {
		if preparer, ok := s.(Preparer); ok {
			preparer.Prepare(h.width, h.bodyHeight())
		}
	}
}

func (h *Host) flush() tea.Cmd {
	commands := h.commands
	h.commands = nil
	if h.quitting || len(h.stack) == 0 {
		return tea.Quit
	}
	return tea.Batch(commands...)
}

// bodyHeight leaves a row for the keys, unless that would be half the terminal.
func (h *Host) bodyHeight() int {
	if h.height < 3 {
		return h.height
	}
	return h.height - 1
}

// View implements tea.Model.
func (h *Host) View() string { return h.theme.Render(h.Canvas(), h.Own) }

// Canvas draws the whole terminal.
func (h *Host) Canvas() draw.Canvas {
	c := draw.NewCanvas(h.width, h.height)
	if c.W == 0 || c.H == 0 || len(h.stack) == 0 {
		return c
	}
	for _, s := range h.visible() {
		s.Draw(c.Sub(draw.Rect{W: c.W, H: h.bodyHeight()}))
	}
	c.PutLine(1, h.bodyHeight(), keyLine(c.W-2, h.labelled(h.keys()), h.globalKeys()))
	if h.notice != nil {
		lines := h.notice.Wrap(c.W - 2)
		area := c.Sub(draw.Rect{Y: c.H - min(len(lines), c.H), W: c.W, H: c.H})
		area.Clear()
		area.Padded().PutLines(0, lines...)
	}
	return c
}
