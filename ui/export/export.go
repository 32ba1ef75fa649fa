// Package export writes automata, tables and sessions to files.
package export

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/sessions"
)

// Check refuses a path that cannot be exported to, before any work is done.
func Check(path string, inputs ...string) error {
	if _, err := writerFor(path); err != nil {
		return err
	}
	return Protect(path, inputs...)
}

// Protect refuses a path that is one of the inputs, or a session.
func Protect(path string, inputs ...string) error {
	out, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, input := range inputs {
		if in, err := os.Stat(input); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s: this is an input, and it is never overwritten; choose another name", path)
		}
	}
	if sessions.IsSession(path) {
		return fmt.Errorf("%s: this is a session, and it is never overwritten; choose another name", path)
	}
	return nil
}

func writerFor(path string) (func(*automata.DFA) ([]byte, error), error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".json":
		return format.WriteJSON, nil
	case ".dot":
		return format.WriteDOT, nil
	case ".jff":
		return func(d *automata.DFA) ([]byte, error) { return format.WriteJFLAP(d, nil) }, nil
	}
	return nil, fmt.Errorf("%s: the name must end in .json, .dot or .jff", path)
}

// Automaton writes an automaton in the format that the path's extension names.
func Automaton(path string, d *automata.DFA) error {
	write, err := writerFor(path)
	if err != nil {
		return err
	}
	data, err := write(d)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return Write(path, data)
}

// Write replaces a file atomically: it ends up whole, or as it was.
func Write(path string, data []byte) error {
	err := maybe.WriteFile(path, data, 0o666)
	if cause := errors.Unwrap(err); cause != nil {
		return fmt.Errorf("%s: cannot write it: %w", path, cause) // the error itself names a temporary file
	}
	return err
}
