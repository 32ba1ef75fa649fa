package cli

import (
	"os"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/grammar"
	"pupil/ui/board"
	"pupil/ui/dialogue"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/export"
	"pupil/ui/narrate"
	"pupil/ui/setup"
)

// An input is something that show has read.
type input struct {
	export.Source
	name, path  string
	notices     []string
	hasSteps    bool
	printJSON   func() error
	whyNoOffers string
}

func printing[T any](a *app, line T) func() error {
	return func() error {
		dialogue.PrintJSON(a.Console, line)
		return nil
	}
}

// inputOf is for a file with just one part, which is worked out when it is wanted.
func inputOf(file format.File, offers export.Offers, printJSON func() error, blocks func() []document.Block) input {
	source := export.Source{Reading: file.Reading, Offers: offers, Summary: export.Showing(blocks)}
	return input{Source: source, notices: file.Notices, printJSON: printJSON}
}

// readInput reads the regex, or else a file, a listed session or a lesson.
func (a *app) readInput(name string, f showFlags) (in input, err error) {
	alphabet, err := setup.ParseAlphabet(f.alphabet)
	if err != nil {
		return in, err
	}
	if name == "" {
		language, err := setup.Source{Regex: f.regex, Syntax: f.syntax}.Load(alphabet, nil)
		if err != nil {
			return in, err
		}
		file := format.File{DFA: language.DFA, Reading: "a regular expression", Notices: language.Notices}
		in, err = a.automatonInput(file, alphabet)
		in.name = f.regex
		return in, err
	}
	path, found := setup.Find(a.Store, name)
	if !found {
		return a.lessonInput(name, f)
	}
	in, err = a.fileInput(path, alphabet, f)
	in.name, in.path = name, path
	if name == "-" {
		in.name = setup.Stem(name)
	}
	return in, err
}

// read reads a file of any kind, unless Ctrl-C comes first.
func (a *app) read(path string) (setup.Content, error) {
	return dialogue.Await(a.Console, func() (setup.Content, error) { return setup.Read(path, os.Stdin) })
}

func (a *app) fileInput(path string, alphabet *automata.Alphabet, f showFlags) (input, error) {
	c, err := a.read(path)
	if err != nil {
		return input{}, err
	}
	switch kind := c.Kind(f.style); kind {
	case setup.Session:
		return a.sessionInput(c.Log, f), nil
	case setup.Grammar:
		return a.grammarInput(path, c.Text, f)
	case setup.Treebank:
		return a.treebankInput(path, c.Text, f)
	case setup.Structures:
		return a.structuresInput(path, c.Text, f)
	case setup.WordList, setup.Sample:
		if format.NamesSentences(c.Text) {
			return a.sentencesInput(path, c.Text)
		}
		if kind == setup.WordList {
			return a.wordsInput(path, c.Text, alphabet)
		}
	}
	file, err := format.Parse(path, c.Text, alphabet)
	switch {
	case err != nil:
		return input{}, err
	case file.DFA != nil:
		return a.automatonInput(file, alphabet)
	}
	return a.sampleInput(file), nil
}

type shownAutomatonLine struct {
	Kind   string        `json:"kind"`
	DFA    *automata.DFA `json:"dfa"`
	States int           `json:"states"`
}

func (a *app) automatonInput(file format.File, alphabet *automata.Alphabet) (input, error) {
	d := file.DFA
	if d.IsMealy() {
		return a.mealyInput(file, alphabet)
	}
	if alphabet != nil {
		wider, err := alphabet.Union(d.Alphabet)
		if err != nil {
			return input{}, err
		}
		d = d.Over(wider).Minimal()
	}
	line := shownAutomatonLine{"automaton", d, d.Len()}
	return inputOf(file, export.AutomatonOffers(d), printing(a, line), func() []document.Block {
		size := narrate.Say("Its minimal automaton has {}, over {}.",
			narrate.Counted(d.Len(), "state"), symbols(d.Alphabet))
		blocks := []document.Block{document.Paragraph(size), document.Diagram{Graph: diagram.FromDFA(d)}}
		if regex := a.Notation(d.Alphabet).Regex(d); regex != "" {
			blocks = append(blocks, document.Paragraph(narrate.Say("Regular expression: {}", narrate.Plain(regex))))
		}
		return blocks
	}), nil
}

// symbols lists an alphabet, or the start of a long one.
func symbols(alphabet *automata.Alphabet) draw.Span {
	const widest = 120
	if text := alphabet.String(); draw.Width(text) <= widest {
		return narrate.Plain(text)
	}
	return narrate.Plain(narrate.Count(alphabet.Len(), "symbol") + ", " + draw.Truncate(alphabet.String(), widest))
}

type shownSampleLine struct {
	Kind       string   `json:"kind"`
	Positive   int      `json:"positive"`
	Negative   int      `json:"negative"`
	Alphabet   []string `json:"alphabet"`
	Unlabelled int      `json:"unlabelled"`
	Repeated   int      `json:"repeated"`
}

func (a *app) sampleInput(file format.File) input {
	s := file.Sample
	line := shownSampleLine{
		"sample", len(s.Positive), len(s.Negative), s.Alphabet.Symbols(), file.Unlabelled, file.Repeated,
	}
	file.Notices = a.sampleNotices(file)
	return inputOf(file, export.SampleOffers(s), printing(a, line), func() []document.Block {
		return []document.Block{summary(sampleSize(s), file), board.Examples(a.Notation(s.Alphabet), s)}
	})
}

// sampleNotices adds how the file was read where the output itself will not say so.
func (a *app) sampleNotices(file format.File) []string {
	if a.JSON {
		return append(file.Notices, file.ReadAs())
	}
	return file.Notices
}

// summary says what a file of words holds, and what was left out of it.
func summary(size string, file format.File) document.Block {
	line := narrate.Say("It has {}, over {}.", narrate.Plain(size), symbols(file.Sample.Alphabet))
	if file.Repeated > 0 {
		line = narrate.Then(line, narrate.Say("Left out as repeats: {}.", narrate.Counted(file.Repeated, "word")))
	}
	if file.Unlabelled > 0 {
		line = narrate.Then(line, narrate.Say("Left out for want of a label: {}.",
			narrate.Counted(file.Unlabelled, "word")))
	}
	return document.Paragraph(line)
}

type shownWordsLine struct {
	Kind     string   `json:"kind"`
	Words    int      `json:"words"`
	Alphabet []string `json:"alphabet"`
}

func (a *app) wordsInput(path, text string, alphabet *automata.Alphabet) (input, error) {
	file, err := format.ParseWords(path, text, true, alphabet)
	if err != nil {
		return input{}, err
	}
	const use = "its words have no labels; `pupil learn` takes such a list with --positive or --negative"
	s := file.Sample
	file.Notices = a.sampleNotices(file)
	line := shownWordsLine{"words", s.Len(), s.Alphabet.Symbols()}
	in := inputOf(file, nil, printing(a, line), func() []document.Block {
		words := board.Examples(a.Notation(s.Alphabet), s)[:1]
		words[0].Label.Text = "words"
		return []document.Block{
			summary(narrate.Count(s.Len(), "word"), file),
			words,
			document.Paragraph(narrate.Say("I" + use[1:] + ".")),
		}
	})
	in.whyNoOffers = "this is no sample to convert, as " + use
	return in, nil
}

type shownSentencesLine struct {
	Kind      string `json:"kind"`
	Sentences int    `json:"sentences"`
}

func (a *app) sentencesInput(path, text string) (input, error) {
	read, err := format.ParseSentences(path, text)
	if err != nil {
		return input{}, err
	}
	const use = "`pupil grammar learn --strings` takes it"
	a.Own += text
	file := format.File{Reading: "a file of " + narrate.Count(len(read.Sentences), "sentence"), Notices: read.Notices}
	line := shownSentencesLine{"sentences", len(read.Sentences)}
	in := inputOf(file, nil, printing(a, line), func() []document.Block {
		var lines []draw.Line
		for _, s := range read.Sentences {
			example := grammar.Example{Words: grammar.Sentence{s.Text}, Negative: s.Negative}
			lines = append(lines, draw.Text(example.String(), draw.Plain))
		}
		return []document.Block{document.Wrapped(lines...), document.Paragraph(narrate.Say(use + "."))}
	})
	in.whyNoOffers = "this is no sample to convert; " + use
	return in, nil
}
