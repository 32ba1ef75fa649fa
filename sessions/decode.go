package sessions

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
)

// errNoSession marks a file that is something other than a session.
var errNoSession = errors.New("this is not a pupil session; `pupil sessions` lists yours")

// Read loads a session without ever writing to its file.
func Read(path string) (*Log, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Decode(path, f)
}

// Decode reads a session into memory. The name is for messages.
func Decode(name string, r io.Reader) (*Log, error) {
	l, _, err := decode(name, r)
	return l, err
}

// An extent is the part of a file that holds whole records.
type extent struct {
	bytes        int64
	lacksLineEnd bool
}

// Sniff reports whether a file that starts so means to be a session.
func Sniff(start string) bool {
	start = start[:min(len(start), sniffBytes)]
	return strings.Contains(start, `"pupil":`) && strings.Contains(start, `"session"`)
}

// sniffBytes is as much as is read of a file that is no session.
const sniffBytes = 4096

func decode(name string, r io.Reader) (*Log, extent, error) {
	in := bufio.NewReaderSize(r, 1<<16)
	if start, err := in.Peek(sniffBytes); err != nil && err != io.EOF {
		return nil, extent{}, err
	} else if !Sniff(string(start)) {
		return nil, extent{}, fmt.Errorf("%s:1: %w", name, errNoSession)
	}
	var l *Log
	var whole extent
	for number := 1; ; number++ {
		raw, err := in.ReadBytes('\n')
		if err != nil && err != io.EOF {
			return nil, extent{}, err
		}
		last := err == io.EOF
		switch line := bytes.Trim(raw, "\ufeff \t\r\n"); {
		case len(line) == 0:
			err = nil
		case l == nil:
			l, err = decodeHeader(line)
		case last && !json.Valid(line):
			l.Notices = append(l.Notices, fmt.Sprintf("%s:%d: the last line was cut short, so it is left out; everything before it is kept", name, number))
			return l, whole, nil
		default:
			err = l.decodeRecord(line)
		}
		if err != nil {
			return nil, extent{}, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		whole = extent{whole.bytes + int64(len(raw)), last && len(raw) > 0}
		if last {
			return l, whole, nil
		}
	}
}

func decodeHeader(line []byte) (*Log, error) {
	// The version comes first: a newer format may not decode as this one.
	var stamp struct {
		Format  string `json:"pupil"`
		Version int    `json:"version"`
	}
	if err := json.Unmarshal(line, &stamp); err != nil {
		return nil, damaged(err)
	}
	switch {
	case stamp.Format != "session" || stamp.Version < 1:
		return nil, errNoSession
	case stamp.Version > Version:
		return nil, fmt.Errorf("the session has format version %d, and this pupil reads up to %d; install a newer pupil", stamp.Version, Version)
	}
	var h Header
	if err := json.Unmarshal(line, &h); err != nil {
		return nil, damaged(err)
	}
	if err := h.check(); err != nil {
		return nil, damaged(err)
	}
	return newLog(h), nil
}

func (l *Log) decodeRecord(line []byte) error {
	var r Record
	if err := json.Unmarshal(line, &r); err != nil {
		return damaged(err)
	}
	if err := l.Header.checkRecord(r); err != nil {
		return damaged(err)
	}
	l.add(r)
	return nil
}

func damaged(cause error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		cause = fmt.Errorf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
		if wrong.Field == "" && wrong.Type.Kind() == reflect.Struct {
			cause = errors.New("it is no JSON object")
		}
	}
	return fmt.Errorf("this line is damaged (%w); mend it or remove it in a copy of the file", cause)
}
