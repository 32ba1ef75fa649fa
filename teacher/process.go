package teacher

import (
	"bufio"
	"context"
	"io"
	"os"
	"sync"
	"time"
)

const (
	// exitGrace is how long a program may take to end by itself once its input
	// or output has closed.
	exitGrace = 300 * time.Millisecond
	// maxLine is far longer than any answer, so a longer line is cut there.
	maxLine = 4096
	// tailBytes of standard error hold the end of a typical stack trace.
	tailBytes = 1000
)

// A process is a shell command whose output arrives as lines.
type process struct {
	stdin io.WriteCloser
	lines chan string // closed when the output ends

	kill   func()        // ends the command and its children
	exited chan struct{} // closed once they are gone and the fields below are final
	status string
	stderr tail

	closed chan struct{}
}

func startProcess(ctx context.Context, command string) (*process, error) {
	p := &process{lines: make(chan string, maxBatch), exited: make(chan struct{}), closed: make(chan struct{})}
	// Wait would close a pipe of exec's own, and lose the last answers with it.
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	cmd := shell(command)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdout, &p.stderr, exitGrace
	if p.stdin, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		output.Close()
		return nil, err
	}
	kill, err := family(cmd.Process)
	if err != nil {
		cmd.Process.Kill()
		cmd.Wait()
		output.Close()
		return nil, err
	}
	// Once only, and no later than the exit: the system reuses process numbers.
	p.kill = sync.OnceFunc(kill)
	release := context.AfterFunc(ctx, p.kill)
	go p.read(output)
	go func() {
		cmd.Wait()
		p.kill()
		release()
		p.status = cmd.ProcessState.String()
		close(p.exited)
		<-p.closed
		output.Close()
	}()
	return p, nil
}

func (p *process) read(output io.Reader) {
	defer close(p.lines)
	for reader := bufio.NewReaderSize(output, maxLine); ; {
		line, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		select {
		case p.lines <- string(line):
		case <-p.closed:
			return
		}
	}
}

// stop closes the input, waits so long for the command to end, and ends it. It
// reports whether the command ended by itself, and must be called once.
func (p *process) stop(grace time.Duration) (byItself bool) {
	p.stdin.Close()
	select {
	case <-p.exited:
		byItself = true
	case <-time.After(grace):
		p.kill()
		<-p.exited
	}
	close(p.closed)
	return byItself
}

// A tail keeps the last tailBytes written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-tailBytes):]
	return len(data), nil
}
