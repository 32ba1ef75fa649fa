package shell

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
)

// A Field is one line of text being edited.
type Field struct {
	Placeholder string
	input       textinput.Model
}

// NewField returns a field with the cursor after its text.
func NewField(text string) *Field {
	f := &Field{input: textinput.New()}
	f.input.Cursor.SetMode(cursor.CursorStatic) // blinking would wake an idle program
	f.input.Focus()
	f.Set(text)
	return f
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.input.Value() }

// BeforeCursor returns the text to the left of the cursor.
func (f *Field) BeforeCursor() string { return string([]rune(f.Text())[:f.input.Position()]) }

// Set replaces the text.
func (f *Field) Set(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
}

func (f *Field) update(msg tea.KeyMsg) { f.input, _ = f.input.Update(msg) }

// Prompted is Line after the sign that invites typing.
func (f *Field) Prompted(width int) draw.Line {
	return append(draw.Text("› ", draw.Accent), f.Line(width-2)...)
}

// Line returns the part of the text that fits a width, with the cursor in view.
func (f *Field) Line(width int) draw.Line {
	text, at := []rune(f.Text()+" "), f.input.Position()
	width = max(width, 0)
	first := max(at-width, 0)
	for first < at && draw.Width(string(text[first:at+1])) >= width {
		first++
	}
	before, after := string(text[first:at]), string(text[at+1:min(len(text), at+1+width)])
	line := draw.Text(before, draw.Strong).Add(string(text[at]), draw.Cursor).Add(after, draw.Strong)
	if len(text) == 1 {
		line = line.Add(f.Placeholder, draw.Faint)
	}
	return line.Truncate(width)
}
