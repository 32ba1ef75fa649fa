// Package exportmenu is the dialog behind the e key.
package exportmenu

import (
	"pupil/sessions"
	"pupil/ui/shell"
)

// OfferGrammar opens the dialog for a grammar session, at the step with an index from 0.
func OfferGrammar(h *shell.Host, log *sessions.Log, step int) {
	h.Notify("Export a grammar session with pupil show.")
}
