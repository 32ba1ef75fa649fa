// Package lessons holds the built-in lessons, quizzes and languages, as data. A
// lesson is an ordinary session with notes. Nothing is decoded before it is wanted.
package lessons

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pupil/automata"
	"pupil/sessions"
	_ "pupil/sessions/categorial" // the lessons are sessions of these kinds
	_ "pupil/sessions/elicit"
	_ "pupil/sessions/parsing"
	"pupil/sessions/quiz"
	_ "pupil/sessions/regular"
)

//go:embed data
var data embed.FS

// A Lesson is an entry of the index.
type Lesson struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
	// Course is what it belongs to. The index names that only at the first lesson of each.
	Course string `json:"course,omitempty"`
	// Parts are the sessions of a lesson that has several, and none of its own.
	Parts []Lesson `json:"parts,omitempty"`
}

// A QuizKind says how a quiz is composed.
type QuizKind string

const (
	TableQuiz          QuizKind = "table"
	MergeQuiz          QuizKind = "merge"
	UnifyQuiz          QuizKind = "unify"
	CounterexampleQuiz QuizKind = "counterexample"
	ReverseQuiz        QuizKind = "reverse"
)

// A Quiz is a kind of quiz with its default subject: a language, or questions about types.
type Quiz struct {
	Kind      QuizKind        `json:"name"`
	Title     string          `json:"title"`
	About     string          `json:"about"`
	Language  string          `json:"language,omitempty"`
	Questions []quiz.Question `json:"questions,omitempty"`
}

// A Language is a subject for quizzes.
type Language struct {
	Name  string `json:"name"`
	About string `json:"about"`
	Regex string `json:"regex"`
}

// Listed returns the lessons as they are offered, course by course.
func Listed() []Lesson {
	listed := index[Lesson]("lessons")
	for i := 1; i < len(listed); i++ {
		listed[i].Course = cmp.Or(listed[i].Course, listed[i-1].Course)
	}
	return listed
}

// Sessions returns the parts of a lesson, or else itself.
func (l Lesson) Sessions() []Lesson {
	if l.Parts == nil {
		return []Lesson{l}
	}
	return l.Parts
}

// All returns the lessons and parts that can be opened, each leading on to the next.
func All() (all []Lesson) {
	for _, l := range Listed() {
		all = append(all, l.Sessions()...)
	}
	return all
}

// Quizzes returns the kinds of quiz.
func Quizzes() []Quiz { return index[Quiz]("quizzes") }

// Languages returns the languages, the easiest first.
func Languages() []Language { return index[Language]("languages") }

// must stops at a fault in the embedded data, which the tests rule out.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func index[T any](name string) (entries []T) {
	err := json.Unmarshal(must(data.ReadFile("data/"+name+".json")), &entries)
	return must(entries, err)
}

// find returns an entry given by its name or its number.
func find[T any](entries []T, name func(T) string, wanted string) (none T, found bool) {
	if n, err := strconv.Atoi(wanted); err == nil && n >= 1 && n <= len(entries) {
		return entries[n-1], true
	}
	if i := slices.IndexFunc(entries, func(e T) bool { return strings.EqualFold(name(e), wanted) }); i >= 0 {
		return entries[i], true
	}
	return none, false
}

// Find returns the place in All of a lesson or a part, given by name or by a number in Listed, or -1.
func Find(name string) int {
	if lesson, found := find(Listed(), func(l Lesson) string { return l.Name }, name); found {
		name = lesson.Sessions()[0].Name
	}
	return slices.IndexFunc(All(), func(l Lesson) bool { return strings.EqualFold(l.Name, name) })
}

// FindQuiz returns the quiz with a name.
func FindQuiz(name string) (Quiz, bool) {
	return find(Quizzes(), func(q Quiz) string { return string(q.Kind) }, name)
}

// FindLanguage returns a language given by name or number.
func FindLanguage(name string) (Language, error) {
	if language, found := find(Languages(), func(l Language) string { return l.Name }, name); found {
		return language, nil
	}
	return Language{}, fmt.Errorf("%s: there is no such built-in language; `pupil quiz --plain` lists them", name)
}

// DFA returns the language's minimal automaton.
func (l Language) DFA() *automata.DFA {
	return must(automata.ParseRegex(l.Regex, automata.SyntaxAuto, nil))
}

// Open returns the lesson's session, in memory.
func (l Lesson) Open() *sessions.Log {
	file := l.Name + sessions.Extension
	return must(sessions.Decode(file, bytes.NewReader(must(data.ReadFile("data/"+file)))))
}

// Attempt returns a session in which a student answers an interactive lesson.
// It saves itself in the store from the first answer on.
func Attempt(lesson *sessions.Log, store sessions.Store) *sessions.Log {
	log := lesson.Branch(lesson.Title(), 0)
	log.KeepIn(store)
	log.Postpone()
	return log
}
