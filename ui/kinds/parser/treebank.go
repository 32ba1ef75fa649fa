package parser

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions"
	"pupil/sessions/parsing"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// A Bank is a treebank that has been opened. Each of its derivations is a session of its own.
type Bank struct {
	*treebank.Treebank
	Name  string
	Style grammar.Style
}

// Session returns a new session in memory for a derivation, counted from 0.
func (b Bank) Session(at int) *sessions.Log {
	return parsing.New(fmt.Sprint(b.Name, " ", at+1), parsing.ForTree(b.Trees[at], b.Style))
}

// Find returns the derivation that a text names: by its number, by its ID, by a
// rule that it uses, or by some of its words. The last two are sought from a place on.
func (b Bank) Find(text string, from int) (int, error) {
	text = strings.Join(strings.Fields(text), " ")
	number, err := strconv.Atoi(text)
	if err == nil {
		if number < 1 || number > len(b.Trees) {
			return 0, fmt.Errorf("the derivations are numbered from 1 to %d", len(b.Trees))
		}
		return number - 1, nil
	}
	for i := range b.Trees {
		at := (from + i) % len(b.Trees)
		tree := b.Trees[at]
		words := " " + strings.ToLower(tree.Sentence().String())
		if tree.ID == text || slices.Contains(tree.Rules().Signs(), text) ||
			strings.Contains(words, " "+strings.ToLower(text)) {
			return at, nil
		}
	}
	return 0, errors.New("no derivation has that number, ID, rule or words")
}

// A bookmark is a place in a treebank.
type bookmark struct {
	Bank
	at     int
	sought string
}

func (s *bookmark) place() string { return fmt.Sprintf("%d of %d", s.at+1, len(s.Trees)) }

func (s *bookmark) panel() document.Panel {
	width := len(strconv.Itoa(len(s.Trees)))
	list := document.List{Len: len(s.Trees), Follow: s.at, Typed: true, Item: func(i int) document.Item {
		pointer, style := "  ", draw.Plain
		if i == s.at {
			pointer, style = "▸ ", draw.Strong
		}
		line := draw.Text(pointer, draw.Lit).Add(fmt.Sprintf("%*d ", width, i+1), draw.Faint)
		return document.Item{Text: line.Add(s.Trees[i].Sentence().String(), style)}
	}}
	return document.Titled("Treebank", list).Footed(fmt.Sprint("line ", s.Trees[s.at].Line))
}

// Browse returns the screen for a derivation of a treebank, counted from 0, with keys that lead to the others.
func Browse(h *shell.Host, bank Bank, at int, log *sessions.Log) *Screen {
	return browse(h, &bookmark{Bank: bank, at: at}, log)
}

func browse(h *shell.Host, place *bookmark, log *sessions.Log) *Screen {
	if log.Path() == "" {
		log.KeepIn(h.Store)
	}
	s := NewLive(h, log)
	s.bookmark, s.board.Treebank = place, place.panel
	return s
}

func (s *Screen) turnTo(at int) {
	if s.Object(func() { s.Host.Close(s) }) {
		return
	}
	next := browse(s.Host, &bookmark{s.bookmark.Bank, at, s.bookmark.sought}, s.bookmark.Session(at))
	next.board.Deck = s.board.Deck
	s.Host.Replace(s, next)
}

func (s *Screen) bookmarkKeys() []shell.Key {
	if s.bookmark == nil {
		return nil
	}
	total := len(s.bookmark.Trees)
	leaf := shell.Pair("[", "]", "[ ]", "derivation", func(by int) { s.turnTo((s.bookmark.at + by + total) % total) })
	return append(shell.Explained(leaf, "the previous or next derivation of the treebank"),
		shell.Bind("/", "find", s.askDerivation).Explained("go to a derivation by its number, its words or a rule"))
}

func (s *Screen) askDerivation() {
	s.Pause()
	s.Host.Ask("Find a derivation", s.bookmark.sought, func(text string) error {
		at, err := s.bookmark.Find(text, s.bookmark.at+1)
		if err == nil {
			s.bookmark.sought = text
			s.Host.After(0, func() { s.turnTo(at) }) // once this dialog has closed
		}
		return err
	}, narrate.Say("Give its number, some of its words, or the sign of a rule such as {}.", narrate.Strong(">B")))
}
