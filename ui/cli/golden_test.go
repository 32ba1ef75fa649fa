package cli_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pupil/ui/termtest"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

func TestGoldenScreens(t *testing.T) {
	for name, c := range map[string]struct {
		width, height int
		args          []string
		keys          string
	}{
		"question":    {80, 24, []string{"--alphabet", "ab"}, "ynnynnba" + termtest.Enter + "nnny"},
		"proposal":    {80, 24, []string{"--alphabet", "ab"}, "ynnynaba"},
		"result-wide": {120, 40, []string{"--regex", "(a|b)*abb"}, termtest.End},
		"refusal":     {80, 24, []string{"--sample", "sample.txt", "--ascii"}, "]]"},
		"small":       {40, 12, []string{"--alphabet", "coin,push", "--empty", "λ"}, "y"},
	} {
		t.Run(name, func(t *testing.T) {
			d, path := newDesk(t), filepath.Join("testdata", "screens", name+".txt")
			d.write("sample.txt", "+ b\n+ ab\n- ε\n- a\n")
			u := d.open(c.width, c.height, append([]string{"learn"}, c.args...)...)
			u.see("step ")
			u.press(c.keys)
			if *update {
				time.Sleep(time.Second)
				if err := os.WriteFile(path, []byte(u.Screen()), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err == nil {
				_, err = u.Until(func(screen string) bool { return screen == string(want) })
			}
			if err != nil {
				t.Fatalf("%v\nwant:\n%s", err, want)
			}
		})
	}
}
