package teacher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"pupil/automata"
)

// DefaultTimeout is the time allowed for one answer. The first includes the
// program's start, which can take a few seconds if it must be compiled.
const DefaultTimeout = 10 * time.Second

// firstSpotCheck is the number of answers after which a program is first asked
// some words again. The number doubles each time, so checks cost next to nothing.
const firstSpotCheck = 4

// A Program answers membership through a running command, which reads one word
// a line and prints one answer a line. After any error it has been ended, and
// keeps returning that error. It is for one goroutine; others stop it by its
// context.
type Program struct {
	Awaiting func(automata.Word) // as in Command

	ctx      context.Context
	alphabet *automata.Alphabet
	timeout  time.Duration
	process  *process
	err      error

	answered  int
	nextCheck int
	witnesses []fact // the first word with each answer
}

type fact struct {
	word automata.Word
	in   bool
}

// A Command holds what StartProgram needs from the person.
type Command struct {
	Line    string        // for the platform's shell
	Timeout time.Duration // for one answer; zero means DefaultTimeout
	// Awaiting, if set, is told each word whose answer has to be waited for.
	Awaiting func(automata.Word)
}

// StartProgram runs a command through the platform's shell. A timeout of zero
// means DefaultTimeout. The caller must Close the program.
func StartProgram(
	ctx context.Context, command string, alphabet *automata.Alphabet, timeout time.Duration,
) (*Program, error) {
	if strings.TrimSpace(command) == "" {
		return nil, errors.New("the command is empty; give one that reads a word a line and prints y or n for each")
	}
	process, err := startProcess(ctx, command)
	if err != nil {
		return nil, fmt.Errorf("cannot start %q: %w", command, err)
	}
	return &Program{
		ctx:       ctx,
		alphabet:  alphabet,
		timeout:   cmp.Or(timeout, DefaultTimeout),
		process:   process,
		nextCheck: firstSpotCheck,
	}, nil
}

// Close ends the program and its children. It may be called again.
func (p *Program) Close() error {
	if p.err == nil {
		p.err = fmt.Errorf("the program: %w", os.ErrClosed)
		p.process.stop(exitGrace)
	}
	return nil
}

// Member implements Source. A fault of the program is a *ProgramError.
func (p *Program) Member(prefix, suffix automata.Word) (bool, error) {
	answers, err := p.members([]automata.Word{prefix.Concat(suffix)})
	return err == nil && answers[0], err
}

// members answers one or more words, which it may keep.
func (p *Program) members(words []automata.Word) ([]bool, error) {
	answers, err := p.exchange(words)
	if err != nil {
		return nil, err
	}
	for i, in := range answers {
		if len(p.witnesses) == 0 || len(p.witnesses) == 1 && p.witnesses[0].in != in {
			p.witnesses = append(p.witnesses, fact{words[i], in})
		}
	}
	p.answered += len(words)
	if p.answered >= p.nextCheck {
		p.nextCheck = 2 * p.answered
		last := len(words) - 1
		err = p.confirm(append([]fact{{words[last], answers[last]}}, p.witnesses...))
	}
	return answers, err
}

// confirm asks some words again.
func (p *Program) confirm(facts []fact) error {
	for _, f := range facts {
		again, err := p.exchange([]automata.Word{f.word})
		if err != nil {
			return err
		}
		if again[0] && !f.in {
			return p.fail(Changed, f.word, "yes")
		} else if !again[0] && f.in {
			return p.fail(Changed, f.word, "no")
		}
	}
	return nil
}

// exchange sends the words at once and reads an answer for each.
func (p *Program) exchange(words []automata.Word) ([]bool, error) {
	answers := make([]bool, 0, len(words))
	err := p.converse(words, func(line string) (Fault, bool) {
		in, understood := ParseAnswer(line)
		answers = append(answers, in)
		return Garbled, !understood
	})
	if err != nil {
		return nil, err
	}
	return answers, nil
}

// converse sends the words at once, and has hear check the line that comes back for each.
func (p *Program) converse(words []automata.Word, hear func(line string) (_ Fault, faulty bool)) error {
	if p.err != nil {
		return p.err
	}
	if err := p.expectSilence(words[0]); err != nil {
		return err
	}
	var request []byte
	for _, w := range words {
		if len(w) > 0 {
			request = append(request, p.alphabet.Format(w)...)
		}
		request = append(request, '\n')
	}
	// The program may answer before it has read everything, so writing must not
	// hold up reading. A failed write shows as an answer that never comes.
	go p.process.stdin.Write(request)

	deadline := time.NewTimer(p.timeout)
	defer deadline.Stop()
	for _, w := range words {
		if p.Awaiting != nil && len(p.process.lines) == 0 {
			p.Awaiting(w)
		}
		select {
		case line, open := <-p.process.lines:
			if !open {
				return p.fail(Ended, w, "it closed its output")
			}
			fault, faulty := hear(line)
			if faulty {
				return p.fail(fault, w, line)
			}
			deadline.Reset(p.timeout)
		case <-deadline.C:
			return p.fail(TimedOut, w, p.timeout.String())
		case <-p.ctx.Done():
			return p.fail(Ended, w, "")
		}
	}
	return p.expectSilence(words[len(words)-1])
}

// expectSilence fails if a line is waiting although no question is open. Every
// later answer would be taken for the wrong word's.
func (p *Program) expectSilence(at automata.Word) error {
	if len(p.process.lines) > 0 {
		return p.fail(Surplus, at, <-p.process.lines)
	}
	return nil
}

// fail ends the program and records why. Whatever goes wrong after the context
// has ended is only a result of that.
func (p *Program) fail(fault Fault, w automata.Word, detail string) error {
	var grace time.Duration
	if fault == Ended || fault == Garbled {
		grace = exitGrace // it may be dying, and about to say why
	}
	if p.process.stop(grace) && fault == Ended {
		detail = p.process.status
	}
	p.err = p.ctx.Err()
	if p.err == nil {
		p.err = &ProgramError{fault, p.alphabet.Format(w), printable(detail), printable(string(p.process.stderr))}
	}
	return p.err
}
