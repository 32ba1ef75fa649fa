// Screenshot teaches the real program a language on an 80x24 terminal and saves
// a picture of its screen.
//
//	screenshot PUPIL FONT-FOLDER OUT.png
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"pupil/ui/termtest"
)

const columns, rows = 80, 24

// dialogue teaches "an even number of a's and of b's" up to a telling question.
var dialogue = []struct{ keys, until string }{
	{"", "Is  ε  in"}, {"ynnyn", "Is this your language?"},
	{"nba" + termtest.Enter, "Is  aaa  in"}, {"nnny", "Is  bba  in"},
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: screenshot PUPIL FONT-FOLDER OUT.png")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func run(pupil, fonts, out string) error {
	regular, err := loadFace(filepath.Join(fonts, "DejaVuSansMono.ttf"))
	bold, boldErr := loadFace(filepath.Join(fonts, "DejaVuSansMono-Bold.ttf"))
	store, storeErr := os.MkdirTemp("", "pupil")
	if err := errors.Join(err, boldErr, storeErr); err != nil {
		return err
	}
	defer os.RemoveAll(store)
	cmd := exec.Command(pupil, "learn", "--alphabet", "ab", "--title", "even-even", "--theme", "dark")
	cmd.Env = append(cmd.Environ(), "XDG_DATA_HOME="+store, "NO_COLOR=")
	terminal, err := termtest.Start(cmd, columns, rows)
	if err != nil {
		return err
	}
	defer terminal.Close()
	for _, turn := range dialogue {
		if err := terminal.Send(turn.keys); err != nil {
			return err
		}
		if _, err := terminal.Until(func(screen string) bool { return strings.Contains(screen, turn.until) }); err != nil {
			return fmt.Errorf("waiting for %q: %w", turn.until, err)
		}
	}
	time.Sleep(time.Second) // the drawing follows the question
	var picture bytes.Buffer
	terminal.Inspect(func(screen *vt.Emulator) { err = png.Encode(&picture, paint(screen, regular, bold)) })
	if err != nil {
		return err
	}
	return os.WriteFile(out, picture.Bytes(), 0o666)
}

// At this size DejaVu's line-drawing glyphs meet across cells.
const fontSize, cellWidth, cellHeight, baseline, margin = 20, 12, 23, 18, 14

func loadFace(path string) (font.Face, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f, err := opentype.Parse(data)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(f, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

func paint(screen *vt.Emulator, regular, bold font.Face) image.Image {
	paper := image.NewUniform(color.RGBA{24, 24, 30, 255})
	img := image.NewRGBA(image.Rect(0, 0, columns*cellWidth+2*margin, rows*cellHeight+2*margin))
	draw.Draw(img, img.Bounds(), paper, image.Point{}, draw.Src)
	for y := range rows {
		for x := range columns {
			cell := screen.CellAt(x, y)
			box := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(margin+x*cellWidth, margin+y*cellHeight))
			pen := font.Drawer{Dst: img, Src: image.NewUniform(color.Gray{220}), Face: regular, Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
			if cell.Style.Fg != nil {
				pen.Src = image.NewUniform(cell.Style.Fg)
			}
			if isLine := cell.Content >= "─" && cell.Content <= "╿"; cell.Style.Attrs&uv.AttrBold != 0 && !isLine {
				pen.Face = bold
			}
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				draw.Draw(img, box, pen.Src, image.Point{}, draw.Src)
				pen.Src = paper
			}
			pen.DrawString(cell.Content)
		}
	}
	return img
}
