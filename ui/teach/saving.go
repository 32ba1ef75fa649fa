package teach

import (
	"pupil/ui/shell"
)

// Object implements shell.Keeper.
func (l *Live) Object(leave func()) bool {
	if l.position.SaveError == nil || l.busy {
		return false
	}
	l.offerAnotherPlace(leave)
	return true
}

func (l *Live) offerAnotherPlace(leave func()) {
	l.halt()
	shell.OfferAnotherPlace(l.host, l.timeline.Log(), l.refresh, leave)
}

func (l *Live) askPlace() {
	l.halt()
	shell.AskPlace(l.host, l.timeline.Log(), l.refresh)
}

func (l *Live) refresh() { l.show(l.timeline.Position()) }
