package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/setup"
)

// listedFindings is how many findings of one sort a person is shown.
const listedFindings = 10

type sampleCheckLine struct {
	Kind     string        `json:"kind"`
	Complete bool          `json:"complete"`
	Total    int           `json:"total"`
	Findings []findingJSON `json:"findings"`
}

type findingJSON struct {
	Fault       string     `json:"fault"`
	Word        []string   `json:"word"`
	Other       []string   `json:"other,omitzero"`
	AddPositive [][]string `json:"addPositive"`
	AddNegative [][]string `json:"addNegative"`
	Text        string     `json:"text"`
}

var faultNames = [...]string{
	automata.WronglyPositive: "wronglyPositive", automata.WronglyNegative: "wronglyNegative",
	automata.UnusedMove: "unusedMove", automata.UnusedEnd: "unusedEnd", automata.Unseparated: "unseparated",
	automata.MissingPrefix: "missingPrefix", automata.MissingWord: "missingWord",
	automata.Undistinguished: "undistinguished",
}

// sampleGuarantees says what each kind of sample is good for.
var sampleGuarantees = [...]string{
	automata.Representative: "with membership queries, its positive words are enough",
	automata.Separative:     "with membership queries, its negative words are enough",
	automata.Characteristic: "RPNI finds the target from it, with no queries",
}

func (a *app) checkSample(target *automata.DFA, f sampleFlags) (status error) {
	examples, err := setup.ReadSample(f.check, f.positive, f.negative, target.Alphabet, os.Stdin)
	if err != nil {
		return err
	}
	a.Notice(examples.Notices...)
	sample := examples.Sample
	kinds := f.kinds
	if kinds == nil {
		kinds = sampleKinds
	}
	lines := []string{fmt.Sprintf("The sample has %s.", sampleSize(sample))}
	var told []string
	for _, kind := range kinds {
		found, err := automata.CheckSample(target, sample, kind)
		if err != nil {
			return err
		}
		if found.Total == 0 {
			lines = append(lines, fmt.Sprintf("It is %v: %s.", kind, sampleGuarantees[kind]))
		} else {
			status = dialogue.ExitNo
			lines = append(lines, fmt.Sprintf("It is not %v (%s):", kind, narrate.Count(found.Total, "fault")))
			lines = append(lines, a.listFindings(found, &told)...)
		}
		report(a, sampleCheckLine{kind.String(), found.Total == 0, found.Total, findingsJSON(found.Findings)}, lines)
		lines = nil
	}
	return status
}

// listFindings leaves out what has been told, as wrong labels spoil every kind alike.
func (a *app) listFindings(found automata.SampleReport, told *[]string) (lines []string) {
	repeated := 0
	for _, finding := range found.Findings {
		text := "  " + strings.ReplaceAll(finding.String(), automata.Epsilon, a.EmptyWord())
		if slices.Contains(*told, text) {
			repeated++
		} else if len(lines) < listedFindings {
			lines = append(lines, text)
		}
	}
	*told = append(*told, lines...)
	if rest := found.Total - repeated - len(lines); rest > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", rest))
	}
	if repeated > 0 {
		lines = slices.Insert(lines, 0, "  the "+narrate.Count(repeated, "wrong label")+" named above")
	}
	return lines
}

func findingsJSON(findings []automata.Finding) []findingJSON {
	spelled := make([]findingJSON, len(findings))
	for i, f := range findings {
		alphabet := f.Remedy.Alphabet
		spelled[i] = findingJSON{
			Fault: faultNames[f.Kind], Word: alphabet.Spell(f.Word), Text: f.String(),
			AddPositive: spellAll(alphabet, f.Remedy.Positive), AddNegative: spellAll(alphabet, f.Remedy.Negative),
		}
		if f.Kind == automata.Unseparated || f.Kind == automata.Undistinguished {
			spelled[i].Other = alphabet.Spell(f.Other)
		}
	}
	return spelled
}
