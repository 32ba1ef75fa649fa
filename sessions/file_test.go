package sessions_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/learner"
	. "pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	_ "pupil/ui/modes/learners"
)

func fixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", "learn", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeTemp(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "session.jsonl")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// These files were written by format version 1. They are never to be changed.
func TestVersion1OpensWhole(t *testing.T) {
	for name, want := range map[string]struct {
		states, notes int
		verdict       learner.Verdict
	}{
		"person.jsonl":   {2, 1, learner.Exact},
		"referee.jsonl":  {1, 0, learner.Stopped},
		"handover.jsonl": {4, 0, learner.Exact},
		"tree.jsonl":     {4, 0, learner.Exact},
		"frugal.jsonl":   {4, 0, learner.Exact},
		"rpni.jsonl":     {3, 0, learner.Consistent},
		"edsm.jsonl":     {3, 0, learner.Consistent},
		"program.jsonl":  {2, 0, learner.Tested},
		"grammar.jsonl":  {3, 0, learner.Tested},
	} {
		data := fixture(t, name)
		log, err := Decode(name, bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		if written, _ := log.Bytes(); !bytes.Equal(written, data) {
			t.Errorf("%s loses something in reading:\n%s", name, written)
		}
		end, _ := regular.Outcome(t.Context(), log)
		if end.DFA.Len() != want.states || end.Verdict != want.verdict || len(log.Notes()) != want.notes {
			t.Errorf("%s: %d states, %v, %d notes; want %+v", name, end.DFA.Len(), end.Verdict, len(log.Notes()), want)
		}
		if history, err := regular.Replay(t.Context(), log); err != nil || len(history.Steps) <= len(run.Dialogue(log)) {
			t.Errorf("%s: %d steps for %d records, %v", name, len(history.Steps), len(run.Dialogue(log)), err)
		}
	}
}

func TestCuttingAtEveryByteKeepsEveryWholeRecord(t *testing.T) {
	data := fixture(t, "person.jsonl")
	path := writeTemp(t, nil)
	for size := range len(data) + 1 {
		cut := data[:size]
		whole := bytes.Count(cut, []byte("\n")) - 1
		tail := cut[bytes.LastIndexByte(cut, '\n')+1:]
		if json.Valid(tail) {
			whole, tail = whole+1, nil
		}
		if err := os.WriteFile(path, cut, 0o666); err != nil {
			t.Fatal(err)
		}
		log, err := Open(path)
		if whole < 0 {
			if err == nil {
				t.Fatalf("%q opened", cut)
			}
			continue
		}
		if err != nil || len(log.Records()) != whole || len(log.Notices) > 0 != (len(tail) > 0) {
			t.Fatalf("cut at %d: %v, %+v; want %d records", size, err, log, whole)
		}
		if size%7 == 0 || tail == nil {
			log.Append(Record{Kind: Title, Text: "continued"})
			if again, err := Read(path); err != nil || len(again.Records()) != whole+1 || again.Title() != "continued" || again.Notices != nil {
				t.Fatalf("cut at %d and continued: %v, %+v", size, err, again)
			}
		}
		log.Close()
	}
}

func TestDamageIsNamedWithItsLineAndLeftAlone(t *testing.T) {
	good := string(fixture(t, "person.jsonl"))
	header, records, _ := strings.Cut(good, "\n")
	second := func(line string) string { return header + "\n" + line + "\n" + records }
	for text, want := range map[string]string{
		"digraph {}\n": ":1: this is not a pupil session",
		"":             ":1: this is not a pupil session",
		strings.Replace(good, `"version":1`, `"version":3`, 1):   ":1: the session has format version 3",
		strings.Replace(good, `"genmodel"`, `"magic"`, 1):        `:1: this line is damaged ("magic" is no algorithm`,
		`{"pupil":"session","version":1}` + "\n":                 ":1: this line is damaged (the header needs",
		second(`{"kind":"answer"`):                               ":2: this line is damaged",
		second(`[1]`):                                            ":2: this line is damaged (it is no JSON object",
		second(`{}`):                                             `:2: this line is damaged (the record has no "kind"`,
		second(`{"kind":"shout"}`):                               `:2: this line is damaged ("shout" is no kind of record`,
		second(`{"kind":"answer","word":[]}`):                    `needs "word" and "in"`,
		second(`{"kind":"answer","word":["z"],"in":true}`):       "not in the alphabet",
		second(`{"kind":"answer","word":[],"in":"yes"}`):         `"in" cannot be a JSON string`,
		second(`{"kind":"accept"}`):                              `needs a "dfa"`,
		second(`{"kind":"teacher","teacher":{"kind":"target"}}`): `needs a "dfa"`,
	} {
		path := writeTemp(t, []byte(text))
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
		if after, _ := os.ReadFile(path); string(after) != text {
			t.Errorf("%.60q was changed", text)
		}
	}
}

func TestASessionMailedThroughWindowsOpensAlike(t *testing.T) {
	data := fixture(t, "person.jsonl")
	want, _ := Decode("", bytes.NewReader(data))
	got, err := Decode("", strings.NewReader("\ufeff"+strings.ReplaceAll(string(data), "\n", " \r\n")+"\r\n"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%v, %+v", err, got)
	}
}

func TestOneWriterAndNoOverwriting(t *testing.T) {
	path := writeTemp(t, fixture(t, "person.jsonl"))
	first, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	_, second := Open(path)
	for _, err := range []error{second, Delete(path), Rename(path, "x")} {
		if err == nil || !strings.Contains(err.Error(), "another pupil has this session open") {
			t.Errorf("beside a writer: %v", err)
		}
	}
	if _, err := Read(path); err != nil {
		t.Errorf("a reader is shut out: %v", err)
	}
	first.Close()
	if err := first.Branch("", 0).SaveAs(path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("saving over a session: %v", err)
	}
	if err := Delete(path); err != nil || IsSession(path) {
		t.Errorf("deleting: %v", err)
	}
}

func TestAFailedWriteKeepsTheAnswers(t *testing.T) {
	blocked := writeTemp(t, []byte("a file where the store's folder should be"))
	log := regular.New("Even / even", regular.Setup{Sample: automata.Sample{Alphabet: automata.MustAlphabet("ab")}})
	log.KeepIn(Store{Dir: blocked})
	defer log.Close()
	answer := func(symbols ...string) {
		log.Append(Record{Kind: regular.Answer, Action: &regular.Said{Word: symbols, In: new(true)}})
	}
	if answer("a"); log.SaveError() == nil {
		t.Fatal("no error")
	}
	os.Remove(blocked)
	if answer("b"); log.SaveError() != nil || filepath.Base(log.Path()) != "even-even.jsonl" {
		t.Fatalf("after the cause has gone: %v, %q", log.SaveError(), log.Path())
	}
	os.Remove(log.Path())
	if answer("a", "a"); log.SaveError() == nil {
		t.Fatal("writing to a deleted file passed for saving")
	}
	elsewhere := filepath.Join(t.TempDir(), "elsewhere")
	if err := log.SaveAs(elsewhere); err != nil || log.SaveError() != nil {
		t.Fatal(err, log.SaveError())
	}
	answer("b", "b")
	if saved, err := Read(elsewhere); err != nil || len(saved.Records()) != 4 {
		t.Fatalf("%v, %+v", err, saved)
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range []string{"person.jsonl", "handover.jsonl", "rpni.jsonl", "referee.jsonl"} {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, err := Decode("fuzz", bytes.NewReader(data))
		if err != nil || log.Header.Setup.Key() != "learn" {
			return
		}
		written, _ := log.Bytes()
		if again, err := Decode("again", bytes.NewReader(written)); err != nil || len(again.Records()) != len(log.Records()) {
			t.Fatalf("%d records came back as %+v, %v", len(log.Records()), again, err)
		}
		if history, err := regular.Replay(t.Context(), log); err != nil || len(history.Steps) == 0 {
			t.Fatalf("%d steps, %v", len(history.Steps), err)
		}
	})
}

func TestAFileThatAnEditorReplacesIsNotWrittenTo(t *testing.T) {
	for name, edit := range map[string]func(path, text string) error{
		"in place": func(path, text string) error { return os.WriteFile(path, []byte(text), 0o666) },
		"by renaming": func(path, text string) error {
			return errors.Join(os.WriteFile(path+"~", []byte(text), 0o666), os.Rename(path+"~", path))
		},
	} {
		data := fixture(t, "person.jsonl")
		path, edited := writeTemp(t, data), strings.Replace(string(data), "even number of a", "the lecture of week three", 1)
		log, err := Open(path)
		if err := errors.Join(err, edit(path, edited)); err != nil {
			t.Fatal(err)
		}
		log.Append(Record{Kind: Undo})
		log.Close()
		if after, _ := os.ReadFile(path); log.SaveError() == nil || string(after) != edited {
			t.Errorf("edited %s: %v, and the file is\n%s", name, log.SaveError(), after)
		}
	}
}

func TestMegabytesThatWaitAreWrittenWhole(t *testing.T) {
	log, err := Decode("log", bytes.NewReader(fixture(t, "person.jsonl")))
	if err != nil {
		t.Fatal(err)
	}
	for range 30 {
		log.Append(Record{Kind: Title, Text: strings.Repeat("é", 20_000)})
	}
	path := filepath.Join(t.TempDir(), "long.jsonl")
	if err := log.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	log.Append(Record{Kind: Title, Text: "short"})
	log.Close()
	want, _ := log.Bytes()
	if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
		t.Errorf("the file has %d bytes, and the session %d", len(got), len(want))
	}
}
