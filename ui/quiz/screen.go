package quiz

import (
	"context"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/sessions"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// A screen shows one page of a quiz. Each question has two pages, asked and
// marked, and the score has the last. With the roles reversed there is a page
// for the start and one for each turn.
type screen struct {
	host  *shell.Host
	log   *sessions.Log // touched only by record, or while not busy
	voice *Voice
	live  bool // else it is a replay, and nothing is written

	marks  sessions.QuizMarks
	title  string
	saver  *shell.Saver
	saving <-chan struct{} // nil unless a guess is on its way to the disk

	looking  shell.Job // for an unfinished attempt
	handedIn string    // the file, once there is one

	page    int
	board   *board.Board // nil if the page has none
	deck    draw.Deck
	field   *shell.Field // nil unless an answer is being typed
	refusal refusal
	place   placement
	player  *shell.Player

	pictures board.Pictures
	layout   shell.Job
	wanted   uint64 // the picture that is shown or on its way
}

// A refusal says why a typed answer was not taken. It shows until the text changes.
type refusal struct {
	text string
	err  error
}

// Resume returns the screen that goes on with a quiz, and closes it in the end.
// For a new quiz it offers an unfinished attempt instead, if there is one.
func Resume(h *shell.Host, log *sessions.Log) shell.Screen {
	s := newScreen(h, log, true)
	s.turnTo(s.lastPage())
	if IsNew(log) {
		h.OfferUnfinished(&s.looking, log.Header, func(earlier *sessions.Log) string { return Standing(earlier.Marks()) },
			func(earlier *sessions.Log) { h.Replace(s, Resume(h, earlier)) })
	}
	return s
}

// Replay returns the screen that pages through a quiz. It writes nothing.
func Replay(h *shell.Host, log *sessions.Log) shell.Screen {
	s := newScreen(h, log, false)
	s.turnTo(0)
	return s
}

func newScreen(h *shell.Host, log *sessions.Log, live bool) *screen {
	s := &screen{host: h, log: log, voice: NewVoice(log.Header.Quiz, h.Empty), live: live, title: log.Title(), marks: log.Marks()}
	s.player = shell.NewPlayer(h, func(steps int) bool {
		s.turnTo(s.page + steps)
		return s.page < s.lastPage()
	})
	s.saver = shell.NewSaver(h, log, s.player.Pause, func() { s.saver.Refresh() })
	s.saver.Refresh()
	h.Notify(strings.Join(log.Notices, " "))
	return s
}

func (s *screen) reversed() bool { return s.marks.Setup.Reversed() }

// lastPage is the open question, or the end. What lies behind it stays hidden.
func (s *screen) lastPage() int {
	switch {
	case s.reversed():
		return len(s.marks.Turns)
	case s.marks.Score.Finished():
		return 2 * len(s.marks.Answers)
	}
	return 2 * s.marks.Open()
}

func (s *screen) atEnd() bool { return s.page == s.lastPage() && s.marks.Score.Finished() }

// waiting reports whether the student may speak now.
func (s *screen) waiting() bool { return s.live && s.page == s.lastPage() && !s.marks.Score.Finished() }

// problem returns the page's question, and its mark if the page shows that.
func (s *screen) problem() (sessions.QuizProblem, *sessions.QuizMark) {
	p := s.marks.Setup.Problems()[s.page/2]
	if s.page%2 == 0 {
		return p, nil
	}
	return p, s.marks.Answers[s.page/2]
}

// proposal returns the latest proposal up to this page, or nil.
func (s *screen) proposal() *sessions.QuizMark {
	for i := s.page - 1; i >= 0; i-- {
		if turn := &s.marks.Turns[i]; turn.Guess.DFA != nil {
			return turn
		}
	}
	return nil
}

func (s *screen) turnTo(page int) {
	s.page, s.field, s.board, s.wanted = min(max(page, 0), s.lastPage()), nil, nil, 0
	s.deck.Follow()
	switch {
	case s.reversed() && s.atEnd():
		s.board = s.voice.automatonBoard(s.marks.Setup.Language, nil)
	case s.reversed():
		if turn := s.proposal(); turn != nil {
			s.board = s.voice.automatonBoard(turn.Guess.DFA, s.marks.Turns[s.page-1].Word)
		}
	case !s.atEnd():
		s.board = s.voice.questionBoard(s.problem())
	}
	if s.board != nil {
		s.board.ASCII = s.host.ASCII
	}
}

// record saves a guess off the UI loop, and turns to what it comes to.
func (s *screen) record(g sessions.QuizGuess) {
	s.saving = s.host.Go(func() func() {
		s.log.Append(sessions.Record{Kind: sessions.Guess, Guess: &g})
		marks := s.log.Marks()
		return func() {
			s.marks, s.saving = marks, nil
			s.turnTo(s.page + 1)
			if s.saver.Refresh() {
				s.saver.OfferAnotherPlace(nil)
			}
		}
	})
}

// Busy implements shell.Waiter.
func (s *screen) Busy() bool { return s.saving != nil || s.looking.Running() }

// Field implements shell.Typist.
func (s *screen) Field() *shell.Field { return s.field }

// Object implements shell.Keeper.
func (s *screen) Object(leave func()) bool { return !s.Busy() && s.saver.Object(leave) }

// Close implements shell.Closer.
func (s *screen) Close() {
	s.player.Pause()
	s.layout.Wait()
	s.looking.Wait()
	if s.saving != nil {
		<-s.saving
	}
	if s.live {
		s.log.Close()
		s.saver.Leave("answers", s.farewell())
	}
}

// Prepare implements shell.Preparer.
func (s *screen) Prepare(width, height int) {
	if s.field == nil || s.field.Text() != s.refusal.text {
		s.refusal = refusal{}
	}
	s.place = s.arrange(width, height)
	b := s.board
	if b == nil {
		s.layout.Cancel()
		return
	}
	rect := s.place.panes[board.AutomatonPane]
	if s.place.cramped || s.deck.Zoomed {
		rect = s.place.Panes
	}
	if request := b.RequestIn(rect); request.Key() != s.wanted {
		if s.wanted, b.Picture = request.Key(), s.pictures.Cached(request); b.Picture != nil {
			s.layout.Cancel()
			return
		}
		s.layout.Start(s.host, func(ctx context.Context) func() {
			picture := s.pictures.Layout(ctx, request)
			return func() { b.Picture = picture }
		})
	}
}

// Point implements shell.Pointer.
func (s *screen) Point(m tea.MouseEvent) { shell.PointAt(&s.deck, m) }

// Help implements shell.Guide.
func (s *screen) Help() []draw.Line {
	if s.reversed() {
		return []draw.Line{s.voice.Task(), narrate.Say("A word that you already know costs nothing. The learners got the same counterexamples that you would.")}
	}
	return []draw.Line{
		narrate.Say("Each answer is marked at once, with the reason. The first answer counts, so there is no undo. The quiz saves itself, and you can leave and resume it."),
		narrate.Say("In a table, the cell of row ab and column a says whether aba is in the language: 1 for in, 0 for out. In a drawing, a double frame marks an accepting state."),
	}
}
