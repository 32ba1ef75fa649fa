package home

import (
	"pupil/ui/draw"
	"pupil/ui/shell"
)

func lessonMenu(h *shell.Host) shell.Screen {
	return shell.NewPage(h, "", func(int) []draw.Line { return nil })
}
