package comparison

import (
	"context"
	"errors"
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
	plan, err := r.Load(stdin)
	if err != nil {
		return Targets{}, err
	}
	return Only(plan), nil
}

// Only makes a plan's teacher the one target.
func Only(plan setup.Plan) Targets {
	t := Targets{Name: plan.Title}
	t.Add(plan)
	return t
}

// Add makes a plan's teacher one more target.
func (t *Targets) Add(plan setup.Plan) {
	t.List = append(t.List, Target{plan.Title, plan.Setup.Tutor.DFA.Minimal()})
	t.Notices = append(t.Notices, plan.Notices...)
}

func loadFolder(ctx context.Context, r setup.Request) (Targets, error) {
	entries, err := os.ReadDir(r.Target)
	if err != nil {
		return Targets{}, err
	}
	var paths []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") {
			paths = append(paths, filepath.Join(r.Target, e.Name()))
		}
	}
	absolute, err := filepath.Abs(r.Target)
	if err != nil {
		return Targets{}, err
	}
	return LoadFiles(ctx, r, filepath.Base(absolute), paths)
}

// LoadFiles reads several files as the request would read one, and skips those
// that are no automata.
func LoadFiles(ctx context.Context, r setup.Request, name string, paths []string) (Targets, error) {
	// A fault of the alphabet must not be blamed on each file.
	if _, err := setup.ParseAlphabet(r.Alphabet); err != nil {
		return Targets{}, err
	}
	t := Targets{Name: name}
	for _, r.Target = range paths {
		if err := ctx.Err(); err != nil {
			return Targets{}, err
		}
		if err := t.addFile(r); err != nil {
			// What follows the cause is advice on using the file, which nobody meant to do.
			cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), r.Target+":"), "; ")
			t.Skipped = append(t.Skipped, r.Target+":"+cause)
		}
	}
	if len(t.List) == 0 {
		return t, fmt.Errorf("%s: there is no JFLAP, DOT or JSON automaton here that pupil can read", name)
	}
	return t, nil
}

func (t *Targets) addFile(r setup.Request) error {
	if info, err := os.Stat(r.Target); err == nil && !info.Mode().IsRegular() {
		return errors.New(r.Target + ": this is a folder or a device, not a file")
	}
	plan, err := r.Load(strings.NewReader(""))
	if err != nil {
		return err
	}
	if t.List != nil && t.List[0].DFA.IsMealy() != plan.Setup.Mealy() {
		return errors.New(r.Target + ": Mealy machines and languages are not compared together, " +
			"and the first file is of the other kind")
	}
	t.Add(plan)
	return nil
}
