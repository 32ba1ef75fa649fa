package teach

import "pupil/sessions"

func (v *viewer) offerExport(log *sessions.Log) {}
