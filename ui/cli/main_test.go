package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"pupil/ui/cli"
	"pupil/ui/termtest"
)

// TestMain puts this binary on the PATH as pupil, so that tests run the real
// program in a process of its own.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"pupil": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

// TestScripts runs the transcripts. In them, `exits N ARGS` runs pupil and checks its exit code.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			got := "exit status 0"
			if err := ts.Exec("pupil", args[1:]...); err != nil {
				got = err.Error()
			}
			if got != "exit status "+args[0] {
				ts.Fatalf("%s, want %s", got, args[0])
			}
		}},
	})
}

// A desk is a folder to work in, with a store of sessions of its own.
type desk struct {
	testing.TB
	dir string
}

func newDesk(t testing.TB) desk { return desk{t, t.TempDir()} }

func (d desk) command(args ...string) *exec.Cmd {
	cmd := exec.Command("pupil", args...)
	cmd.Dir = d.dir
	cmd.Env = append(cmd.Environ(), "XDG_DATA_HOME="+filepath.Join(d.dir, "data"))
	return cmd
}

func (d desk) write(name, text string) {
	d.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o666); err != nil {
		d.Fatal(err)
	}
}

// A user is a person at a terminal.
type user struct {
	testing.TB
	*termtest.Terminal
}

// open starts pupil in a terminal. Keys sent before its first frame are lost.
func (d desk) open(width, height int, args ...string) user {
	d.Helper()
	terminal, err := termtest.Start(d.command(args...), width, height)
	if err != nil {
		d.Fatal(err)
	}
	d.Cleanup(terminal.Close)
	return user{d.TB, terminal}
}

// see waits until the screen has all the texts, and returns it.
func (u user) see(texts ...string) string {
	u.Helper()
	screen, err := u.Until(func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
	if err != nil {
		u.Fatalf("waiting for %q: %v", texts, err)
	}
	return screen
}

// press types keys and waits for what they should bring.
func (u user) press(keys string, expected ...string) string {
	u.Helper()
	if err := u.Send(keys); err != nil {
		u.Fatal(err)
	}
	return u.see(expected...)
}

// quit presses q and expects a clean end.
func (u user) quit() {
	u.Helper()
	u.press("q")
	if code, err := u.Wait(); err != nil || code != 0 {
		u.Fatalf("exit code %d, %v\n%s", code, err, u.Screen())
	}
}

func answerKey(yes bool) string {
	if yes {
		return "y"
	}
	return "n"
}
