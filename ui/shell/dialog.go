package shell

import (
	"cmp"
	"context"
	"time"

	"pupil/ui/draw"
)

// dialog draws a framed box low on c, to leave in view what it asks about.
// Where there is too little room
// the explanation gives way, so that the part to act on stays.
func dialog(c draw.Canvas, title string, explanation []draw.Line, active func(width int) []draw.Line) {
	const widest = 80
	w := min(c.W, widest)
	lines, tail := draw.WrapAll(w-4, explanation...), active(w-4)
	if len(lines) > 0 {
		lines = append(lines, nil)
	}
	lines = append(lines[:min(len(lines), max(c.H-2-len(tail), 0))], tail...)
	h := min(len(lines)+2, c.H)
	c.Restyle(draw.Rect{W: c.W, H: c.H}, draw.Faint)
	box := c.Sub(draw.Rect{X: (c.W - w) / 2, Y: c.H - h - max(c.H-24, 0)/4, W: w, H: h})
	box.Clear()
	inside := box.Frame(draw.Text(title, draw.Strong), draw.Accent).Padded()
	inside.PutLines(max(inside.H-len(lines), 0)/2, lines...)
}

// A Prompt asks for a line of text.
type Prompt struct {
	// Extra keys work beside enter and esc; they cannot be characters.
	Extra []Key

	host   *Host
	title  string
	text   []draw.Line
	field  *Field
	submit func(string) error
	err    error
}

// Ask opens a prompt. If submit returns an error, the prompt shows it and stays
// open with the text as it was.
func (h *Host) Ask(title, initial string, submit func(text string) error, explanation ...draw.Line) *Prompt {
	p := &Prompt{host: h, title: title, text: explanation, field: NewField(initial), submit: submit}
	h.Open(p)
	return p
}

func (p *Prompt) overlay() {}

// Field implements Typist.
func (p *Prompt) Field() *Field { return p.field }

// Keys implements Screen.
func (p *Prompt) Keys() []Key {
	return append([]Key{
		Bind("enter", "ok", func() {
			if p.err = p.submit(p.field.Text()); p.err == nil {
				p.host.Close(p)
			}
		}),
		Bind("esc", "cancel", func() { p.host.Close(p) }),
	}, p.Extra...)
}

// Draw implements Screen.
func (p *Prompt) Draw(c draw.Canvas) {
	dialog(c, p.title, p.text, func(width int) []draw.Line {
		lines := []draw.Line{append(draw.Text("› ", draw.Accent), p.field.Line(width-2)...)}
		if p.err != nil {
			lines = append(lines, draw.Text("! "+p.err.Error(), draw.Warn).Wrap(width)...)
		}
		return lines
	})
}

// A choice offers a few actions, each on a key of its own.
type choice struct {
	host    *Host
	title   string
	text    []draw.Line
	options []Key
}

// Choose opens a dialog of options. It closes before the chosen one acts; esc
// closes it with no choice.
func (h *Host) Choose(title string, explanation []draw.Line, options ...Key) {
	h.Open(&choice{h, title, explanation, options})
}

func (d *choice) overlay() {}

func (d *choice) Keys() []Key {
	var keys []Key
	for _, option := range d.options {
		act := option.Do
		option.Do = func() {
			d.host.Close(d)
			act()
		}
		keys = append(keys, option.Quiet())
	}
	return append(keys, Bind("esc", "cancel", func() { d.host.Close(d) }))
}

func (d *choice) Draw(c draw.Canvas) {
	dialog(c, d.title, d.text, func(int) []draw.Line { return describe(d.options) })
}

// describe lists keys, one on each line.
func describe(keys []Key) (lines []draw.Line) {
	width := 0
	for _, k := range keys {
		if k.described() {
			width = max(width, draw.Width(k.Help().Key))
		}
	}
	for _, k := range keys {
		if k.described() {
			lines = append(lines, draw.Text(draw.Pad(k.Help().Key, width+2), draw.Accent).Add(cmp.Or(k.long, k.Help().Desc), draw.Plain))
		}
	}
	return lines
}

// waiting is shown while work that the person asked for is under way.
type waiting struct {
	host  *Host
	text  string
	job   Job
	shown bool
}

// Wait runs work as Go does, and lets the person cancel it if it takes long.
func (h *Host) Wait(text string, work func(ctx context.Context) (then func())) {
	w := &waiting{host: h, text: text}
	h.Open(w)
	h.After(150*time.Millisecond, func() { w.shown = true })
	w.job.Start(h, func(ctx context.Context) func() {
		then := work(ctx)
		return func() {
			h.Close(w)
			then()
		}
	})
}

// Await is Host.Wait for work whose result is used, or else its error shown.
func Await[T any](h *Host, text string, work func(context.Context) (T, error), use func(T)) {
	h.Wait(text, func(ctx context.Context) func() {
		result, err := work(ctx)
		return func() {
			if h.Warn(err); err == nil {
				use(result)
			}
		}
	})
}

func (w *waiting) overlay() {}

// Busy keeps what is typed during a short wait for the screen that follows.
func (w *waiting) Busy() bool { return !w.shown }

func (w *waiting) Close() { w.job.Cancel() }

func (w *waiting) Keys() []Key {
	return []Key{Bind("esc", "cancel", func() { w.host.Close(w) }).If(w.shown)}
}

func (w *waiting) Draw(c draw.Canvas) {
	if w.shown {
		dialog(c, "", nil, func(width int) []draw.Line { return draw.Text(w.text+"…", draw.Plain).Wrap(width) })
	}
}
