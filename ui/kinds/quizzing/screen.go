package quizzing

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/sessions/run"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A Screen is the player.Face of a quiz.
type Screen struct {
	*player.Player[quiz.Page]
	voice    *Voice
	marks    quiz.Marks
	handedIn string      // the file, once there is one
	own      []shell.Key // of whoever opened the screen

	page     int
	note     string
	board    *board.Board // nil if the page has none
	deck     draw.Deck
	field    *shell.Field // nil unless an answer is being typed
	refusal  refusal
	place    placement
	drawings player.Drawings
}

// A refusal says why a typed answer was not taken. It shows until the text changes.
type refusal struct {
	text string
	err  error
}

// Resume returns the screen that goes on with a quiz, and closes it in the end.
// For a new quiz it offers an unfinished attempt instead, if there is one.
func Resume(h *shell.Host, log *sessions.Log) *Screen {
	s := newScreen(h, log)
	if IsNew(log) {
		s.OfferUnfinished(attempt, live)
	}
	s.Run(func(ctx context.Context) player.Driver[quiz.Page] {
		timeline := quiz.NewTimeline(ctx, log)
		observe := func() func() {
			marks := timeline.Marks()
			return func() { s.marks = marks }
		}
		return player.Driver[quiz.Page]{
			Timeline: timeline.Timeline, CatchUp: timeline.Settle, Observe: observe, Farewell: s.farewell,
		}
	})
	s.CatchUp(s.seekOpen)
	return s
}

// seekOpen turns to the first question without an answer, or to the end.
func (s *Screen) seekOpen() {
	if s.exam() && !s.marks.HandedIn && s.marks.Open() >= 0 {
		s.Seek(s.marks.Open())
	} else {
		s.SeekFront()
	}
}

// Replay returns the screen that pages through a quiz. It writes nothing.
func Replay(h *shell.Host, log *sessions.Log) *Screen {
	s := newScreen(h, log)
	history, _ := quiz.Replay(h.Context, log) // too quick to wait for, and fails only as the program ends
	s.Adopt(history.Last)
	return s
}

func newScreen(h *shell.Host, log *sessions.Log) *Screen {
	s := &Screen{voice: NewVoice(quiz.SetupOf(log), h.Wording), marks: quiz.MarksOf(log)}
	s.Player = player.New(h, log, s)
	return s
}

// IsResult implements player.Face.
func (s *Screen) IsResult(*run.Step[quiz.Page]) bool { return false }

// record saves a guess, and turns to what it comes to.
func (s *Screen) record(g quiz.Guess) { s.Apply(g.Record(), func() { s.Seek(s.Cursor() + 1) }) }

func (s *Screen) reversed() bool { return s.marks.Setup.Reversed() }

func (s *Screen) exam() bool { return s.marks.Setup.Exam != nil }

func (s *Screen) atEnd() bool { return s.AtFront() && (s.marks.Over() || s.exam()) }

// waiting reports whether the student may speak now.
func (s *Screen) waiting() bool {
	return s.IsLive() && !s.marks.Over() && !s.atEnd() && (s.AtFront() || s.exam())
}

// problem returns the page's question.
func (s *Screen) problem() quiz.Problem { return s.marks.Setup.Problems()[s.page/2] }

// answered returns the mark of the page's question, or nil if it has none.
func (s *Screen) answered() *quiz.Mark { return s.marks.Answers[s.page/2] }

// mark is answered, on the pages that show marks.
func (s *Screen) mark() *quiz.Mark {
	if s.page%2 == 0 {
		return nil
	}
	return s.answered()
}

// proposal returns the latest proposal up to this page, or nil.
func (s *Screen) proposal() *quiz.Mark {
	for i := s.page - 1; i >= 0; i-- {
		if turn := &s.marks.Turns[i]; turn.Guess.DFA != nil {
			return turn
		}
	}
	return nil
}

// Show implements player.Face.
func (s *Screen) Show(step *run.Step[quiz.Page], note string) {
	s.page, s.note, s.field, s.board = int(step.Event), note, nil, nil
	s.deck.Follow()
	switch {
	case s.reversed() && s.atEnd():
		s.board = s.voice.automatonBoard(s.marks.Setup.Language, nil)
	case s.reversed():
		if turn := s.proposal(); turn != nil {
			s.board = s.voice.automatonBoard(turn.Guess.DFA, s.marks.Turns[s.page-1].Word)
		}
	case !s.atEnd():
		s.board = s.voice.questionBoard(s.problem(), s.mark())
	}
	if s.board != nil {
		s.board.ASCII = s.Host.ASCII
	}
}

// Field implements shell.Typist.
func (s *Screen) Field() *shell.Field { return s.field }

// Close implements shell.Closer.
func (s *Screen) Close() {
	s.drawings.Wait()
	s.Player.Close()
}

// Prepare implements shell.Preparer.
func (s *Screen) Prepare(width, height int) {
	if s.field == nil || s.field.Text() != s.refusal.text {
		s.refusal = refusal{}
	}
	s.place = s.arrange(width, height)
	b := s.board
	if b == nil {
		return
	}
	rect := s.place.panes[board.AutomatonPane]
	if s.place.cramped || s.deck.Zoomed {
		rect = s.place.Panes
	}
	s.drawings.Show(s.Host, b, b.RequestIn(rect))
}

// Point implements shell.Pointer.
func (s *Screen) Point(m tea.MouseEvent) { shell.PointAt(&s.deck, m) }

// Help implements shell.Guide.
func (s *Screen) Help() []draw.Line {
	if s.reversed() {
		return []draw.Line{
			s.voice.Task(),
			narrate.Say("A word that you already know costs nothing. " +
				"The learners got the same counterexamples that you would."),
		}
	}
	conduct := "Each answer is marked at once, with the reason. The first answer counts, so there is no undo."
	if s.exam() {
		conduct = examRules + " Each question stands alone, and the last page hands in."
	}
	return []draw.Line{
		narrate.Say(conduct + " It saves itself, and you can leave and resume it."),
		narrate.Say("In a table, the cell of row ab and column a says whether aba is in the language: " +
			"1 for in, 0 for out. In a drawing, a double frame marks an accepting state."),
	}
}
