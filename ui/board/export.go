package board

import (
	"context"
	"fmt"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/export"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// Exports returns those of a session that learns a regular language.
func Exports(log *sessions.Log, o export.Options) export.Source { return ExportsAt(nil)(log, o) }

// ExportsAt is Exports with the automaton and the table of a step that a screen has at hand.
func ExportsAt(step *regular.Step) export.Exports {
	return func(log *sessions.Log, o export.Options) export.Source {
		setup := regular.SetupOf(log)
		b := &exported{Board: New(setup, o.Wording), placements: new(placements), pictures: new(Pictures)}
		b.ASCII, b.Target = o.ASCII, regular.TutorOf(log).DFA
		b.session = &export.Session[learner.Event]{Log: log, Options: o, Board: b, Names: setup, OnShow: step}
		b.session.Replay = func(ctx context.Context, log *sessions.Log) (run.History[learner.Event], error) {
			history, err := regular.Replay(ctx, log)
			return history.History, err
		}
		b.session.Opening = regular.Opening
		source := b.session.Source("a session of " + narrate.Algorithm(setup))
		if o.Step == 0 && len(log.InForce()) > export.MostSteps {
			source.Summary = b.result
		}
		source.Offers = append(source.Offers, export.MachineOffers(b.machine)...)
		source.DFA = export.Then(b.machine, func(m export.Machine) (*automata.DFA, error) { return m.DFA() })
		source.Parts[export.AutomatonPart] = export.At(b.session, func() (document.Document, error) {
			return document.Document{Blocks: []document.Block{b.Summary()}}, nil
		})
		if scene.LearnerOf(setup).Tabular {
			table := export.At(b.session, func() (document.Panel, error) { return b.Scene.View.Work(scene.Look{}).Panel, nil })
			source.AddTable(table, export.At(b.session, b.records))
		}
		return source
	}
}

// exported is a Board as an export.Board.
type exported struct {
	*Board
	session    *export.Session[learner.Event]
	placements *placements // which its twins share,
	pictures   *Pictures   // as they do these
	prefixTree prefixTree
	latest     growth
}

// Twin implements export.Sharer.
func (b *exported) Twin() export.Board[learner.Event] {
	twin := New(b.Scene.Setup, b.session.Wording)
	twin.ASCII, twin.Target = b.ASCII, b.Target
	return &exported{Board: twin, session: b.session, placements: b.placements, pictures: b.pictures}
}

// Forget implements export.Sharer.
func (b *exported) Forget() { b.latest = growth{} }

func (b *exported) Show(step *regular.Step, note string) {
	b.placePrefixTree(step)
	b.Seek(step)
	b.Note = note
}

func (b *exported) Account() export.Account {
	s := b.Scene
	a := export.Account{Subject: narrate.Algorithm(s.Setup), Note: b.Note}
	a.Status = s.Book.Reword(Tally(s.Setup, s.Counts))
	a.Caption, a.Reason, a.Milestone = b.account.Caption, b.account.Text, b.account.Weight == scene.Milestone
	switch s.Step.Event.(type) {
	case learner.Hypothesis, learner.Finished:
		a.Milestone = true
	}
	a.Result = a.Milestone
	return a
}

func (b *exported) Panels() (upper, lower document.Panels) {
	const width, height = 1, 6 // which is room for every set, and for the few words of each that a slide lists
	if b.hasStrip() {
		look := b.look()
		look.Lines = height
		return document.Panels{b.pageAutomaton(true)}, document.Panels{b.work(look).Panel, b.whyPanel()}
	}
	aside := b.setsPanel(b.account.Subject, height)
	aside.Blocks = aside.Blocks[0].(document.Fitted)(width, height)
	if _, finished := b.Scene.Finished(); finished {
		aside = costPanel(b.summarise().cost)
	}
	return document.Panels{b.work(b.look()).Panel, b.pageAutomaton(true)}, document.Panels{aside, b.whyPanel()}
}

func (b *exported) Record(ctx context.Context, c draw.Canvas) {
	b.Picture = b.pictures.Layout(ctx, b.Request(c.W, c.H))
	b.Draw(c)
}

func (b *exported) Summary() document.Panels {
	picture := document.Diagram{Graph: b.Automaton().Graph, Placement: b.placement()}
	return document.Panels{{Title: b.automatonTitle(b.Automaton()), Blocks: []document.Block{picture}}}
}

// records writes the learner's table. A cell that is unknown, or only guessed, is empty.
func (b *exported) records() (records [][]string, _ error) {
	t := b.Scene.View.Work(scene.Look{}).Blocks[0].(document.Table)
	for row := document.Head; row < t.Rows; row++ {
		record := []string{"set"}
		if row != document.Head {
			record[0] = t.GroupOf(row).Text
		}
		for column := range t.Columns {
			cell := t.Cell(row, column)
			switch {
			case row == document.Head || column == 0 || column < t.Stub && b.Scene.Setup.Merges(): // whose states are words
				cell.Text = format.TextCell(draw.Clean(cell.Text))
			case column >= t.Stub && cell.Style == draw.Faint:
				cell.Text = ""
			case column >= t.Stub && b.Scene.Setup.Mealy():
				cell.Text = format.TextCell(draw.Clean(cell.Text))
			}
			record = append(record, cell.Text)
		}
		records = append(records, record)
	}
	return records, nil
}

// result is the summary of a session whose steps would take long to work out.
func (b *exported) result(ctx context.Context) (d document.Document, _ error) {
	end, _ := regular.Outcome(ctx, b.session.Log)
	d.Add(document.Diagram{Graph: diagram.FromDFA(end.DFA)}, document.Paragraph(narrate.Verdict(b.Scene.Setup, end)))
	return d, ctx.Err()
}

// machine returns the automaton of the chosen step. At the end of a session with
// an open question that is the best hypothesis so far, as replay reports it.
func (b *exported) machine(ctx context.Context) (export.Machine, error) {
	s := b.session
	outcome := func() (export.Machine, error) {
		end, _ := regular.Outcome(ctx, s.Log)
		if end.Verdict == learner.Stopped && ctx.Err() == nil && s.Notice != nil {
			s.Notice(b.Scene.Book.Reword("The session is not finished, so this is its best hypothesis so far."))
		}
		return export.MachineOf(end.DFA).As(end.NFA), ctx.Err()
	}
	if s.Step == 0 && len(s.Log.InForce())+b.Scene.Setup.Sample.Len() > export.MostSteps {
		return outcome() // which keeps no steps; so large a drawing follows no earlier one
	}
	return export.At(s, func() (export.Machine, error) {
		if _, finished := b.Scene.Finished(); s.Step == 0 && !finished {
			return outcome()
		}
		drawing := func() (diagram.Graph, diagram.Placement) { return b.Automaton().Graph, b.placement() }
		return export.Machine{DFA: b.dfa, Drawing: drawing, NFA: b.Automaton().NFA}, nil
	})(ctx)
}

// dfa refuses to make up the moves that are unknown.
func (b *exported) dfa() (*automata.DFA, error) {
	a := b.Automaton()
	switch {
	case !a.HasPending():
		return a.DFA(), nil
	case a.Kind == scene.Merged:
		return nil, fmt.Errorf("%w; or choose a later step, when fewer than these %d states are left",
			export.ErrUnfinished, a.Size)
	}
	for step := b.Scene.Step; step != nil; step = step.Previous {
		if _, whole := step.Event.(learner.Hypothesis); whole {
			return nil, fmt.Errorf(b.Scene.Book.Reword("%w; or choose the step of a hypothesis, such as %d"),
				export.ErrUnfinished, b.session.Number(step))
		}
	}
	return nil, fmt.Errorf("%w; or choose a later step", export.ErrUnfinished)
}
