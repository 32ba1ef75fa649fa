package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions"
)

// A Kind is what a file holds.
type Kind uint8

const (
	Automaton  Kind = iota
	Sample          // words with labels
	WordList        // words without
	Grammar         // a categorial one
	Structures      // functor-argument structures
	Treebank
	Session
)

// Content is a file that has been read: a session, or else a text.
type Content struct {
	Path string
	Log  *sessions.Log
	Text string
}

// Missing reports whether a path names no file, so that it may mean something else.
func Missing(path string) bool {
	_, err := os.Stat(path)
	return path != "-" && errors.Is(err, fs.ErrNotExist)
}

// Find returns the path that a name stands for: its own, or where there is no
// such file, that of a listed session.
func Find(store sessions.Store, name string) (path string, found bool) {
	if !Missing(name) {
		return name, true
	}
	path, err := store.Find(name)
	return path, err == nil
}

// Read reads a file of any kind, "-" from stdin.
func Read(path string, stdin io.Reader) (Content, error) {
	// A session is taken byte for byte, and is not held to the size of a text.
	if path != "-" && sessions.IsSession(path) {
		log, err := sessions.Read(path)
		return Content{Path: path, Log: log}, err
	}
	text, err := format.ReadText(path, stdin)
	if err != nil || !sessions.Sniff(text) {
		return Content{Path: path, Text: text}, err
	}
	log, err := sessions.Decode(path, strings.NewReader(text))
	return Content{Path: path, Log: log}, err
}

// ReadText is Read where a session is of no use.
func ReadText(path string, stdin io.Reader) (string, error) {
	c, err := Read(path, stdin)
	if err == nil && c.Log != nil {
		err = fmt.Errorf("%s: this is a session; open it with `pupil resume` or `pupil replay`", path)
	}
	return c.Text, err
}

// Kind says what the content is meant as, so that even a faulty file goes to
// the reader that can name the fault. A grammar would be read in the style.
func (c Content) Kind(style grammar.Style) Kind {
	switch {
	case c.Log != nil:
		return Session
	case treebank.Recognise(c.Text) != "":
		return Treebank
	case grammar.RefuseForeign(c.Path, c.Text) != nil:
		return Grammar // whose reader names the format
	case grammar.OpensAsGrammar(c.Text) && !c.hasStrayArrow(style):
		return Grammar
	case grammar.HoldsStructures(c.Text):
		return Structures
	case format.IsAutomaton(c.Text):
		return Automaton
	case format.IsPlainList(c.Text):
		return WordList
	}
	return Sample
}

// hasStrayArrow reports whether a text that opens as a grammar is none, and has
// its arrow in a graph's comment or a sample's word.
func (c Content) hasStrayArrow(style grammar.Style) bool {
	if _, err := format.Parse(c.Path, c.Text, nil); err != nil {
		return false
	}
	_, err := grammar.ReadGrammar(c.Path, c.Text, style)
	return err != nil
}

// An automatonSource is the set-up of a session whose result is an automaton.
type automatonSource interface {
	Learned(context.Context, *sessions.Log) (_ *automata.DFA, finished bool)
}

// A GrammarSource is the set-up of a session whose result is a grammar.
type GrammarSource interface {
	Found(context.Context, *sessions.Log) (*grammar.Grammar, error)
}

// Learned returns the result of a learning session, or the best hypothesis of
// one that is not finished. The name is for messages.
func Learned(ctx context.Context, name string, log *sessions.Log) (format.File, error) {
	switch source := log.Header.Setup.(type) {
	case automatonSource:
		d, finished := source.Learned(ctx, log)
		f := format.File{DFA: d, Notices: log.Notices}
		if !finished {
			f.Notices = append(f.Notices,
				name+": the session is not finished, so its best hypothesis so far stands for it.")
		}
		return f, ctx.Err()
	case GrammarSource:
		return format.File{}, fmt.Errorf("%s: this is a grammar session, and an automaton is needed here", name)
	}
	return format.File{}, fmt.Errorf("%s: this session is a %s, which has no result", name, log.Header.Setup.Key())
}
