package grammarscreen

// AtEnd reports whether the last step is on show, so that a lesson can lead on.
func (r *replay) AtEnd() bool { return r.board != nil && r.atFront() && r.trial == nil }
