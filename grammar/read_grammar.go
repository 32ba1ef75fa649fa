package grammar

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const entryExample = `loves -> (np\t)/np`

var arrows = [...]string{"->", "→", "↦", "=>"}

// arrowAt returns the offset of the first arrow in text, or -1.
func arrowAt(text string) int {
	first := -1
	for _, arrow := range arrows {
		if at := strings.Index(text, arrow); at >= 0 && (first < 0 || at < first) {
			first = at
		}
	}
	return first
}

// ReadStyle returns the style of a text: what chosen sets, otherwise what the
// comments "# notation: steedman" and "# sentence-type: S" say, otherwise the defaults.
func ReadStyle(file, text string, chosen Style) (Style, error) {
	if err := chosen.Check(); err != nil {
		return Style{}, err
	}
	var stated Style
	for s := range allLines(file, text) {
		if !s.skip('#') {
			continue
		}
		line, err := s.directive()
		if err != nil {
			return Style{}, err
		}
		if stated.Or(line) != line.Or(stated) {
			return Style{}, s.errorf(0, "this contradicts an earlier line: keep only one of them")
		}
		stated = stated.Or(line)
	}
	return chosen.Or(stated).WithDefaults(), nil
}

// setting reads the rest of a comment as "key: value". The key is "" for an ordinary comment.
func (s *scanner) setting() (key, value string) {
	key = s.take(func(r rune) bool { return r != ':' && r != '=' })
	if !s.skip(':') && !s.skip('=') || s.done() {
		return "", ""
	}
	words := strings.FieldsFunc(key, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.ToLower(strings.Join(words, "-")), s.text[s.at:]
}

// directive reads a comment, and returns the zero Style for an ordinary one.
func (s *scanner) directive() (style Style, err error) {
	key, value := s.setting()
	switch key {
	case "notation":
		style.Notation, err = ParseNotation(value)
	case "sentence-type":
		style.Sentence = value
		err = style.Check()
	}
	if err != nil {
		return style, s.errorf(s.at, "%v", err)
	}
	return style, nil
}

// ReadGrammar reads lines such as `loves -> (np\t)/np, np\t`, in the style that
// [ReadStyle] finds, or a lexicon in NLTK's format. It refuses a grammar in which no type ends in the sentence
// type, as that is how a file in the other notation looks.
func ReadGrammar(file, text string, chosen Style) (*Grammar, error) {
	g, err := readGrammar(file, text, chosen, nil)
	if err == nil && !g.calculus.NLTK && g.schematic() != nil {
		g, err = readGrammar(file, text, chosen, g.schematic())
	}
	if err != nil {
		return nil, cmp.Or(RefuseForeign(file, text), err)
	}
	return g, nil
}

func readGrammar(file, text string, chosen Style, variables []string) (*Grammar, error) {
	style, err := ReadStyle(file, text, chosen)
	if err != nil {
		return nil, err
	}
	if opensAsNLTK(text) {
		return readNLTK(file, text, chosen)
	}
	d := draft{Calculus: Calculus{Rules: Application, Variables: variables}}
	d.read(text)
	r := typeReader{notation: style.Notation, named: map[string]Type{}, primitive: d.primitive}
	var first scanner
	err = readLines(file, text, entryExample, func(s *scanner) error {
		if first.line == 0 {
			first = *s
		}
		r.scanner = s
		if s.peek() == '@' && arrowAt(s.text) < 0 {
			return r.definition()
		}
		return r.entry(&d)
	})
	if err != nil {
		return nil, err
	}
	g := d.grammar(style)
	if !g.endsInSentence() {
		return nil, first.errorf(first.at,
			"no type ends in the sentence type %s when read in %s notation: "+
				"set --sentence-type and --notation to match the file", style.Sentence, style.Notation)
	}
	return g, nil
}

func (g *Grammar) endsInSentence() bool {
	ends := make([]bool, len(g.shapes))
	p := g.NewParser(Application)
	for id, s := range g.shapes {
		ends[id] = p.isSentence(typeID(id)) || s.kind != Primitive && ends[s.result]
	}
	return slices.ContainsFunc(g.entries, func(e Entry) bool {
		return slices.ContainsFunc(g.lexicon[e.Word].set, func(id typeID) bool { return ends[id] })
	})
}

// ReadType reads a text that is one type.
func ReadType(file, text string, n Notation) (Type, error) {
	return readOne(file, text, `(np\t)/np`, func(s *scanner) (Type, error) {
		t, err := typeReader{scanner: s, notation: n, primitive: (&draft{}).primitive}.chain(0)
		if err != nil {
			return Type{}, err
		}
		return t, s.finish("a slash")
	})
}

type typeReader struct {
	*scanner
	notation Notation
	named    map[string]Type
	// primitive reads a name, in the file's own way.
	primitive func(*scanner) (Type, error)
	modes     bool // a slash may have marks after it
}

// featureList is the rest of the features of NP[sg, nom], from the first comma on.
var featureList = regexp.MustCompile(`^(,\s*[^\s,\[\]/\\()]+)+\]`)

func (d *draft) primitive(s *scanner) (Type, error) {
	name := s.take(inPrimitive)
	if strings.Count(name, "[") > strings.Count(name, "]") {
		rest := featureList.FindString(s.text[s.at:])
		name += strings.Join(strings.Fields(rest), "")
		s.at += len(rest)
	}
	switch {
	case name == "":
		return Type{}, s.expected("a type")
	case slices.Contains(d.Variables, name):
		return Variable(name), nil
	}
	return Atom(name), nil
}

func inPrimitive(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("_'′[]:.-+*=$", r)
}

func (r typeReader) definition() error {
	start := r.at
	r.at++
	name := r.take(unicode.IsDigit)
	if name == "" || !r.skip('=') {
		return r.expected("a definition such as @1 = A/B")
	}
	if _, defined := r.named[name]; defined {
		return r.errorf(start, "@%s is defined twice: give this type another number", name)
	}
	t, err := r.chain(0)
	if err != nil {
		return err
	}
	r.named[name] = t
	return r.finish("a slash")
}

func (r typeReader) entry(d *draft) error {
	word, err := r.entryWord()
	if err != nil {
		return err
	}
	for {
		t, err := r.chain(0)
		if err != nil {
			return err
		}
		meaning, err := r.meaning()
		if err != nil {
			return err
		}
		d.add(word, t, meaning)
		if !r.skip(',') || r.ended() {
			return r.finish("a slash, or a comma before the next type,")
		}
	}
}

// entryWord reads a word, bare or quoted, and the arrow after it.
func (r typeReader) entryWord() (string, error) {
	start, rest := r.at, r.text[r.at:]
	var word string
	if quoted, err := strconv.QuotedPrefix(rest); err == nil && rest[0] == '"' && arrowAt(rest[len(quoted):]) >= 0 {
		word, _ = strconv.Unquote(quoted) // QuotedPrefix has vouched for it
		r.at += len(quoted)
	} else if at := arrowAt(rest); at >= 0 {
		word = strings.TrimSpace(rest[:at])
		r.at += at
	} else {
		return "", r.errorf(start, "this line has no arrow: write a word and its types, such as %s", entryExample)
	}
	if word == "" || strings.ContainsFunc(word, unicode.IsSpace) || CheckPrintable(word) != nil {
		return "", r.errorf(start, "one word must stand before the arrow, such as %s", entryExample)
	}
	r.peek()
	for _, arrow := range arrows {
		if strings.HasPrefix(r.text[r.at:], arrow) {
			r.at += len(arrow)
			return word, nil
		}
	}
	return "", r.expected("->")
}

// chain reads operands joined by slashes.
func (r typeReader) chain(depth int) (Type, error) {
	var operands []Type
	var slashes []Kind
	var modes []Mode
	for {
		t, err := r.operand(depth + len(slashes))
		if err != nil {
			return Type{}, err
		}
		operands = append(operands, t)
		kind := Forward
		if r.skip('\\') {
			kind = Backward
		} else if !r.skip('/') {
			return r.group(operands, slashes, modes), nil
		}
		if r.notation != Steedman && len(slashes) > 0 && slashes[0] != kind {
			a, b := slashes[0].Slash(), kind.Slash()
			return Type{}, r.errorf(r.at-1,
				"A%sB%sC is ambiguous in lambek notation: "+
					"write (A%[1]sB)%[2]sC or A%[1]s(B%[2]sC), or use --notation steedman", a, b)
		}
		slashes, modes = append(slashes, kind), append(modes, r.mode())
	}
}

// mode reads the marks after a slash.
func (r typeReader) mode() (mode Mode) {
	for r.modes && strings.ContainsRune(modeMarks, r.peek()) {
		mode |= 1 << strings.IndexRune(modeMarks, r.peek())
		r.at++
	}
	return mode
}

// group brackets a chain so that its innermost result is the first operand or,
// for Lambek's backslashes, the last.
func (r typeReader) group(operands []Type, slashes []Kind, modes []Mode) Type {
	if r.notation != Steedman && slices.Contains(slashes, Backward) {
		slices.Reverse(operands)
	}
	t := operands[0]
	for i, kind := range slashes {
		t = modalFunctor(kind, modes[i], t, operands[i+1])
	}
	return t
}

func (r typeReader) operand(depth int) (Type, error) {
	if depth > MaxDepth {
		return Type{}, r.tooDeep()
	}
	r.peek()
	start := r.at
	switch {
	case r.skip('('):
		t, err := r.chain(depth + 1)
		if err != nil {
			return Type{}, err
		}
		return t, r.shut(start)
	case r.skip('@'):
		name := r.take(unicode.IsDigit)
		t, defined := r.named[name]
		if !defined {
			return Type{}, r.errorf(start, "@%s is not defined: put a line such as @%[1]s = A/B before this one", name)
		}
		return t, nil
	}
	return r.primitive(r.scanner)
}
