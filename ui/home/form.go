package home

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
	"pupil/ui/shell"
)

// A row is one setting of a form: a text, perhaps a file's name, or a choice.
type row struct {
	label, about string
	field        *shell.Field
	isFile       bool
	offer        func() // lists the usual values of the field
	options      []option
	chosen       *int
}

func fileRow(label string, field *shell.Field, about string) row {
	return row{label: label, about: about, field: field, isFile: true}
}

type option struct{ name, about string }

// A Form offers every option of `pupil learn`. Which rows it has depends on their values.
type Form struct {
	host   *shell.Host
	cursor int
	top    int // the terminal row of the first setting
	first  int // the first setting in view
	err    error

	teacher, role, algorithm, queries, method, notation, more, machine int
	wasSystem                                                          bool

	alphabet, source, sample, positive, negative  *shell.Field
	sentenceType, budget, name, session, examples *shell.Field
}

func (f *Form) current() row {
	rows := f.rows()
	return rows[min(f.cursor, len(rows)-1)]
}

// Field implements shell.Typist.
func (f *Form) Field() *shell.Field { return f.current().field }

func (f *Form) move(by int) {
	n := len(f.rows())
	f.cursor, f.err = (f.cursor+by+n)%n, nil
}

// Keys implements shell.Screen.
func (f *Form) Keys() []shell.Key {
	r := f.current()
	keys := append([]shell.Key{shell.Bind("enter", "start", f.start)},
		shell.Pair("up shift+tab", "down tab", "↑/↓", "setting", f.move)...)
	if r.chosen != nil {
		keys = append(keys, shell.Pair("left", "right space", "←/→", "change", func(by int) {
			*r.chosen, f.err = (*r.chosen+by+len(r.options))%len(r.options), nil
		})...)
	}
	return slices.Concat(keys, []shell.Key{
		shell.Bind("ctrl+o", "browse", func() { f.host.PickFile(r.label, r.field.Set) }).If(r.isFile),
		shell.Bind("ctrl+o", "common ones", r.offer).If(r.offer != nil),
		shell.Bind("esc", "back", func() { f.host.Close(f) }),
	})
}

// Point implements shell.Pointer.
func (f *Form) Point(m tea.MouseEvent) {
	if i := f.first + m.Y - f.top; m.Button == tea.MouseButtonLeft && m.Y >= f.top && i < len(f.rows()) {
		f.cursor = i
	}
}

// Draw implements shell.Screen.
func (f *Form) Draw(c draw.Canvas) {
	const labelWidth, explained = 18, 4
	rows, current := f.rows(), f.current()
	c = column(c)
	height := min(c.H, len(rows)+explained+5)
	f.top = (c.H - height) / 3
	title := draw.Text("Learn a language", draw.Strong)
	in := c.Sub(draw.Rect{Y: f.top, W: c.W, H: height}).Frame(title, draw.Accent).Padded()
	margin := min(max(in.H-len(rows)-explained, 0), 1)
	f.top += 1 + margin
	shown := min(len(rows), max(in.H-explained, 1))
	f.first = max(f.cursor-shown+1, 0)
	y := margin
	for i := f.first; i < min(f.first+shown, len(rows)); i++ {
		line := draw.Text("  "+draw.Pad(rows[i].label, labelWidth), draw.Plain)
		if i == f.cursor {
			line = draw.Text("▸ "+draw.Pad(rows[i].label, labelWidth), draw.Lit)
		}
		y = in.PutLines(y, append(line, rows[i].value(in.W-line.Width(), i == f.cursor)...))
	}
	about := draw.Text(current.about, draw.Faint)
	if current.chosen != nil {
		about = draw.Text(current.options[*current.chosen].about, draw.Faint)
	}
	if f.err != nil {
		about = draw.Warning(f.err)
	}
	in.PutLines(y+margin, about.Wrap(in.W)...)
}

func (r row) value(width int, focused bool) draw.Line {
	switch {
	case r.chosen != nil && focused:
		return draw.Text("◀ ", draw.Accent).Add(r.options[*r.chosen].name, draw.Strong).Add(" ▶", draw.Accent)
	case r.chosen != nil:
		return draw.Text(r.options[*r.chosen].name, draw.Strong)
	case focused:
		return r.field.Line(width)
	case r.field.Text() == "":
		return draw.Text(r.field.Placeholder, draw.Faint)
	}
	return draw.Text(r.field.Text(), draw.Strong)
}
