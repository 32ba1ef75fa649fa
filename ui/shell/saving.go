package shell

import (
	"errors"
	"strings"

	"pupil/sessions"
	"pupil/ui/draw"
)

// OfferAnotherPlace says that a session could not be written and offers to keep
// it elsewhere, then calls saved. If leave is not nil, the person is about to
// leave, and may insist. Nothing else may use the log meanwhile.
func OfferAnotherPlace(h *Host, log *sessions.Log, saved, leave func()) {
	h.Choose("Not saved", []draw.Line{
		draw.Text(log.SaveError().Error(), draw.Warn),
		draw.Text("Your answers are all still in memory, and each new one tries again.", draw.Plain),
	},
		Bind("w", "keep the session in another file", func() { AskPlace(h, log, saved) }),
		Bind("Q", "leave anyway, and lose what is not saved", leave).If(leave != nil))
}

// AskPlace asks for a new file to keep a session in, then calls saved.
func AskPlace(h *Host, log *sessions.Log, saved func()) {
	h.Ask("Keep the session in", sessions.Slug(log.Title())+sessions.Extension, func(path string) error {
		if path = strings.TrimSpace(path); path == "" {
			return errors.New("give the name of a new file")
		}
		if err := log.SaveAs(ExpandHome(path)); err != nil {
			return err
		}
		h.Notify("The whole session is now in " + path + ".")
		saved()
		return nil
	}, draw.Text("The whole session is written there, and every later answer too.", draw.Plain))
}
