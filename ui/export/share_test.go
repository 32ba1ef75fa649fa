package export_test

import (
	"fmt"
	"runtime"
	"testing"

	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
)

func TestALongSessionIsWholeAndTheSameOnAnyNumberOfCores(t *testing.T) {
	const length = 600 // steps, which is several stretches
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, log := range map[string]*sessions.Log{
		"table":       taught(t, "", randomDFA(50), "genmodel", regular.Both),
		"prefix tree": taught(t, "", randomDFA(30), "rpni", regular.NoQueries),
		"grammar":     grammarSample(30),
	} {
		exports := func(cores int) (page, cast string) {
			runtime.GOMAXPROCS(cores)
			offers := sourceOf(log, length).Offers
			return render(t, offers, ".html", 0), render(t, offers, ".cast", 0)
		}
		page, cast := exports(3)
		if alonePage, aloneCast := exports(1); page != alonePage || cast != aloneCast {
			t.Errorf("%s: an export depends on the number of cores", name)
		}
		slides, frames := slidesOf(t, page), framesOf(t, cast)
		if len(slides) != length || len(frames) != length {
			t.Fatalf("%s: %d slides and %d frames", name, len(slides), len(frames))
		}
		if name == "grammar" {
			continue
		}
		s := scene.Of(regular.SetupOf(log), terms.Wording{})
		for i, step := range must(regular.Replay(t.Context(), log)).Steps[:length] {
			s.Seek(step)
			caption := narrate.Caption(s)
			expect(t, plainText(slides[i]), caption.String())
			expect(t, frames[i], caption.Truncate(96).String(), fmt.Sprintf("step %d of %d", i+1, length))
		}
	}
}

func TestAPageLeavesOutAnNFAWithTooManyEdges(t *testing.T) {
	offers := sourceOf(taught(t, "", randomDFA(130), "nlstar", regular.Both), 1200).Offers
	expect(t, render(t, offers, ".html", 0), "<svg", "It is too large to draw here")
}
