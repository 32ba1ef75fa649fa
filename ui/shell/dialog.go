package shell

import (
	"cmp"
	"slices"

	"pupil/ui/draw"
)

// dialog draws a framed box low on c, to leave in view what it asks about.
// Where there is too little room the explanation gives way, so that the part to act on stays.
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
	return []Key{
		Bind("enter", "ok", func() {
			p.err = p.submit(p.field.Text())
			if p.err == nil {
				p.host.Close(p)
			}
		}),
		Bind("esc", "cancel", func() { p.host.Close(p) }),
	}
}

// Draw implements Screen.
func (p *Prompt) Draw(c draw.Canvas) {
	dialog(c, p.title, p.text, func(width int) []draw.Line {
		lines := []draw.Line{p.field.Prompted(width)}
		if p.err != nil {
			lines = append(lines, draw.Warning(p.err).Wrap(width)...)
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
	dialog(c, d.title, d.text, func(int) []draw.Line { return describe(d.host.textKeys().avoid(d.options)) })
}

// describe lists keys, one on each line.
func describe(keys []Key) (lines []draw.Line) {
	keys = slices.DeleteFunc(slices.Clone(keys), func(k Key) bool { return !k.described() })
	width := 0
	for _, k := range keys {
		width = max(width, draw.Width(k.Help().Key))
	}
	for _, k := range keys {
		label := draw.Text(draw.Pad(k.Help().Key, width+2), draw.Accent)
		lines = append(lines, label.Add(cmp.Or(k.long, k.Help().Desc), draw.Plain))
	}
	return lines
}
