package compare

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pupil/automata"
	"pupil/ui/setup"
)

// A Target is a language to learn.
type Target struct {
	Name string
	DFA  *automata.DFA // minimal
}

// Targets is what one comparison runs on.
type Targets struct {
	Name    string
	List    []Target
	Skipped []string // why each file of a folder was left out, starting with its name
	Notices []string
}

// Load reads the target of a request, which may also name a folder of automata.
func Load(ctx context.Context, r setup.Request, stdin io.Reader) (Targets, error) {
	if info, err := os.Stat(r.Target); err == nil && info.IsDir() {
		return loadFolder(ctx, r)
	}
	var t Targets
	if err := t.add(r, stdin); err != nil {
		return Targets{}, err
	}
	t.Name = t.List[0].Name
	return t, nil
}

func (t *Targets) add(r setup.Request, stdin io.Reader) error {
	plan, err := r.Load(stdin)
	if err == nil {
		t.List = append(t.List, Target{plan.Title, plan.Setup.Tutor.DFA.Minimal()})
		t.Notices = append(t.Notices, plan.Notices...)
	}
	return err
}

func loadFolder(ctx context.Context, r setup.Request) (Targets, error) {
	folder := r.Target
	entries, err := os.ReadDir(folder)
	if err != nil {
		return Targets{}, err
	}
	// A fault of the alphabet must not be blamed on each file.
	if _, err := automata.ParseAlphabet(r.Alphabet); r.Alphabet != "" && err != nil {
		return Targets{}, err
	}
	t := Targets{Name: filepath.Base(filepath.Clean(folder))}
	for _, e := range entries {
		if err := ctx.Err(); err != nil {
			return Targets{}, err
		}
		if strings.HasPrefix(e.Name(), ".") {
			continue
		}
		// The leading folder keeps a file named - from meaning standard input.
		r.Target = strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator) + e.Name()
		if info, err := os.Stat(r.Target); err == nil && !info.Mode().IsRegular() {
			t.Skipped = append(t.Skipped, r.Target+": this is a folder or a device, not a file")
		} else if err := t.add(r, nil); err != nil {
			t.Skipped = append(t.Skipped, err.Error())
		}
	}
	if len(t.List) == 0 {
		return t, fmt.Errorf("%s: this folder has no JFLAP, DOT or JSON automaton that pupil can read", folder)
	}
	return t, nil
}
