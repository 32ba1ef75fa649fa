package export

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"pupil/sessions"
)

// Protect refuses a path that is one of the inputs or a session, or that cannot be a file.
func Protect(path string, inputs ...string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("%s: there is no folder %s; make it first, or choose another name", path, filepath.Dir(path))
	}
	out, err := os.Stat(path)
	for _, input := range inputs {
		in, missing := os.Stat(input)
		if input == "-" {
			in, missing = os.Stdin.Stat()
		}
		if input == path || err == nil && missing == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s: this is an input, and it is never overwritten; choose another name", path)
		}
	}
	switch {
	case err != nil:
	case !out.Mode().IsRegular():
		return fmt.Errorf("%s: this is no ordinary file, so it is not replaced; choose another name", path)
	case sessions.IsSession(path):
		return fmt.Errorf("%s: this is a session, and it is never overwritten; choose another name", path)
	}
	return nil
}

// ProtectText is Protect for a command that writes one format under any name,
// but for a name that promises another format.
func ProtectText(path, usual string, inputs ...string) error {
	promising := []string{".json", ".dot", ".jff", ".svg", ".tex", ".md", ".html", ".cast", ".csv", ".pdf", ".png"}
	if extension := strings.ToLower(filepath.Ext(path)); slices.Contains(promising, extension) {
		return fmt.Errorf("%s: this command writes no %s file; end the name in %s. `pupil show FILE -o` exports other formats", path, extension, usual)
	}
	return Protect(path, inputs...)
}

// Write replaces a file atomically: it ends up whole, or as it was. A link is followed.
func Write(path string, data []byte) error {
	if err := Protect(path); err != nil {
		return err // a session may have been moved there since the path was checked
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	err := maybe.WriteFile(target, data, 0o666)
	if cause := errors.Unwrap(err); cause != nil {
		return fmt.Errorf("%s: cannot write it: %w", path, cause) // the error itself names a temporary file
	}
	return err
}
