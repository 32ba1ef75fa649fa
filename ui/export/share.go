package export

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"pupil/sessions/run"
)

// A Sharer is a Board whose work on a long session can be shared out in stretches.
type Sharer[E any] interface {
	// Twin returns a board for another goroutine.
	Twin() Board[E]
	// Forget starts a stretch. What the board shows from now on must not depend on what it has shown.
	Forget()
}

// A stretch is the steps from first up to end.
type stretch struct{ first, end int }

// share cuts some steps into stretches of a length, has each done on a board that is free, and
// returns the results in order. They are the same on any number of cores.
func share[E, T any](
	ctx context.Context, board Board[E], steps []*run.Step[E], length int, do func(Board[E], stretch) T,
) ([]T, error) {
	if len(steps) > MostSteps {
		return nil, errTooLong
	}
	results := make([]T, (len(steps)+length-1)/length)
	var taken atomic.Int32
	work := func(b Board[E]) {
		for i := int(taken.Add(1)) - 1; i < len(results) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
			if sharer, shares := b.(Sharer[E]); shares {
				sharer.Forget()
			}
			results[i] = do(b, stretch{i * length, min((i+1)*length, len(steps))})
		}
	}
	var helpers sync.WaitGroup
	if sharer, shares := board.(Sharer[E]); shares {
		for range min(runtime.GOMAXPROCS(0), len(results)) - 1 {
			twin := sharer.Twin()
			helpers.Go(func() { work(twin) })
		}
	}
	work(board)
	helpers.Wait()
	return results, ctx.Err()
}
