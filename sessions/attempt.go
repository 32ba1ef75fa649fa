package sessions

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"
)

// KeepOnceAnswered is KeepIn for a session that starts with records, as a
// lesson does with its notes: it leaves no file unless one is added.
func (l *Log) KeepOnceAnswered(store Store) {
	l.KeepIn(store)
	l.file.written = 1 + len(l.records) // claiming a path starts the count again
}

// Unfinished returns the store's latest attempt at a quiz or a lesson, and its
// path, if that was begun and not finished. Otherwise it returns nil.
func (s Store) Unfinished(task Header) (*Log, string) {
	entries, _ := s.List() // what cannot be read cannot be gone on with
	stem := Slug(task.Title)
	for _, e := range entries {
		if !strings.HasPrefix(e.Name, stem) {
			continue
		}
		switch l, err := Read(e.Path); {
		case err != nil || !sameTask(l.Header, task):
		case task.Quiz != nil && l.Marks().Score.Finished(), task.Learn != nil && l.Summary().Accepted != nil:
			return nil, ""
		case l.CanUndo():
			return l, e.Path
		}
	}
	return nil, ""
}

func sameTask(a, b Header) bool {
	spell := func(h Header) []byte {
		h.Created = time.Time{}
		text, _ := json.Marshal(h) // it has nothing that JSON cannot hold
		return text
	}
	return bytes.Equal(spell(a), spell(b))
}
