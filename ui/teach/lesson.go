package teach

// AtEnd reports whether the last step is on show, so that a lesson can lead on.
func (r *Replay) AtEnd() bool { return r.len() > 0 && r.atFront() && r.trial == nil }

// AtEnd reports whether the result is on show, so that a lesson can lead on.
func (l *Live) AtEnd() bool { return l.finished() && l.atFront() && l.trial == nil }
