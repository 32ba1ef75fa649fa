package shell

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"pupil/ui/draw"
)

// A Key is a binding with its action. The one value drives matching, the line
// of keys and the help page.
type Key struct {
	key.Binding
	Do     func()
	quiet  bool
	urgent bool
	long   string // what the help page says, if more than the line of keys does
}

// Bind returns a key for the line at the bottom. Keys is a list of Bubble Tea's
// key names, split at blanks; the first is the one shown.
func Bind(keys, help string, do func()) Key {
	names := strings.Fields(keys)
	label := names[0]
	for i, name := range names {
		if name == "space" {
			names[i] = " "
		}
	}
	return Key{Binding: key.NewBinding(key.WithKeys(names...), key.WithHelp(label, help)), Do: do}
}

// Pair returns two opposite keys under one label; do gets -1 or +1.
func Pair(back, forth, label, help string, do func(by int)) []Key {
	return []Key{Bind(back, help, func() { do(-1) }).As(label), Bind(forth, "", func() { do(1) })}
}

// HomeEnd returns the quiet Pair that goes to either end of so many things; move gets minus or plus their number.
func HomeEnd(help string, length int, move func(by int)) []Key {
	return Quiet(Pair("home", "end", "home/end", help, func(by int) { move(by * length) })...)
}

// As shows the key under another label.
func (k Key) As(label string) Key {
	k.SetHelp(label, k.Help().Desc)
	return k
}

// Explained gives the key a fuller description for the help page.
func (k Key) Explained(text string) Key {
	k.long = text
	return k
}

// Explained gives a Pair a fuller description for the help page.
func Explained(pair []Key, text string) []Key {
	pair[0].long = text
	return pair
}

// Quiet leaves the key to the help page.
func (k Key) Quiet() Key {
	k.quiet = true
	return k
}

// Urgent lets the key work while a screen is busy.
func (k Key) Urgent() Key {
	k.urgent = true
	return k
}

// If disables the key unless a condition holds.
func (k Key) If(enabled bool) Key {
	k.SetEnabled(k.Enabled() && enabled)
	return k
}

// Quiet leaves keys to the help page.
func Quiet(keys ...Key) []Key {
	for i := range keys {
		keys[i].quiet = true
	}
	return keys
}

func (k Key) described() bool { return k.Enabled() && k.Help().Desc != "" }

// labelled names the arrow keys in ASCII, where < and > would read as other keys.
func (h *Host) labelled(keys []Key) []Key {
	if h.ASCII {
		names := strings.NewReplacer("←", "left", "→", "right", "↑", "up", "↓", "down")
		for i, k := range keys {
			keys[i] = k.As(names.Replace(k.Help().Key))
		}
	}
	return keys
}

// keyLine lists as many keys as fit, and always the last ones given.
func keyLine(width int, keys, last []Key) draw.Line {
	entry := func(line draw.Line, k Key) draw.Line {
		if k.quiet || !k.described() {
			return line
		}
		return line.Add(k.Help().Key, draw.Accent).Add(" "+k.Help().Desc+"  ", draw.Faint)
	}
	var line, tail draw.Line
	for _, k := range last {
		tail = entry(tail, k)
	}
	for _, k := range keys {
		if longer := entry(line, k); longer.Width()+tail.Width()-2 <= width {
			line = longer
		}
	}
	return append(line, tail...)
}

// DeckKeys returns the keys that move among panes and scroll them.
func DeckKeys(d *draw.Deck) []Key {
	zoom := Bind("z", "zoom the pane", func() { d.Zoomed = !d.Zoomed })
	return append(Quiet(append(Pair("shift+tab", "tab", "tab", "next pane", d.Cycle), zoom)...), ScrollKeys(d)...)
}

// ScrollKeys returns the keys that scroll the pane with the focus.
func ScrollKeys(d *draw.Deck) []Key {
	const page, sideways = 8, 4
	scroll := func(dx, dy int) func(int) {
		return func(by int) {
			d.Scroll(d.Focus).X += by * dx
			d.Scroll(d.Focus).Y += by * dy
		}
	}
	return Quiet(slices.Concat(
		Pair("shift+up K", "shift+down J", "K/J", "scroll or pan up and down (also the wheel)", scroll(0, 1)),
		Pair("shift+left H", "shift+right L", "H/L", "scroll or pan sideways", scroll(sideways, 0)),
		Pair("pgup", "pgdown", "pgup/pgdn", "scroll by pages", scroll(0, page)))...)
}
