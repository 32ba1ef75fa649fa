package compare

import (
	"pupil/ui/draw"
	"pupil/ui/shell"
)

func Start(h *shell.Host) shell.Screen {
	return shell.NewPage(h, "", func(int) []draw.Line { return nil })
}
