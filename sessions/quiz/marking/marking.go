// Package marking marks a folder of quizzes that were handed in. It only reads,
// and accounts for every file that it meets.
package marking

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"pupil/sessions"
	"pupil/sessions/quiz"
)

// A Sheet is the marks of a folder.
type Sheet struct {
	Exam    *quiz.Exam // nil if practice quizzes were marked
	HandIns []*HandIn  // by quiz, and then by student
	Others  []Other    // the worst first
}

// A HandIn is one file that has been marked.
type HandIn struct {
	File    string // from the folder on, through zips
	Student string // as typed; else the Account; else ""
	Account string // under which Moodle or Canvas delivered it, if one did
	Quiz    string // the exam's ID, or a practice quiz's digest
	Copy    int    // of an exam; else 0
	Log     *sessions.Log
	Marks   quiz.Marks
	Notes   []string // what the lecturer should know of it
	// Superseded is set if the same student has a later hand-in.
	Superseded bool

	created int64
}

// A Fault says why a file is not marked.
type Fault uint8

const (
	Damaged  Fault = iota
	NeedsKey       // it is an exam, and no key was given
	Foreign
	Litter
)

func (f Fault) String() string { return []string{"damaged", "unkeyed", "foreign", "litter"}[f] }

// An Other is a file that is not marked.
type Other struct {
	File, Account string
	Fault         Fault
	Why           string
}

// KeyFile is the name of the key in an exam's folder.
const KeyFile = "key" + sessions.Extension

// ReadKey reads the key of an exam, given its file or the exam's folder.
func ReadKey(path string) (*quiz.Exam, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, KeyFile)
	}
	log, err := sessions.Read(path)
	if err != nil {
		return nil, err
	}
	exam, err := quiz.ExamOf(log)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return exam, nil
}

// Mark marks the hand-ins of an exam or, if that is nil, the practice quizzes in a folder, a zip or one file.
func Mark(ctx context.Context, place string, exam *quiz.Exam) (*Sheet, error) {
	info, err := os.Stat(place)
	if err != nil {
		return nil, err
	}
	s := &Sheet{Exam: exam}
	var adding sync.Mutex
	var workers sync.WaitGroup
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	w := &walk{ctx: ctx}
	w.other = func(name string, fault Fault, why string) {
		adding.Lock()
		defer adding.Unlock()
		s.Others = append(s.Others, Other{name, account(name), fault, why})
	}
	w.session = func(name string, data []byte) {
		busy <- struct{}{}
		workers.Go(func() {
			defer func() { <-busy }()
			h, other := markOne(name, data, exam)
			if h == nil {
				w.other(name, other.Fault, other.Why)
				return
			}
			adding.Lock()
			defer adding.Unlock()
			s.HandIns = append(s.HandIns, h)
		})
	}
	if info.IsDir() {
		w.disk(place, "", nil)
	} else {
		w.disk(place, filepath.Base(place), nil)
	}
	workers.Wait()
	if err := w.stopped(); err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	s.sort()
	s.findDoubles()
	return s, nil
}

func markOne(name string, data []byte, exam *quiz.Exam) (*HandIn, Other) {
	log, err := sessions.Decode("line", bytes.NewReader(data))
	if err != nil {
		return nil, Other{Fault: Damaged, Why: strings.Replace(err.Error(), "line:", "line ", 1)}
	}
	if !quiz.Is(log) {
		return nil, Other{Fault: Foreign, Why: "it is a " + log.Header.Setup.Key() + " file, and no quiz"}
	}
	stamp := quiz.SetupOf(log).Exam
	switch {
	case stamp == nil && exam != nil:
		return nil, Other{Fault: Foreign, Why: "it is a practice quiz, which is marked without a key"}
	case stamp != nil && exam == nil:
		return nil, Other{Fault: NeedsKey, Why: "it belongs to exam " + stamp.ID + ", and needs its key"}
	}
	h := &HandIn{File: name, Account: account(name), Log: log, Marks: quiz.MarksOf(log)}
	h.Quiz, h.created = h.Marks.Score.Quiz, log.Header.Created.Unix()
	signature, signed := strings.CutSuffix(log.Title(), " · "+log.Header.Title)
	if signed {
		h.Student = signature
	}
	h.Student = cmp.Or(strings.TrimSpace(cmp.Or(h.Marks.Student, h.Student)), h.Account)
	h.noteState()
	if exam == nil {
		return h, Other{}
	}
	if err := exam.Verify(h.Marks.Setup); err != nil {
		return nil, Other{Fault: Foreign, Why: err.Error()}
	}
	h.Quiz, h.Copy = stamp.ID, stamp.Copy
	h.Log = exam.Answered(log.Title(), stamp.Copy, h.Marks.Guesses())
	h.Marks = quiz.MarksOf(h.Log)
	return h, Other{}
}

func (h *HandIn) noteState() {
	if len(h.Log.Notices) > 0 {
		h.Notes = append(h.Notes, "damaged: its last line is cut short")
	}
	if strings.Contains(strings.ToUpper(delivered.FindString(h.File)), "_LATE_") {
		h.Notes = append(h.Notes, "late")
	}
	switch {
	case len(h.Log.Records()) == 0:
		h.Notes = append(h.Notes, "no answers: it is the file that was handed out")
	case h.Blank():
		h.Notes = append(h.Notes, "no answers")
	case h.Marks.Setup.Exam != nil && !h.Marks.HandedIn:
		h.Notes = append(h.Notes, "not handed in from pupil")
	case !h.Marks.Over():
		h.Notes = append(h.Notes, "not finished")
	}
}

// Blank reports whether nothing is answered.
func (h *HandIn) Blank() bool { return len(h.Marks.Guesses())+len(h.Marks.Turns) == 0 }

// Name returns what to call a hand-in.
func (h *HandIn) Name() string { return cmp.Or(h.Student, h.File) }

// delivered matches the names that Moodle and Canvas give, and in them the student and their number.
var delivered = regexp.MustCompile(`(?:^|/)(?:([^/]+?)_(\d+)_assignsubmission_|([^/_ ]+)_(?:LATE_|late_)?(\d+)_\d+_)`)

// account returns the student whom a course system names in a path, or "".
func account(file string) string {
	parts := delivered.FindStringSubmatch(file)
	if parts == nil {
		return ""
	}
	return parts[1] + parts[3] + " (" + parts[2] + parts[4] + ")"
}

func (s *Sheet) sort() {
	slices.SortFunc(s.HandIns, func(a, b *HandIn) int {
		byName := cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
		byAge := cmp.Compare(a.created, b.created)
		return cmp.Or(cmp.Compare(a.Quiz, b.Quiz), byName, byAge, cmp.Compare(a.File, b.File))
	})
	slices.SortFunc(s.Others, func(a, b Other) int {
		return cmp.Or(cmp.Compare(a.Fault, b.Fault), cmp.Compare(a.File, b.File), cmp.Compare(a.Why, b.Why))
	})
}
