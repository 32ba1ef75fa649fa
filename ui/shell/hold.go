package shell

import (
	"context"
	"time"
)

// holding is a wait that cannot be cancelled, and so can keep every key.
type holding struct{ waiting }

// Busy implements Waiter.
func (*holding) Busy() bool { return true }

// Hold is Await for work that is sure to be short. What is typed meanwhile is
// kept for the screen that follows, however slow the machine.
func Hold[T any](h *Host, text string, work func(context.Context) (T, error), use func(T)) {
	w := &holding{waiting{host: h, text: text}}
	h.Open(w)
	h.After(150*time.Millisecond, func() { w.shown = true })
	w.job.Start(h, func(ctx context.Context) func() {
		result, err := work(ctx)
		return func() {
			h.Close(w)
			if h.Warn(err); err == nil {
				use(result)
			}
		}
	})
}

// Keys implements Screen.
func (*holding) Keys() []Key { return nil }
