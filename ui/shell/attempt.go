package shell

import (
	"context"

	"pupil/sessions"
	"pupil/ui/draw"
)

// OfferUnfinished looks, as the job, for an unfinished attempt at a quiz or a
// lesson that has just been opened afresh, and offers to go on with that. The
// screen should be Busy while the job runs. Resume must close the session.
func (h *Host) OfferUnfinished(job *Job, task sessions.Header, status func(*sessions.Log) string, resume func(*sessions.Log)) {
	job.Start(h, func(context.Context) func() {
		earlier, path := h.Store.Unfinished(task)
		if earlier == nil {
			return func() {}
		}
		text := draw.Text("You began this before: ", draw.Plain).Add(status(earlier), draw.Strong).Add(".", draw.Plain)
		return func() {
			h.Choose("Go on where you left off?", []draw.Line{text},
				Bind("enter y", "go on with that attempt", func() {
					log, err := sessions.Open(path)
					if h.Warn(err); err == nil {
						resume(log)
					}
				}),
				Bind("n", "start afresh; that attempt stays saved", func() {}))
		}
	})
}
