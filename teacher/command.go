package teacher

import "time"

// A Command holds what StartProgram needs from the person.
type Command struct {
	Line    string        // for the platform's shell
	Timeout time.Duration // for one answer; zero means DefaultTimeout
}
