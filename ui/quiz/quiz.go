package quiz

import (
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/shell"
)

func Menu(h *shell.Host) shell.Screen {
	return shell.NewPage(h, "", func(int) []draw.Line { return nil })
}

func Replay(h *shell.Host, log *sessions.Log) shell.Screen { return Menu(h) }

func Resume(h *shell.Host, log *sessions.Log) shell.Screen { return Menu(h) }

func Status(log *sessions.Log) string { return "" }

type Score struct{}

func Mark(log *sessions.Log) Score { return Score{} }
