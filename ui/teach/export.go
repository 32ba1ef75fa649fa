package teach

import (
	"pupil/sessions"
	"pupil/ui/exportmenu"
)

func (v *viewer) offerExport(log *sessions.Log) {
	v.player.Pause()
	exportmenu.OfferLearning(v.host, log, v.at(v.cursor), v.cursor+1)
}
