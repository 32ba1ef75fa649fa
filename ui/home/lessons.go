package home

import (
	"fmt"
	"slices"

	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/ui/shell"
	"pupil/ui/teach"
)

// A course is the list of the built-in lessons.
type course struct {
	*shell.Menu
	host    *shell.Host
	lessons []lessons.Lesson
}

// Lessons returns the list of lessons.
func Lessons(h *shell.Host) shell.Screen { return newCourse(h).Menu }

// StartLesson opens the list of lessons, and returns the i-th to go on top of it.
func StartLesson(h *shell.Host, i int) shell.Screen {
	c := newCourse(h)
	h.Open(c.Menu)
	return c.start(i)
}

func newCourse(h *shell.Host) *course {
	c := &course{shell.NewMenu(h, "Lessons", "Each takes a few minutes, and leads on to the next."), h, lessons.All()}
	for i, l := range c.lessons {
		c.Items = append(c.Items, shell.Item{Name: fmt.Sprintf("%2d %s", i+1, l.Title), About: l.About, Open: func() { h.Open(c.start(i)) }})
	}
	return c
}

func (c *course) start(i int) shell.Screen {
	c.Select(i)
	return &lesson{Lesson(c.host, c.lessons[i].Open()).(lessonScreen), c, i}
}

// Lesson returns the screen for a session that serves as a lesson. It never
// writes to the session's file.
func Lesson(h *shell.Host, log *sessions.Log) shell.Screen {
	if lessons.Interactive(log) {
		return Resume(h, log.Branch(log.Title(), 0))
	}
	return Replay(h, log)
}

// A lessonScreen is any screen that a built-in lesson opens.
type lessonScreen interface {
	shell.Screen
	shell.Preparer
	shell.Typist
	shell.Pointer
	shell.Waiter
	shell.Guide
	shell.Closer
	AtEnd() bool
}

// A lesson is a session's screen with a way on to the next lesson.
type lesson struct {
	lessonScreen
	course *course
	index  int
}

// Prepare implements shell.Preparer.
func (l *lesson) Prepare(width, height int) {
	if live, ok := l.lessonScreen.(*teach.Live); ok {
		live.Coach()
	}
	l.lessonScreen.Prepare(width, height)
}

// Keys implements shell.Screen.
func (l *lesson) Keys() []shell.Key {
	h, next := l.course.host, l.index+1
	onward := shell.Bind("enter", "the list of lessons", func() { h.Close(l) })
	if next < len(l.course.lessons) {
		onward = shell.Bind("enter", "next lesson: "+l.course.lessons[next].Title, func() { h.Replace(l, l.course.start(next)) })
	}
	return slices.Concat([]shell.Key{onward.If(l.AtEnd())}, l.lessonScreen.Keys(), []shell.Key{h.Back(l)})
}
