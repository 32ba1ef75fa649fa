package cli

import (
	"fmt"

	"pupil/sessions"
)

// watchSaving returns a check to make after each answer, which speaks when saving begins to fail.
func (a *app) watchSaving(log *sessions.Log) (check func()) {
	failing := false
	return func() {
		err := log.SaveError()
		if err != nil && !failing {
			a.notice("Not saved: " + err.Error() + ". Your answers are still in memory; to keep them elsewhere, type: save FILE")
		}
		failing = err != nil
	}
}

// savedWhole returns the error to end with if some records are in memory only.
func savedWhole(log *sessions.Log) error {
	if err := log.SaveError(); err != nil {
		return fmt.Errorf("the session is not saved whole: %w", err)
	}
	return nil
}
