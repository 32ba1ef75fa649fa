package sessions

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sort"

	"pupil/grammar"
)

// A GrammarHistory is the steps of a grammar session, round after round. It never changes.
type GrammarHistory struct {
	Setup  *GrammarSetup
	Rounds []*GrammarRound
	ends   []int // the number of steps up to the end of each round
	logged []int // in a replay, the number of records that each round rests on
}

func (h GrammarHistory) plus(r *GrammarRound) GrammarHistory {
	h.ends = append(slices.Clip(h.ends), h.Len()+len(r.Events))
	h.Rounds = append(slices.Clip(h.Rounds), r)
	return h
}

func (h GrammarHistory) first(rounds int) GrammarHistory {
	return GrammarHistory{Setup: h.Setup, Rounds: h.Rounds[:rounds], ends: h.ends[:rounds]}
}

// Len counts the steps.
func (h GrammarHistory) Len() int { return h.Start(len(h.Rounds)) }

// Start returns the first step of a round. Steps and rounds count from 0.
func (h GrammarHistory) Start(round int) int {
	if round <= 0 {
		return 0
	}
	return h.ends[round-1]
}

// Locate returns the round of a step, and the step's place among its events.
func (h GrammarHistory) Locate(step int) (round, event int) {
	round = sort.SearchInts(h.ends, step+1)
	return round, step - h.Start(round)
}

// Event returns what happens at a step.
func (h GrammarHistory) Event(step int) grammar.Event {
	round, event := h.Locate(step)
	return h.Rounds[round].Events[event]
}

// Last returns the latest round, which is an empty one before the first.
func (h GrammarHistory) Last() *GrammarRound {
	if len(h.Rounds) == 0 {
		return &GrammarRound{}
	}
	return h.Rounds[len(h.Rounds)-1]
}

// An anchor is a step that has a name, or one that comes so many steps after it.
type anchor struct {
	name  string
	after int
}

// Anchor names a step by what happens in it, as in "unify swims" or "result",
// so that a note stays with its subject. A name that comes again is numbered,
// as in "result #2", and a step with no name of its own is counted from the last
// that has one: "unify swims +2".
func (h GrammarHistory) Anchor(step int) string {
	round, event := h.Locate(step)
	a := h.Rounds[round].anchors[event]
	if a.after == 0 {
		return a.name
	}
	return fmt.Sprint(a.name, " +", a.after)
}

// anchored names the steps of a round that follows another.
func (r *GrammarRound) anchored(previous *GrammarRound) *GrammarRound {
	r.anchors, r.uses = make([]anchor, len(r.Events)), map[string]int{}
	maps.Copy(r.uses, previous.uses)
	var at anchor
	for i, event := range r.Events {
		at.after++
		if name := nameOf(event); name != "" {
			at = anchor{name: name}
			if r.uses[name]++; r.uses[name] > 1 {
				at.name = fmt.Sprint(name, " #", r.uses[name])
			}
		}
		r.anchors[i] = at
	}
	return r
}

func nameOf(event grammar.Event) string {
	switch e := event.(type) {
	case Posed:
		return "start"
	case grammar.Rooted:
		return fmt.Sprint("structure ", e.Node.Structure+1)
	case grammar.Began:
		if e.Word == "" {
			return "unify"
		}
		return "unify " + e.Word
	case grammar.Failed:
		return e.Failure.String()
	case grammar.Unified:
		return "unified " + e.Word
	case Skipped:
		return "skip"
	case Concluded, Played, Solved:
		return "result"
	case Parsed:
		if e.Done == 0 {
			return "parse " + e.Phrase.String()
		} else if e.IsVerdict() {
			return "parsed " + e.Phrase.String()
		}
	case Generated:
		if e.Index == len(e.Listing.Structures) {
			return "result"
		}
		return "generate " + e.Listing.Structures[e.Index].Sentence().String()
	case TookBack:
		if e.Restored {
			return "redo"
		}
		return "undo"
	}
	return ""
}

// then returns the history with the round of one more move, or with its first
// round. The records after the move may start with its result.
func (h GrammarHistory) then(ctx context.Context, move *GrammarMove, after []Record, watch GrammarWatch) (_ GrammarHistory, err error) {
	w := roundWork{GrammarRound: &GrammarRound{Move: move}, ctx: ctx, setup: h.Setup, before: h, watch: watch}
	if i := slices.IndexFunc(after, func(r Record) bool { return r.Kind.isAction() }); i >= 0 {
		w.recorded = after[i].Move.Result
	}
	if move == nil {
		err = w.open()
	} else if err = w.move(*move); err != nil {
		err = fmt.Errorf("move %d of the session cannot be made: %w", len(h.Rounds), err)
	}
	if ctx.Err() != nil {
		return h, ctx.Err()
	} else if err != nil {
		return h, err
	}
	return h.plus(w.anchored(h.Last())), nil
}

// Follow returns the history of some records in force, keeping the rounds of h
// that they share with it. It uses no log, so it may run while one is written.
// On an error it returns the rounds that came before.
func (h GrammarHistory) Follow(ctx context.Context, inForce []Record, watch GrammarWatch) (_ GrammarHistory, err error) {
	if len(h.Rounds) == 0 {
		h, err = h.then(ctx, nil, inForce, watch)
	}
	round := 1
	for i := 0; err == nil && i < len(inForce); i++ {
		move := inForce[i].Move
		if move.Result != nil {
			continue
		}
		if round == len(h.Rounds) || h.Rounds[round].Move != move {
			h, err = h.first(round).then(ctx, move, inForce[i+1:], watch)
		}
		round++
	}
	return h.first(min(round, len(h.Rounds))), err
}

// Record writes to the log how the latest search ended, unless the log has that
// already or would lose what can be redone. The history must be the log's present one.
func (h GrammarHistory) Record(log *Log) {
	result, inForce := h.Last().unrecorded, log.InForce()
	if result != nil && !log.CanRedo() && (len(inForce) == 0 || inForce[len(inForce)-1].Move.Result == nil) {
		log.Append(Record{Kind: Move, Auto: true, Move: &GrammarMove{Result: result}})
		log.Flush()
	}
}

// FollowGrammar works out the moves in force of a grammar session. It writes nothing.
func FollowGrammar(ctx context.Context, log *Log, watch GrammarWatch) (GrammarHistory, error) {
	return GrammarHistory{Setup: log.Header.Grammar}.Follow(ctx, log.InForce(), watch)
}

// ReplayGrammar works out a grammar session as it happened, with the moves that
// were undone. It writes nothing. On an error it returns the steps that came before.
func ReplayGrammar(ctx context.Context, log *Log, watch GrammarWatch) (GrammarHistory, error) {
	records := log.Records()
	present, err := GrammarHistory{Setup: log.Header.Grammar}.then(ctx, nil, records, watch)
	if err != nil {
		return present, err
	}
	all := present
	all.logged = []int{0}
	var undone []GrammarHistory
	for i, r := range records {
		var round *GrammarRound
		switch {
		case r.Kind == Move && r.Move.Result == nil:
			if present, err = present.then(ctx, r.Move, records[i+1:], watch); err != nil {
				return all, err
			}
			round, undone = present.Last(), nil
		case r.Kind == Undo && len(present.Rounds) > 1:
			undone, present = append(undone, present), present.first(len(present.Rounds)-1)
			round = present.aside(TookBack{Move: undone[len(undone)-1].Last().Move})
		case r.Kind == Redo && len(undone) > 0:
			undone, present = undone[:len(undone)-1], undone[len(undone)-1]
			round = present.aside(TookBack{Move: present.Last().Move, Restored: true})
		}
		if round != nil {
			all = all.plus(round)
			all.logged = append(all.logged, 0)
		}
		all.logged[len(all.logged)-1] = i + 1
	}
	return all, nil
}

// aside returns a round of one step that leaves the state as it is.
func (h GrammarHistory) aside(event grammar.Event) *GrammarRound {
	last := h.Last()
	return (&GrammarRound{From: last.Board, Events: []grammar.Event{event}, GrammarState: last.GrammarState}).anchored(last)
}

// TakeOver returns a new session in memory with the moves of a replay up to a step.
func (h GrammarHistory) TakeOver(log *Log, step int) *Log {
	round, _ := h.Locate(step)
	return log.Branch(log.title+" (branch)", h.logged[round])
}
