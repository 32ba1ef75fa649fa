package sessions

import "encoding/json"

// Move is the only action of some kinds of session. Its fields, of type M, stand under "move".
const Move Kind = "move"

type moveLine[M any] struct {
	Record
	Move *M `json:"move"`
}

func (m moveLine[M]) Encode(lines *json.Encoder, r Record) error {
	return lines.Encode(moveLine[M]{r, m.Move})
}

// MoveRecord returns the record that makes a move.
func MoveRecord[M any](move M) Record { return Record{Kind: Move, Action: moveLine[M]{Move: &move}} }

// MoveIn returns the move of a record, or nil.
func MoveIn[M any](r Record) *M {
	line, _ := r.Action.(moveLine[M])
	return line.Move
}

// DecodeMove is Setup.Decode for a kind of session that has moves.
func DecodeMove[M any](line []byte, check func(*M) error) (Record, error) {
	var r moveLine[M]
	if err := json.Unmarshal(line, &r); err != nil || !r.Kind.IsAction() {
		return r.Record, err
	}
	if r.Kind != Move || r.Move == nil {
		return r.Record, r.Kind.Foreign()
	}
	r.Action = moveLine[M]{Move: r.Move}
	return r.Record, check(r.Move)
}
