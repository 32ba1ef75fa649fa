package sessions

// A GrammarSetup is all that a grammar session starts from.
type GrammarSetup struct{}

func (s *GrammarSetup) check() error { return nil }

// A GrammarMove is something that a person does in a grammar session.
type GrammarMove struct{}

func (m *GrammarMove) check() error { return nil }
