package teaching

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// An outputSpeaker is the speaker of a session about a Mealy machine.
type outputSpeaker struct{ *speaker }

func (d outputSpeaker) legend() scene.Legend {
	var outputs []automata.Output
	for _, f := range d.timeline.Facts() {
		outputs = append(outputs, f.Output)
	}
	return automata.DistinctOutputs(outputs)
}

func (d outputSpeaker) Ask() {
	open := d.timeline.Position().Open
	q, asking := open.Event.(learner.Asking)
	switch h := regular.Proposal(open); {
	case d.JSON && asking:
		dialogue.PrintJSON(d.Console, askLine{Ask: "output", Word: d.Alphabet.Spell(q.Word)})
	case d.JSON:
		dialogue.PrintJSON(d.Console, askLine{Ask: "equivalent", Mealy: h.Minimal()})
	case asking:
		question := strings.Join(strings.Fields(narrate.AskOutput(d.Notation, q.Word).String()), " ")
		d.Print(strings.NewReplacer(" ,", ",", " ?", "?").Replace(question) + d.seen())
	default:
		if isFalseAlarm(open) {
			d.Print(falseAlarm)
		}
		d.Print(d.Book.Reword("Proposal: a machine with ") + narrate.Count(h.Len(), "state") + ".")
		d.Print(describe(d.Notation, h.Minimal(), nil)...)
		d.Print("Is this your machine? (yes, or: no INPUTS)")
	}
}

func (d outputSpeaker) seen() string {
	legend := d.legend()
	list := legend.Numbers()
	for i := range list {
		list[i] = "#" + list[i] + " " + legend[i].String()
	}
	if len(list) == 0 {
		return ""
	}
	return " (" + strings.Join(list, ", ") + ")"
}

func (d outputSpeaker) Command(line string) (string, error) {
	first, _ := dialogue.Cut(line)
	if first == "help" || first == "amend" {
		return "", nil
	}
	return line, nil
}

const outputsHelp = `Answer with the output, with #N for one seen before, or with ε if nothing comes out. ` +
	`An output that reads like a command goes in double quotes. ` +
	`At any question you can say: undo, redo, amend INPUTS / OUTPUT, note TEXT, save FILE, or stop.`

func (d outputSpeaker) Hear(line string) error {
	first, rest := dialogue.Cut(line)
	q, asking := d.timeline.Position().Open.Event.(learner.Asking)
	switch {
	case first == "help" && rest == "" && !d.JSON:
		d.Print(outputsHelp)
		return nil
	case first == "amend":
		return d.amend(rest)
	case asking:
		return d.tell(q.Word, line)
	case first == "all" || first == "skip":
		return errors.New("say yes, or no and inputs on which this machine gets an output wrong")
	}
	return d.speaker.Hear(line)
}

func (d outputSpeaker) amend(text string) error {
	inputs, output, found := strings.Cut(text, " / ")
	if !found {
		return fmt.Errorf("amend takes inputs and their last output, as in: amend %s / OUTPUT", d.Alphabet.Symbol(0))
	}
	w, err := d.word(inputs)
	if err != nil {
		return err
	}
	return d.tell(w, output)
}

func (d outputSpeaker) tell(w automata.Word, text string) error {
	var quoted string
	var output automata.Output
	var err error
	switch {
	case strings.TrimSpace(text) == "":
		return errors.New("give the output, or ε if nothing comes out")
	case strings.HasPrefix(text, `"`) && json.Unmarshal([]byte(text), &quoted) == nil:
		output, err = automata.ParseOutput(quoted)
	case strings.HasPrefix(text, "#"):
		output, err = d.legend().Parse(text)
	default:
		output, err = automata.ParseOutput(text)
	}
	if err != nil {
		return err
	}
	referee := d.timeline.Position().Tutor.DFA
	if referee != nil && len(w) > 0 && referee.Answer(referee.Start, w) != output {
		d.Notice(fmt.Sprintf("The referee says that %s %s; undo takes your answer back.",
			d.Short(w), narrate.Said(referee, w).Text))
	}
	return d.timeline.TellOutput(w, output)
}
