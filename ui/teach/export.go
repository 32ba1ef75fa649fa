package teach

import (
	"pupil/sessions"
	"pupil/ui/exportmenu"
)

func (v *viewer) offerExport(log *sessions.Log) {
	v.player.Pause()
	exportmenu.OfferLearning(v.host, log, v.At(v.cursor), v.cursor+1)
}
