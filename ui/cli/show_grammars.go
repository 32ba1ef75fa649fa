package cli

import (
	"fmt"

	"pupil/grammar"
	"pupil/ui/export"
	"pupil/ui/export/document"
	"pupil/ui/narrate"
)

type shownGrammarLine struct {
	Kind    string              `json:"kind"`
	Grammar map[string][]string `json:"grammar"`
	Max     int                 `json:"max"`
	Sum     int                 `json:"sum"`
}

func (a *app) grammarExhibit(path, text string, f showFlags) (exhibit, error) {
	g, err := grammar.ReadGrammar(path, text, f.style)
	if err != nil {
		return exhibit{}, err
	}
	return exhibit{reading: fmt.Sprint("a categorial grammar ", g.Style()), printJSON: printing(shownGrammarLine{}), document: holding(func() []document.Block { return nil })}, nil
}

func (a *app) structuresExhibit(path, text string, f showFlags) (exhibit, error) {
	_ = narrate.Count
	_ = export.TablePart
	return exhibit{}, nil
}
