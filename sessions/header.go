// Package sessions keeps a log of what a person did, in memory, in a file and in
// a store of files. Everything else is derived from that log, by package run and
// by the package of the session's kind.
package sessions

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Version is the newest session format that this program reads, and the one it writes.
const Version = 2

// A Header is the first line of a session.
type Header struct {
	Format  string    `json:"pupil"` // always "session"
	Version int       `json:"version"`
	Title   string    `json:"title"`
	Created time.Time `json:"created,omitzero"`
	Setup   Setup     `json:"-"` // stands under its Key
}

// A Setup is all that one kind of session starts from.
type Setup interface {
	// Key names the kind of session.
	Key() string
	// Check reports a set-up that no run could start from.
	Check() error
	// Decode reads a line, and reports an action that lacks what its kind needs.
	Decode(line []byte) (Record, error)
}

// A Claimant is a Setup that shares its key with another, and takes some of its sessions.
type Claimant interface {
	Claims(setup json.RawMessage) bool
}

var setups = map[string][]func() Setup{}

// Register lets sessions of one kind be read. The kind's package calls it from init.
func Register(blank func() Setup) { setups[blank().Key()] = append(setups[blank().Key()], blank) }

// blankSetup returns the set-up to decode into.
func blankSetup(key string, given json.RawMessage) (chosen Setup) {
	for _, blank := range setups[key] {
		claimant, shares := blank().(Claimant)
		if shares && claimant.Claims(given) {
			return blank()
		}
		if !shares {
			chosen = blank()
		}
	}
	return chosen
}

func (h Header) encode() ([]byte, error) {
	var line bytes.Buffer
	objects := json.NewEncoder(&line)
	objects.SetEscapeHTML(false)
	if err := objects.Encode(h); err != nil {
		return nil, err
	}
	line.Truncate(line.Len() - len("}\n"))
	seam := line.Len()
	err := objects.Encode(map[string]Setup{h.Setup.Key(): h.Setup})
	if err == nil {
		line.Bytes()[seam] = ',' // in place of the second object's brace
	}
	return line.Bytes(), err
}

func decodeHeader(line []byte) (h Header, err error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		return h, damaged(err)
	}
	var kinds []string
	var setup json.RawMessage
	for key := range setups {
		if given := fields[key]; given != nil && string(given) != "null" {
			kinds, setup = append(kinds, key), given
			delete(fields, key)
		}
	}
	rest, _ := json.Marshal(fields) // they were JSON a moment ago
	err = json.Unmarshal(rest, &h)
	// The version comes before any other fault: a newer format may not decode as this one.
	switch {
	case h.Version > Version:
		return h, fmt.Errorf("the session has format version %d, and this pupil reads up to %d; install a newer pupil",
			h.Version, Version)
	case err != nil:
		return h, damaged(err)
	case h.Format != "session" || h.Version < 1:
		return h, errNoSession
	case len(kinds) != 1:
		return h, damaged(fmt.Errorf("the header needs just one of %q", slices.Sorted(maps.Keys(setups))))
	}
	h.Setup = blankSetup(kinds[0], setup)
	if own, ok := h.Setup.(json.Unmarshaler); ok { // json.Unmarshal would first read a large sample twice more
		err = own.UnmarshalJSON(setup)
	} else {
		err = json.Unmarshal(setup, h.Setup)
	}
	if err == nil {
		err = h.Setup.Check()
	}
	if err != nil {
		return h, damaged(err)
	}
	return h, nil
}
