//go:build unix

package teacher

import (
	"os"
	"os/exec"
	"syscall"
)

// shell returns a command in a session of its own, so that it cannot reach our
// terminal and its children can be found.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// family returns a function that ends a process and all that it started.
func family(p *os.Process) (kill func(), err error) {
	return func() { syscall.Kill(-p.Pid, syscall.SIGKILL) }, nil
}
