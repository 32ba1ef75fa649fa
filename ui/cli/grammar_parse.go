package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"pupil/automata/format"
	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/parsing"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/kinds/parser"
	"pupil/ui/parseboard"
	"pupil/ui/shell"
)

// mostReadings bounds what --reading all prints of one sentence.
const mostReadings = 1000

type parseRun struct {
	*grammarRun
	file     string
	choice   parsing.Choice
	every    bool              // reading
	outcomes []parsing.Outcome // kept for -o
}

func (a *app) newParseRun(cmd *cobra.Command) *parseRun {
	return &parseRun{grammarRun: a.grammarRun(cmd, categorial.LearnGrammar, "the derivations, as .svg, .tex or .md,")}
}

func (a *app) grammarParse() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "parse GRAMMAR [SENTENCE...]",
		Short: "Parse sentences or structures with a grammar or an NLTK lexicon",
		Long: `Show the derivation of each sentence or structure, or why there is none. The
grammar has lines such as: loves -> (np\t)/np, np\t   or is a CCG lexicon for NLTK.

With no sentence, you type them on the screen, or they come from standard input.

Rules: > and < are always on. Add composition (>B <B), crossed (>Bx <Bx), raising
(>T <T), substitution (>S <Sx) or coordination, by name or by sign.

Brackets fix a grouping, and a star marks a sentence that should fail.

Exit codes: 0 all parse but the starred ones, 1 otherwise.`,
		Example: `  pupil grammar parse english.cg john loves mary
  pupil grammar parse lexicon.ccg the owl that ann feeds hoots
  pupil grammar parse lexicon.ccg --rules '>T,>B' --file test.txt
  pupil grammar parse english.cg 'john runs' 'ba(john,fa(loves,mary))' -o trees.svg`,
		Args: needs(1, math.MaxInt, "a grammar file, and then the sentences"),
	}
	r, flags := a.newParseRun(cmd), cmd.Flags()
	flags.StringVar(&r.file, "file", "", "parse each line of this `file`; - is standard input")
	flags.Func("rules", "application, all, or a `list` (default application, and all for NLTK)", r.setRules)
	flags.Func("reading", "show reading `N`, or all (default 1)", r.setReading)
	flags.BoolVar(
		&r.choice.Spurious,
		"spurious",
		false,
		"count every derivation as a reading, though many mean the same",
	)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return r.parse(args[0], args[1:]) }
	return cmd
}

func (r *parseRun) setRules(list string) error {
	rules, err := grammar.ParseRules(list)
	r.choice.Rules = rules.String()
	return err
}

func (r *parseRun) setReading(text string) error {
	r.every = text == "all"
	r.choice.Reading, _ = strconv.Atoi(text)
	if r.choice.Reading < 1 && !r.every {
		return errors.New("give a number from 1, or all")
	}
	return nil
}

// read returns the text of the command's file, once it is sure that -o spoils nothing.
func (r *parseRun) read(path string) (string, error) {
	if r.Output != "" {
		r.Plain = true
		if _, err := r.offers(grammar.Style{}).Choose(r.Output, export.DerivationPart); err != nil {
			return "", err
		}
		if err := export.Protect(r.Output, path, r.file, r.Session); err != nil {
			return "", err
		}
	}
	return r.readText(path)
}

func (r *parseRun) offers(style grammar.Style) export.Offers {
	source := export.Source{ASCII: r.ASCII}
	source.AddDerivations(func(context.Context) (export.Gallery, error) {
		return parseboard.GalleryOf(style, len(r.outcomes), func(i int) parsing.Outcome { return r.outcomes[i] }), nil
	})
	return source.Offers
}

func (r *parseRun) parse(path string, sentences []string) error {
	r.Plain = r.Plain || r.every
	if r.every && (r.Explain || r.Session != "") {
		return errors.New("--reading all goes with neither --explain nor --session; give a reading's number")
	}
	text, err := r.read(path)
	if len(sentences) == 0 && r.file == "" && !r.OnScreen() {
		r.file = "-"
	}
	if path == "-" && r.file == "-" {
		return errors.New("the grammar and the sentences cannot both come from standard input; " +
			"give the sentences after it, or with --file")
	}
	if err != nil {
		return err
	}
	g, err := categorial.ReadGrammar(path, text, r.style)
	if err != nil {
		return err
	}
	phrases, err := readPhrases(sentences, r.file, g)
	if err != nil {
		return err
	}
	s := parsing.ForGrammar(g)
	s.Choice = r.choice
	answers := parsing.NewParser(s)
	answer := func(i int) parsing.Outcome { return answers.Answer(phrases[i], r.choice) }
	if !r.NeedsSteps() {
		return r.print(s, len(phrases), answer)
	}
	s.Lines = categorial.Texts(phrases)
	log := parsing.New(r.Title, s)
	return r.start(log, len(phrases), answer, func(h *shell.Host) shell.Screen { return parser.NewLive(h, log) })
}

// print prints so many outcomes with nobody watching, and nothing logged.
func (r *parseRun) print(s *parsing.Setup, total int, outcome func(i int) parsing.Outcome) error {
	p := parser.NewPrinter(r.Console, s)
	for i := range total {
		if r.Context.Err() != nil || r.Unwritten != nil {
			return dialogue.ExitStopped
		}
		shown := []parsing.Outcome{outcome(i)}
		first := shown[0]
		for n := 2; r.every && n <= min(first.Readings.N, mostReadings); n++ {
			shown = append(shown, first.At(n))
		}
		for _, o := range shown {
			p.Outcome(o)
			r.keep(o)
		}
		if r.every && first.Readings.N > mostReadings {
			r.Notice(fmt.Sprintf("Those are the first %d; --reading N shows any other.", mostReadings))
		}
	}
	return cmp.Or(r.writeDerivations(s), p.Status)
}

func (r *parseRun) keep(o parsing.Outcome) {
	if r.Output != "" && o.Refused == nil {
		r.outcomes = append(r.outcomes, o)
	}
}

func (r *parseRun) writeDerivations(s *parsing.Setup) error {
	if r.Output == "" {
		return nil
	}
	return r.offers(s.Style()).Save(r.Context, r.Output, export.DerivationPart)
}

// start runs a new session, on the screen or in lines. Its outcomes are those of -o.
func (r *parseRun) start(log *sessions.Log, total int, outcome func(i int) parsing.Outcome,
	screen func(*shell.Host) shell.Screen) error {
	if err := r.Keep(log); err != nil {
		return err
	}
	defer log.Close()
	if r.OnScreen() {
		return r.Show(screen)
	}
	status := parser.Lines(r.Console, log, r.Explain)
	for i := 0; i < total && r.Output != ""; i++ {
		r.keep(outcome(i))
	}
	return cmp.Or(r.writeDerivations(parsing.SetupOf(log)), status)
}

// readPhrases takes bare words as one sentence, and otherwise each argument as one.
// An unknown word in an argument is a slip, and in a file it gets a verdict.
func readPhrases(args []string, file string, g *grammar.Grammar) (phrases []categorial.Phrase, err error) {
	if len(args) > 0 && !slices.ContainsFunc(args, func(arg string) bool { return strings.ContainsAny(arg, " (") }) {
		args = []string{strings.Join(args, " ")}
	}
	reader := categorial.ReadPhrase
	read := func(name string, number int, text string) error {
		phrase, err := reader(name, text, g)
		if fault, ok := errors.AsType[*grammar.Error](err); ok {
			fault.Line = number
		}
		phrases = append(phrases, phrase)
		return err
	}
	for i, arg := range args {
		if err := read("sentence", i+1, norm.NFC.String(arg)); err != nil {
			return nil, err
		}
	}
	if file == "" {
		return phrases, nil
	}
	reader = categorial.ReadAnyPhrase
	text, err := format.ReadText(file, os.Stdin)
	for i, line := range strings.Split(text, "\n") {
		bare := strings.TrimSpace(line)
		if err == nil && bare != "" && bare[0] != '#' {
			err = read(file, i+1, line)
		}
	}
	if err == nil && len(phrases) == 0 {
		err = errors.New(file + ": there is no sentence to parse; give one after the grammar, or one a line here")
	}
	return phrases, err
}

func (a *app) grammarBrowse() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "browse TREEBANK [WHICH]",
		Short: "Step through the derivations of a CCG treebank",
		Long: `Go through the derivations of a treebank: the Prolog of C&C and EasyCCG, or
CCGbank's AUTO. WHICH picks one by its number, its ID, a rule's sign or some of its
words. Without it and without a screen, all are printed.`,
		Example: `  pupil grammar browse fracas.pl
  pupil grammar browse wsj_0001.auto 2 --explain
  pupil grammar browse fracas.pl '>B' -o tree.tex`,
		Args: needs(1, 2, "a treebank, and perhaps which of its derivations"),
	}
	r := a.newParseRun(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return r.browse(args[0], args[1:]) }
	return cmd
}

func (r *parseRun) browse(path string, which []string) error {
	text, err := r.read(path)
	if err != nil {
		return err
	}
	read, err := treebank.Read(path, text)
	if err != nil {
		return cmp.Or(grammar.RefuseForeign(path, text), err)
	}
	bank := parser.Bank{
		Treebank: read,
		Name:     r.Title,
		Style:    grammar.Style{Notation: r.style.Notation}.Or(read.Style()),
	}
	first, total := 0, len(bank.Trees)
	if len(which) > 0 {
		if first, err = bank.Find(which[0], 0); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		total = 1
	}
	log := bank.Session(first)
	outcome := func(i int) parsing.Outcome { return parsing.Given(bank.Trees[first+i].Derivation) }
	switch {
	case !r.NeedsSteps():
		return r.print(parsing.SetupOf(log), total, outcome)
	case total > 1 && !r.OnScreen():
		return errors.New("--explain and --session are for one derivation; say which, as in: " + path + " 1")
	}
	return r.start(log, 1, outcome, func(h *shell.Host) shell.Screen { return parser.Browse(h, bank, first, log) })
}
