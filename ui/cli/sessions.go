package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/modes"
)

func (a *app) resumeCommand() *cobra.Command {
	var run runFlags
	var undo bool
	cmd := &cobra.Command{
		Use:   "resume [SESSION]",
		Short: "Go on with a session",
		Long:  "Go on with a session: a file, or a name that `pupil sessions` lists. The default is the latest.",
		Example: `  pupil resume
  pupil resume even-even --undo
  pupil resume run.jsonl --command ./oracle --budget 100000`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSessions,
		RunE: func(cmd *cobra.Command, args []string) error {
			path, err := a.Store.Find(argument(args))
			if err != nil {
				return err
			}
			if err := run.check(path); err != nil {
				return err
			}
			log, err := dialogue.Await(a.Console, func() (*sessions.Log, error) { return sessions.Open(path) })
			if err != nil {
				return err
			}
			defer log.Close()
			switch {
			case undo && !log.CanUndo():
				return fmt.Errorf("%s: there is no answer of yours to take back", path)
			case run.budget < 0:
				return errors.New("the budget cannot be negative")
			}
			if err := modes.Of(log).Check(log, run.Flags); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			if undo {
				log.Append(sessions.Record{Kind: sessions.Undo})
			}
			if cmd.Flags().Changed("budget") {
				log.Append(sessions.Record{Kind: sessions.Budget, Budget: run.budget})
			}
			a.Spare(log.Header.Setup)
			return modes.Of(log).Resume(a.Console, log, run.Flags)
		},
	}
	cmd.Flags().BoolVar(&undo, "undo", false, "first take back the last answer, an acceptance too")
	a.addRunFlags(cmd, &run)
	return cmd
}

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [SESSION]",
		Short: "Watch a session again",
		Long: "Watch a session as it happened, mistakes included. " +
			"The file is only read. The default is the latest.",
		Example:           "  pupil replay\n  pupil replay lecture.jsonl --plain",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSessions,
		RunE: func(_ *cobra.Command, args []string) error {
			path, err := a.Store.Find(argument(args))
			if err != nil {
				return err
			}
			log, err := dialogue.Await(a.Console, func() (*sessions.Log, error) { return sessions.Read(path) })
			if err != nil {
				return err
			}
			a.Spare(log.Header.Setup)
			return modes.Of(log).Review(a.Console, log)
		},
	}
	a.outputFlags(cmd)
	return cmd
}

// sessionLine is one session in a listing.
type sessionLine struct {
	Name     string      `json:"name"`
	Path     string      `json:"path"`
	Modified time.Time   `json:"modified"`
	Title    string      `json:"title"`
	Status   string      `json:"status"`
	Score    *quiz.Score `json:"score,omitempty"`
	Error    string      `json:"error,omitempty"`
}

func (a *app) sessionsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sessions [FOLDER]",
		Short:   "List your saved sessions, or those in a folder",
		Example: "  pupil sessions\n  pupil sessions handed-in --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			store := a.Store
			if len(args) > 0 {
				if _, err := os.Stat(args[0]); err != nil {
					return err
				}
				store.Dir = args[0]
			}
			entries, err := store.List()
			if err != nil {
				return err
			}
			if len(entries) == 0 {
				a.Notice("There is no session in " + store.Dir + ".")
			}
			a.listSessions(entries)
			if holdsZip(store.Dir) {
				a.Notice("Zip files are not listed here; `pupil mark " + store.Dir + "` looks into them.")
			}
			return nil
		},
	}
	a.outputFlags(cmd)
	return cmd
}

func holdsZip(folder string) (found bool) {
	// What cannot be read has been listed as damaged.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
		found = strings.EqualFold(filepath.Ext(name), ".zip")
		if found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

func (a *app) listSessions(entries []sessions.Entry) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tTITLE\tCHANGED\tSTATUS")
	for _, e := range entries {
		line := sessionLine{Name: e.Name, Path: e.Path, Modified: e.Modified.Truncate(time.Second), Status: "damaged"}
		if log, err := sessions.Skim(e.Path); err != nil {
			line.Error = err.Error()
			a.Notice(line.Error)
		} else {
			line.Title, line.Status = log.Title(), modes.Of(log).Status(log)
			a.Notice(log.Notices...)
			if score := modes.Of(log).Score; score != nil {
				line.Score = score(log)
			}
		}
		if a.JSON {
			dialogue.PrintJSON(a.Console, line)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", draw.Clean(line.Name), draw.Truncate(draw.Clean(line.Title), 40),
			e.Modified.Format("2006-01-02 15:04"), line.Status)
	}
	table.Flush()
	if !a.JSON && len(entries) > 0 {
		a.Print(strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")...)
	}
}
