package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
)

// A picker chooses a file. Its field holds a path, and the list shows what that
// could become, so browsing and typing are the same thing.
type picker struct {
	host    *Host
	title   string
	field   *Field
	pick    func(path string) // closes the picker, unless the file is of no use
	list    List
	listed  string   // the text that names holds the matches of
	names   []string // folders end in a separator
	problem error
}

// PickFile opens a file picker in the working folder.
func (h *Host) PickFile(title string, pick func(path string)) {
	p := h.openPicker(title)
	p.pick = func(path string) {
		h.Close(p)
		pick(path)
	}
}

// PickAndRead is PickFile for a file that is then read off the UI loop. If that
// fails, the picker stays open with the error.
func PickAndRead[T any](h *Host, title string, read func(path string) (T, error), use func(T)) {
	p := h.openPicker(title)
	p.pick = func(path string) {
		Await(h, "Reading "+path, func(context.Context) (T, error) { return read(path) }, func(content T) {
			h.Close(p)
			use(content)
		})
	}
}

func (h *Host) openPicker(title string) *picker {
	p := &picker{host: h, title: title, field: NewField("")}
	p.field.Placeholder = "type to narrow the list, or a path"
	p.match()
	h.Open(p)
	return p
}

// ExpandHome replaces a leading ~ as a shell would.
func ExpandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return home + path[1:]
	}
	return path
}

const separator = string(filepath.Separator)

func (p *picker) match() {
	p.listed, p.names, p.list.Cursor = p.field.Text(), nil, 0
	dir, typed := filepath.Split(ExpandHome(p.listed))
	var entries []os.DirEntry
	entries, p.problem = os.ReadDir(filepath.Clean(dir))
	for _, e := range entries {
		name := e.Name()
		if !strings.Contains(strings.ToLower(name), strings.ToLower(typed)) ||
			name[0] == '.' && !strings.HasPrefix(typed, ".") {
			continue
		}
		// Reading a device or a pipe could wait for ever.
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
			continue
		}
		if name == typed {
			p.list.Cursor = len(p.names)
		}
		if info.IsDir() {
			name += separator
		}
		p.names = append(p.names, name)
	}
	if strings.HasPrefix("..", typed) {
		p.names = slices.Insert(p.names, 0, ".."+separator)
		p.list.Cursor = min(1, len(p.names)-1)
	}
	p.list.Len = len(p.names)
}

func (p *picker) Prepare(int, int) {
	if p.field.Text() != p.listed {
		p.match()
	}
}

func (p *picker) Field() *Field { return p.field }

func (p *picker) choose() {
	if len(p.names) == 0 {
		return
	}
	dir, _ := filepath.Split(ExpandHome(p.listed))
	name := p.names[p.list.Cursor]
	path := filepath.Join(dir, name)
	if strings.HasSuffix(name, separator) {
		p.field.Set(strings.TrimSuffix(path, separator) + separator)
		return
	}
	p.pick(path)
}

func (p *picker) Keys() []Key {
	return append(p.list.Keys(), Bind("enter tab", "open", p.choose), Bind("esc", "cancel", func() { p.host.Close(p) }))
}

const pickerTop = 3

func (p *picker) Point(m tea.MouseEvent) {
	if p.list.Point(m, pickerTop) {
		p.choose()
	}
}

func (p *picker) Draw(c draw.Canvas) {
	in := c.Frame(draw.Text(p.title, draw.Strong), draw.Accent).Padded()
	in.PutLines(0, p.field.Prompted(in.W))
	rows := in.Sub(draw.Rect{Y: pickerTop - 1, W: in.W, H: in.H})
	p.list.Draw(rows, func(i int) draw.Line {
		if strings.HasSuffix(p.names[i], separator) {
			return draw.Text(p.names[i], draw.Blue)
		}
		return draw.Text(p.names[i], draw.Plain)
	})
	if p.problem != nil {
		rows.PutLines(len(p.names), draw.Warning(p.problem))
	} else if len(p.names) == 0 {
		rows.PutLines(0, draw.Text("No file here has that in its name.", draw.Faint))
	}
}
