package export_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/vt"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/automata/format"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/regular"
	"pupil/ui/board"
	"pupil/ui/export"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
)

func TestEveryOfferRendersWithoutControlCharacters(t *testing.T) {
	for name, log := range fixtures(t) {
		for _, offer := range sourceOf(log, 0).Offers {
			data, err := offer.Render(t.Context())
			if err != nil {
				// JFLAP has only one-character symbols, and a search that was stopped leaves no types.
				if name != "hostile" && name != "grammar stopped" || offer.Part == export.HandoutPart {
					t.Errorf("%s, %v: %v", name, offer, err)
				}
				continue
			}
			text := string(data)
			if i := strings.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u202e' }); i >= 0 {
				t.Errorf("%s, %v: a control character after %q", name, offer, text[max(i-40, 0):i])
			}
			if offer.Extension == ".svg" {
				svgTexts(t, text)
			}
		}
	}
}

// svgTexts parses an image and returns its text.
func svgTexts(t *testing.T, image string) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(image)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
}

func TestEveryStepExportsOrSaysWhyNot(t *testing.T) {
	for _, name := range []string{"genmodel", "rpni", "lesson unification"} {
		log := fixtures(t)[name]
		for number := range min(len(slidesOf(t, render(t, sourceOf(log, 0).Offers, ".html", 0))), 40) {
			for _, offer := range sourceOf(log, number+1).Offers {
				if offer.Extension == ".html" || offer.Extension == ".cast" || offer.Extension == ".md" {
					continue
				}
				if _, err := offer.Render(t.Context()); err != nil && !errors.Is(err, export.ErrUnfinished) && !strings.Contains(err.Error(), "choose another step") {
					t.Fatalf("%s, step %d, %v: %v", name, number+1, offer, err)
				}
			}
		}
	}
}

func TestAutomataReadBack(t *testing.T) {
	for _, language := range automatatest.Classroom()[:10] {
		log := taught(t, "", language.DFA, "genmodel", regular.Both)
		for _, offers := range []export.Offers{export.AutomatonOffers(language.DFA), sourceOf(log, 0).Offers} {
			for _, extension := range []string{".json", ".dot", ".JFF"} {
				file := must(format.Parse("", render(t, offers, extension, 0), nil))
				if w, differ := automata.Difference(file.DFA, language.DFA); differ {
					t.Errorf("%s as %s differs on %v", language.Name, extension, w)
				}
			}
		}
	}
}

func TestJFLAPHasThePlacesOfThePicture(t *testing.T) {
	offers := sourceOf(fixtures(t)["genmodel"], 0).Offers
	jflap := regexp.MustCompile(`<x>(\d+)\.0</x><y>(\d+)\.0</y>`).FindAllStringSubmatch(render(t, offers, ".jff", 0), -1)
	tikz := regexp.MustCompile(`at \((\d+),-?(\d+)\)`).FindAllStringSubmatch(render(t, offers, ".tex", export.AutomatonPart), -1)
	if len(jflap) != 4 || len(tikz) != 4 {
		t.Fatal(jflap, tikz)
	}
	for q := range jflap {
		for axis := 1; axis <= 2; axis++ {
			if want := fmt.Sprint(80 + 140*int(tikz[q][axis][0]-'0')); jflap[q][axis] != want {
				t.Errorf("state %d: JFLAP has %v and TikZ %v", q, jflap[q][0], tikz[q][0])
			}
		}
	}
}

func TestOpenMovesAreNeverMadeUp(t *testing.T) {
	offers := sourceOf(fixtures(t)["genmodel"], 16).Offers
	_, err := must(offers.Choose("x.dot", 0)).Render(t.Context())
	if !errors.Is(err, export.ErrUnfinished) || !strings.HasSuffix(err.Error(), "such as 7") {
		t.Errorf("got %v", err)
	}
	expect(t, render(t, offers, ".svg", 0), ">?<")
}

func TestTables(t *testing.T) {
	offers := sourceOf(fixtures(t)["genmodel"], 21).Offers
	expect(t, render(t, offers, ".csv", 0), "set,row,state,ε,bb\nRED,ε,q0,0,0\nRED,a,q1,0,1\nBLUE,b,q0,0,0\nBLUE,aa,q1,0,1\nBLUE,ab,q0,0,0\n")
	expect(t, render(t, offers, ".md", export.TablePart), "|  | row | state | ε | bb |\n|:--|:--|:--|:-:|:-:|\n| RED | ε | q0 | 0 | 0 |\n|  | a | q1 | 0 | 1 |\n")
	expect(t, render(t, offers, ".tex", export.TablePart), `\begin{tabular}{lll|cc}`, `\textcolor{RED}{q1} & 0 & \textbf{1}`)
}

func TestSpreadsheetsGetText(t *testing.T) {
	for column, log := range []*sessions.Log{hostileGrammar(), hostileLearning(t)} {
		var words []string
		for _, record := range must(csv.NewReader(strings.NewReader(render(t, sourceOf(log, 0).Offers, ".csv", 0))).ReadAll()) {
			words = append(words, record[column])
		}
		for _, want := range []string{"'=1+1", "'007", "<b>"} {
			if !slices.Contains(words, want) {
				t.Errorf("no %s among %q", want, words)
			}
		}
	}
}

func TestHandoutsHaveEveryRoundAndNote(t *testing.T) {
	logs := fixtures(t)
	for name, parts := range map[string][]string{
		"genmodel":     {"## Round 3", "### Observation table", "### Hypothesis 3 · 4 states", "- **WHITE**: ba, bb", "The teacher objects: **abb** is **in**", "## Result", `**(a\|b)\*abb**`},
		"tree":         {"### Discrimination tree", "  - **out** **·bb?**"},
		"frugal":       {"### Rivals", "| odds | language |"},
		"rpni":         {"## The prefix tree", "### After the merge", "So the merge is refused"},
		"edsm":         {"| merge | evidence |", "### After the merge"},
		"lesson lstar": {"> **Note.** "},
	} {
		expect(t, render(t, sourceOf(logs[name], 0).Offers, ".md", 0), parts...)
	}
	for _, name := range []string{"lesson lstar", "lesson k-valued", "lesson unification"} {
		if got, want := strings.Count(render(t, sourceOf(logs[name], 0).Offers, ".tex", 0), "\n\\note{"), len(logs[name].Notes()); got != want {
			t.Errorf("%s has %d notes, and its handout %d", name, want, got)
		}
	}
}

func TestAHandoutLeavesOutWhatWasTakenBack(t *testing.T) {
	log := regular.New("slip", regular.Setup{Sample: automata.Sample{Alphabet: automatatest.Letters(1)}})
	timeline := regular.NewTimeline(t.Context(), log, regular.Options{})
	defer timeline.Close()
	for _, act := range []func() error{func() error { return timeline.Answer(false) }, timeline.Undo, func() error { return timeline.Answer(true) }} {
		if timeline.Settle(); act() != nil {
			t.Fatal("refused")
		}
	}
	offers := sourceOf(log, 0).Offers
	handout := render(t, offers, ".md", 0)
	if expect(t, handout, "2 steps in all, are left out", "- **6**: UPDATE Filling 1 cell. Asked, and **in**: ε."); strings.Contains(handout, "**out**") {
		t.Error(handout)
	}
	expect(t, slidesOf(t, render(t, offers, ".html", 0))[4], "Taken back:")
}

func TestHostileTextStaysText(t *testing.T) {
	for _, log := range []*sessions.Log{hostileLearning(t), hostileGrammar()} {
		offers := sourceOf(log, 0).Offers
		prose := regexp.MustCompile("(?s)````text.*?\n````\n|```text.*?\n```\n").ReplaceAllString(render(t, offers, ".md", 0), "")
		expect(t, prose, "# &lt;b&gt;x&lt;/b&gt;", `a\_b 50% a\|b `+"\\`c\\`", `=1+1 007 \$x\$ &amp; \#1`, `\[l\](u) \*e\*`)
		if strings.Contains(prose, "<") {
			t.Errorf("a tag in the Markdown:\n%s", prose)
		}
		page := render(t, offers, ".html", 0)
		if strings.Count(page, "</script>") != 2 || strings.Count(page, "<b>") != 1 || strings.Count(page, `"slides"`) != 1 {
			t.Error("the text has become mark-up in the page")
		}
		expect(t, plainText(slidesOf(t, page)[0]), hostile[:strings.Index(hostile, "\x1b")])
		if latex := render(t, offers, ".tex", 0); strings.Count(latex, `\end{document}`) != 1 {
			t.Error("the text has become a command in LaTeX")
		}
		expect(t, strings.Join(svgTexts(t, render(t, offers, ".svg", 0)), "\n"), "</script>", "007", "=1+1")
	}
}

// slidesOf returns the mark-up of each step of a page.
func slidesOf(t *testing.T, page string) (slides []string) {
	t.Helper()
	_, rest, _ := strings.Cut(page, `id="data">`)
	var data struct {
		Lines  []string
		Slides [][]int
	}
	if err := json.NewDecoder(strings.NewReader(rest)).Decode(&data); err != nil {
		t.Fatal(err)
	}
	for _, numbers := range data.Slides {
		var slide strings.Builder
		for _, number := range numbers {
			slide.WriteString(data.Lines[number])
		}
		slides = append(slides, slide.String())
	}
	return slides
}

var tag = regexp.MustCompile(`<[^>]*>`)

func plainText(markup string) string { return html.UnescapeString(tag.ReplaceAllString(markup, "")) }

// framesOf plays a recording in a terminal, and returns the screen after each step.
func framesOf(t *testing.T, cast string) (frames []string) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(cast))
	var header struct{ Version, Width, Height int }
	if err := decoder.Decode(&header); err != nil || header.Version != 2 {
		t.Fatal(header, err)
	}
	terminal, latest := vt.NewEmulator(header.Width, header.Height), 0.0
	for decoder.More() {
		var seconds float64
		var code, data string
		if err := decoder.Decode(&[]any{&seconds, &code, &data}); err != nil || seconds < latest {
			t.Fatal(seconds, err)
		}
		if latest = seconds; code == "o" {
			must(terminal.WriteString(data))
			frames = append(frames, terminal.String())
		}
	}
	return frames[1 : len(frames)-1] // without the clearing and the last pause
}

func TestPagesAndRecordingsFollowTheReplay(t *testing.T) {
	logs := fixtures(t)
	for _, name := range []string{"genmodel", "tree", "rpni"} {
		log := logs[name]
		offers, steps := sourceOf(log, 0).Offers, must(regular.Replay(t.Context(), log)).Steps
		slides, frames := slidesOf(t, render(t, offers, ".html", 0)), framesOf(t, render(t, offers, ".cast", 0))
		if len(slides) != len(steps) || len(frames) != len(steps) {
			t.Fatalf("%s: %d steps, %d slides, %d frames", name, len(steps), len(slides), len(frames))
		}
		s := scene.Of(regular.SetupOf(log), terms.Wording{})
		for i, step := range steps {
			s.Seek(step)
			expect(t, plainText(slides[i]), narrate.Caption(s).String(), narrate.Step(s).Text.String())
			expect(t, frames[i], narrate.Caption(s).String(), fmt.Sprintf("step %d of %d", i+1, len(steps)))
			if h, ok := step.Event.(learner.Hypothesis); ok && name != "rpni" && strings.Count(slides[i], ">q<") != h.DFA.Len() {
				t.Errorf("%s: slide %d lacks states", name, i+1)
			}
		}
	}
}

func TestALargePrefixTreeIsDrawnInPart(t *testing.T) {
	log := taught(t, "", randomDFA(9), "edsm", regular.NoQueries)
	steps, cut := must(regular.Replay(t.Context(), log)).Steps, 0
	for i, slide := range slidesOf(t, render(t, sourceOf(log, 0).Offers, ".html", 0)) {
		if _, tried := steps[i].Event.(merge.Tried); tried && strings.Contains(slide, "more states follow") {
			if cut++; strings.Count(slide, `<g class="lit"><circle`) != 2 || strings.Count(slide, `"><circle`) != 24 {
				t.Errorf("step %d lacks the pair on trial, or has not 24 states", i+1)
			}
		}
	}
	if cut == 0 {
		t.Error("no tree was large enough")
	}
}

func TestDerivations(t *testing.T) {
	log := categorial.New("", categorial.Setup{Lines: []string{"ba(fa(a,man),swims)", "ba(fa(a,fish),ba(swims,fast))"}})
	offers := sourceOf(log, 0).Offers
	expect(t, strings.ReplaceAll(render(t, offers, ".tex", export.DerivationPart), `\ensuremath{\backslash}`, `\`),
		`\textbf{a} & \textbf{fish} & \textbf{swims} & \textbf{fast} \\`, `\applied{2}{>} & \applied{2}{<} \\`, `\multicolumn{2}{c}{A} & \multicolumn{2}{c}{A\t} \\`, `\applied{4}{<}`)
	expect(t, strings.Join(svgTexts(t, render(t, offers, ".svg", 0)), " "), "man", `(A\t)\(A\t)`)
}

func TestLimits(t *testing.T) {
	large := taught(t, "", randomDFA(400), "genmodel", regular.Both)
	for _, extension := range []string{".md", ".html", ".cast"} {
		if _, err := must(sourceOf(large, 0).Offers.Choose("x"+extension, 0)).Render(t.Context()); err == nil || !strings.Contains(err.Error(), "--step") {
			t.Errorf("%s: %v", extension, err)
		}
	}
	if slides := slidesOf(t, render(t, sourceOf(large, 30).Offers, ".html", 0)); len(slides) != 30 {
		t.Errorf("%d slides up to step 30", len(slides))
	}
	expect(t, render(t, sourceOf(large, 0).Offers, ".dot", 0), "q200 ->")
	if err := export.Learned(filepath.Join(t.TempDir(), "x.tex"), randomDFA(2000), nil); err == nil || !strings.Contains(err.Error(), "up to 1000") {
		t.Error(err)
	}
}

func TestASummaryCountsTheStepsThatAnEarlierExportLeftOut(t *testing.T) {
	large := taught(t, "", randomDFA(400), "genmodel", regular.Both)
	source := sourceOf(large, 30)
	render(t, source.Offers, ".html", 0)
	steps := len(must(regular.Replay(t.Context(), large)).Steps)
	expect(t, fmt.Sprint(must(source.Summary(t.Context()))), fmt.Sprintf("Step 30 of %d:", steps))
}

func TestAFailedOrCancelledExportLeavesTheFile(t *testing.T) {
	dir := t.TempDir()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, ctx := range map[string]context.Context{"x.jff": t.Context(), "x.html": cancelled, "x.md": cancelled, "x.json": cancelled} {
		path := filepath.Join(dir, name)
		if err := export.Write(path, []byte("old")); err != nil {
			t.Fatal(err)
		}
		if err := sourceOf(hostileLearning(t), 0).Offers.Save(ctx, path, 0); err == nil || string(must(os.ReadFile(path))) != "old" {
			t.Errorf("%s: %v", name, err)
		}
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 4 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestAnExportOfAnUnfinishedSessionSaysSo(t *testing.T) {
	whole := taught(t, "", endsInABB(), "genmodel", regular.Both)
	for log, want := range map[*sessions.Log]int{whole: 0, whole.Branch("", 3): 1} {
		var notices []string
		options := export.Options{Notice: func(said ...string) { notices = append(notices, said...) }}
		render(t, board.Exports(log, options).Offers, ".html", 0)
		if got := strings.Count(fmt.Sprint(notices), "not finished"); got != want {
			t.Errorf("a session of %d records: %q", len(log.Records()), notices)
		}
	}
}

func TestAnExportOfAGrammarThatIsStillBeingTaughtSaysSo(t *testing.T) {
	var notices []string
	options := export.Options{Notice: func(said ...string) { notices = append(notices, said...) }}
	log := elicit.New("", elicit.Setup{Lines: []string{"(John sleeps)"}})
	render(t, grammarboard.TeachingExports(log, options).Offers, ".html", 0)
	expect(t, fmt.Sprint(notices), "not finished")
}
