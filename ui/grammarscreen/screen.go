package grammarscreen

import (
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/shell"
)

func Start(h *shell.Host) shell.Screen {
	return shell.NewPage(h, "", func(int) []draw.Line { return nil })
}

func Replay(h *shell.Host, log *sessions.Log) shell.Screen { return Start(h) }

func Resume(h *shell.Host, log *sessions.Log) shell.Screen { return Start(h) }

func Status(log *sessions.Log) string { return "" }
