package board

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"sync"

	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
)

// A Request asks for the picture of an automaton that follows from its
// milestones. It shares nothing that changes, so any goroutine may lay it out.
type Request struct {
	graphs  []diagram.Graph // the wanted one last
	keys    []uint64        // of each graph with all before it
	options diagram.Options
}

var seed = maphash.MakeSeed()

// Request returns the picture that Draw needs on a canvas of this size.
func (b *Board) Request(width, height int) Request {
	at := b.arrange(width, height)
	rect := b.Deck.Place(AutomatonPane, at.automaton, at.whole, at.cramped)
	if rect == (draw.Rect{}) {
		rect = at.whole // the pane is a tab away
	}
	inside := rect.Inside()
	r := Request{options: diagram.Options{Width: inside.W, Height: inside.H, ASCII: b.ASCII, Sink: b.Sink, View: b.View}}
	r.options.Watched = true
	key, previous := maphash.String(seed, fmt.Sprint(inside.W, inside.H, b.ASCII, b.Sink, b.View)), uint64(0)
	a := b.Automaton()
	for _, g := range append(b.Scene.Milestones(a), a.Graph) {
		if own := fingerprint(g); own != previous {
			key, previous = maphash.Comparable(seed, [2]uint64{key, own}), own
			r.graphs, r.keys = append(r.graphs, g), append(r.keys, key)
		}
	}
	return r
}

// RequestIn is Request for an automaton whose pane is at r.
func (b *Board) RequestIn(r draw.Rect) Request {
	alone := *b
	alone.Deck.Zoomed, alone.Deck.Focus = true, AutomatonPane
	return alone.Request(r.W, r.H)
}

func fingerprint(g diagram.Graph) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	for _, node := range g.States {
		maphash.WriteComparable(&h, node)
	}
	moves := make([]byte, 0, 4*len(g.Next))
	for _, to := range g.Next {
		moves = binary.LittleEndian.AppendUint32(moves, uint32(to))
	}
	moves, _ = binary.Append(moves, binary.LittleEndian, g.Outputs) // fails only for types without a fixed size
	h.Write(moves)
	if g.NFA != nil {
		h.WriteString(g.NFA.String())
	}
	return h.Sum64()
}

// Key is equal for requests that give the same picture.
func (r Request) Key() uint64 { return r.keys[len(r.keys)-1] }

// Pictures lays out requests and remembers the results. Its zero value is
// ready, and it is safe for concurrent use.
type Pictures struct {
	mu     sync.Mutex
	cached map[uint64]*diagram.Picture
}

// Cached returns a request's picture if it is at hand, and else nil.
func (p *Pictures) Cached(r Request) *diagram.Picture { return p.get(r.Key()) }

func (p *Pictures) get(key uint64) *diagram.Picture {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.cached[key]
}

func (p *Pictures) put(key uint64, picture *diagram.Picture) {
	const most = 400
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.cached == nil || len(p.cached) >= most {
		p.cached = map[uint64]*diagram.Picture{}
	}
	p.cached[key] = picture
}

// Layout returns a request's picture, or nil if it is cancelled.
func (p *Pictures) Layout(ctx context.Context, r Request) (picture *diagram.Picture) {
	for i, g := range r.graphs {
		picture = p.get(r.keys[i])
		if picture == nil {
			picture = diagram.Layout(ctx, g, r.options)
			if picture == nil {
				return nil
			}
			p.put(r.keys[i], picture)
		}
		r.options.Previous = picture.Placement()
	}
	return picture
}
