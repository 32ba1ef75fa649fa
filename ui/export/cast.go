package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"pupil/sessions"
	"pupil/ui/draw"
)

// cast writes an asciicast, version 2: a header, then a line for each change of the screen.
func (s *Session[E]) cast(ctx context.Context) ([]byte, error) {
	steps, err := s.covered(ctx)
	if err != nil {
		return nil, err
	}
	const length = 50 // of a stretch, so that the cores share the early steps, whose layouts take longest
	parts, err := share(ctx, s.Board, steps, length, func(b Board[E], part stretch) (frames []frame) {
		camera := s.newCamera()
		// A frame is what has changed since the step before.
		for i := max(part.first-1, 0); i < part.end && ctx.Err() == nil; i++ {
			b.Show(steps[i], s.Note(steps[i]))
			b.Record(ctx, camera.panes())
			f := camera.shoot(s.Log.Title(), b.Account())
			if i >= part.first {
				frames = append(frames, f)
			}
		}
		return frames
	})
	if err != nil {
		return nil, err
	}
	return splice(s.Log.Title(), slices.Concat(parts...), s.newCamera()), nil
}

// A frame is a step but for its last row, which depends on all the steps before.
type frame struct {
	changes []byte    // as the inside of a JSON string
	marker  draw.Line // nil unless a player can jump to the step
	seconds float64
}

// A camera turns what is drawn on its screen into the changes for a player.
type camera struct {
	screen  draw.Canvas
	sent    draw.Canvas // the screen as the player has it
	ascii   bool
	own     string // the signs that ASCII spares
	changes []byte
}

func (s *Session[E]) newCamera() *camera {
	width, height := cmp.Or(s.Width, 100), cmp.Or(s.Height, 30)
	c := &camera{screen: draw.NewCanvas(width, height), sent: draw.NewCanvas(width, height), ascii: s.ASCII}
	if s.ASCII {
		c.own = sessions.OwnSigns(s.Log.Header.Setup)
	}
	return c
}

// panes returns the part of the screen between the heading and the caption.
func (c *camera) panes() draw.Canvas {
	return c.screen.Sub(draw.Rect{Y: 1, W: c.screen.W, H: max(c.screen.H-3, 0)})
}

// shoot adds the heading and the caption to the panes.
func (c *camera) shoot(title string, a Account) frame {
	const leastSeconds, charactersPerSecond = 0.5, 40
	c.screen.Ends(0, draw.Heading(title, a.Subject), draw.Text(a.Status, draw.Faint))
	c.screen.Banner(c.screen.H-2, a.Caption.Truncate(c.screen.W-4))
	f := frame{changes: c.take(0, c.screen.H-1)}
	f.seconds = leastSeconds + float64(draw.Width(a.Note+a.Reason.String()))/charactersPerSecond
	if a.Result {
		f.marker = a.Caption
	}
	return f
}

// take returns the changes in the rows from top up to bottom, and clears those.
func (c *camera) take(top, bottom int) []byte {
	c.changes = c.changes[:0]
	for y := top; y < bottom; y++ {
		c.send(y, c.screen.Row(y))
	}
	c.screen.Sub(draw.Rect{Y: top, W: c.screen.W, H: bottom - top}).Clear()
	return escapeJSON(string(c.changes))
}

func escapeJSON(text string) []byte {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return quoted[1 : len(quoted)-1]
}

// splice gives the frames their times and their progress line.
func splice(title string, frames []frame, c *camera) []byte {
	const counter = 20 // columns
	width, last := c.screen.W, c.screen.H-1
	var cast bytes.Buffer
	fmt.Fprintf(&cast, `{"version":2,"width":%d,"height":%d,"title":"%s"}`+"\n",
		width, c.screen.H, escapeJSON(draw.Clean(title)))
	seconds := 0.0
	event := func(code string, data ...[]byte) {
		fmt.Fprintf(&cast, "[%.1f,%q,\"%s\"]\n", seconds, code, slices.Concat(data...))
	}
	event("o", escapeJSON("\x1b[?25l\x1b[2J"))
	var milestones []int
	for step, f := range frames {
		if f.marker != nil {
			milestones = append(milestones, step)
			event("m", escapeJSON(draw.Clean(f.marker.String())))
		}
		bar := c.screen.Sub(draw.Rect{X: 1, Y: last, W: max(width-counter-2, 0), H: 1})
		bar.Progress(step, len(frames), milestones)
		c.screen.Put(width-counter, last, fmt.Sprintf("step %d of %d", step+1, len(frames)), draw.Faint)
		event("o", f.changes, c.take(last, last+1))
		seconds += f.seconds
	}
	// The last frame stays up for its time, and the cursor ends on its last row.
	event("o", escapeJSON(fmt.Sprintf("\x1b[%dH\x1b[?25h", c.screen.H)))
	return cast.Bytes()
}

// looks use the sixteen colours, which a player adapts to its own background.
var looks = [draw.Styles]string{
	draw.Faint: ";2", draw.Strong: ";1", draw.Accent: ";35", draw.Red: ";31", draw.Blue: ";94", draw.Yes: ";1;32",
	draw.No: ";1;35", draw.Lit: ";1;33", draw.Contrast: ";1;36", draw.Fresh: ";1;36",
	draw.Cursor: ";1;7;33", draw.Banner: ";1;7", draw.Warn: ";1;31",
}

// send adds the part of a row that has changed to the changes.
func (c *camera) send(y int, row []draw.Cell) {
	old := c.sent.Row(y)
	first, end := 0, len(row)
	for first < end && row[first] == old[first] {
		first++
	}
	for first < end && row[end-1] == old[end-1] {
		end--
	}
	if first == end {
		return
	}
	for row[first].Text == "" { // the rest of a wide glyph
		first--
	}
	if slices.ContainsFunc(row[:first], func(cell draw.Cell) bool { return cell.Text == "" }) {
		first = 0 // players disagree on the widths of glyphs
	}
	out := strconv.AppendInt(append(c.changes, "\x1b["...), int64(y+1), 10)
	out = append(strconv.AppendInt(append(out, ';'), int64(first+1), 10), 'H')
	style := draw.Plain
	for _, cell := range row[first:end] {
		// A blank looks the same in every style but the inverted ones.
		if cell.Style != style && (cell.Text != " " || isInverted(style) || isInverted(cell.Style)) {
			style = cell.Style
			out = append(append(append(out, "\x1b[0"...), looks[style]...), 'm')
		}
		if c.ascii {
			cell.Text = draw.ASCII(cell.Text, c.own)
		}
		out = append(out, cell.Text...)
	}
	if style != draw.Plain {
		out = append(out, "\x1b[m"...)
	}
	c.changes = out
	copy(old, row)
}

func isInverted(style draw.Style) bool { return style == draw.Banner || style == draw.Cursor }
