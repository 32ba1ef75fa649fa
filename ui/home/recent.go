package home

import (
	"context"
	"errors"
	"strings"
	"time"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/modes"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// A recent is one of the latest sessions.
type recent struct {
	sessions.Entry
	title, status string
}

func (s *Home) loadSessions() {
	const most = 50
	store := s.host.Store
	s.loading.Start(s.host, func(ctx context.Context) func() {
		entries, err := store.List()
		var found []recent
		for _, e := range entries[:min(len(entries), most)] {
			if ctx.Err() != nil {
				break
			}
			if log, err := sessions.Skim(e.Path); err != nil {
				found = append(found, recent{e, e.Name, "damaged"})
			} else {
				found = append(found, recent{e, log.Title(), modes.Of(log).Status(log)})
			}
		}
		return func() {
			s.sessions = found
			s.host.Warn(err)
		}
	})
}

func (r recent) line(titleWidth int) draw.Line {
	layout := "Jan 2"
	if time.Since(r.Modified) < 12*time.Hour {
		layout = "15:04"
	}
	title := draw.Text(draw.Pad(r.title, titleWidth-2)+"  ", draw.Plain)
	return title.Add(draw.Pad(r.status, 35)+" "+r.Modified.Format(layout), draw.Faint)
}

func (s *Home) sessionKeys(r recent) []shell.Key {
	return []shell.Key{
		shell.Bind("enter", "resume", func() { resumeFile(s.host, r.Path) }),
		shell.Bind("r", "replay", func() { replayFile(s.host, r.Path) }),
		shell.Bind("n", "rename", func() { s.rename(r) }),
		shell.Bind("d delete", "delete", func() { s.delete(r) }),
	}
}

func (s *Home) delete(r recent) {
	loss := narrate.Say("{} ({}) will be gone for good.", narrate.Strong(r.title), narrate.Plain(r.status))
	s.host.Choose("Delete this session?", []draw.Line{loss},
		shell.Bind("y", "yes, delete it", func() {
			s.host.Warn(sessions.Delete(r.Path))
			s.loadSessions()
		}),
		shell.Bind("n", "no, keep it", func() {}))
}

func (s *Home) rename(r recent) {
	s.host.Ask("Rename the session", r.title, func(title string) error {
		title = strings.TrimSpace(title)
		if title == "" {
			return errors.New("the title cannot be empty")
		}
		defer s.loadSessions()
		return sessions.Rename(r.Path, title)
	})
}
