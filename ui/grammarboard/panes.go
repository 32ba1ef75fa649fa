package grammarboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

const (
	structurePane = iota
	lexiconPane
	workPane
	whyPane
)

// Draw draws the panes on the whole canvas: four of them from 70 by 12 cells
// on, a fifth with the sample where it is wide, and otherwise the one in focus.
// On a small screen, a note that would not show whole gets the canvas to itself.
func (b *Board) Draw(c draw.Canvas) {
	const leastW, leastH = 70, 12
	const usualW, usualH = 80, 19 // what 80x24 leaves for the panes
	area, cramped := draw.Rect{W: c.W, H: c.H}, c.W < leastW || c.H < leastH
	at, front := b.layOut(c.W, c.H), ""
	if note := b.Note; note != "" && b.Trial == nil && (c.W < usualW || c.H < usualH) {
		cramped = cramped || len(draw.Text(note, draw.Plain).Wrap(at.why.W-4)) > at.why.H-2
		if cramped {
			front = note
		}
	}
	b.bringToFront(front)
	if b.Pick != nil {
		b.Deck.Focus = lexiconPane
	}
	panels := b.upperPanels(b.Deck.Place(structurePane, at.structure, area, cramped).Inside())
	places := []draw.Rect{at.structure, at.lexicon, at.work, at.why}
	if at.work.H == 0 && !cramped {
		panels, places = append(panels, b.whyPanel()), slices.Delete(places, workPane, whyPane)
	} else {
		panels = append(panels, b.workPanel(at.sample.W > 0), b.whyPanel())
	}
	if at.sample.W > 0 {
		panels, places = append(panels, b.samplePanel()), append(places, at.sample)
	}
	b.Deck.Draw(c, area, cramped, panels.Panes(places...)...)
}

// upperPanels returns the structure, laid out for its room, and the lexicon; or what stands in for them.
func (b *Board) upperPanels(room draw.Rect) document.Panels {
	if b.Setup.Task == categorial.UnifyTypes {
		return document.Panels{b.typesPanel(), b.substitutionPanel()}
	}
	proposal, _ := b.proposal()
	_, unifying := b.began()
	switch {
	case b.Trial != nil:
	case proposal != nil:
		return document.Panels{b.listedPanel(), b.lexiconPanel()}
	case unifying && b.board != nil && b.board.Structures() == 0:
		return document.Panels{b.typesPanel(), b.lexiconPanel()}
	}
	return document.Panels{b.structurePanel(room), b.lexiconPanel()}
}

// bringToFront gives a new note the focus, and gives it back once there is none.
func (b *Board) bringToFront(note string) {
	switch {
	case note == b.fronted:
	case note != "" && b.fronted == "":
		b.Deck.Focus, b.behind = whyPane, b.Deck.Focus
	case note != "":
		b.Deck.Focus = whyPane
	case b.Deck.Focus == whyPane:
		b.Deck.Focus = b.behind
	}
	b.fronted = note
}

// ListPanel has so many lines, and keeps one in view.
func ListPanel(title string, total, follow int, line func(i int) draw.Line) document.Panel {
	item := func(i int) document.Item { return document.Item{Text: line(i)} }
	return document.Titled(title, document.List{Len: total, Item: item, Follow: follow, Typed: true})
}

// Pointed starts a line with a pointer if it is the present one.
func Pointed(present bool, line draw.Line) draw.Line {
	if present {
		return append(draw.Text("▸ ", draw.Lit), line...)
	}
	return append(draw.Text("  ", draw.Plain), line...)
}

// Numbered starts the line of the item with an index.
func Numbered(i int) draw.Line { return draw.Text(fmt.Sprint(i+1, " "), draw.Faint) }

// unbroken cuts a type short that is too long for a line, rather than wrap it.
func unbroken(text draw.Line) document.Block {
	return document.Fitted(func(width, _ int) []document.Block {
		const punctuation = 1
		fitted := slices.Clone(text)
		for i, span := range fitted {
			if span.Style == draw.Strong && !strings.Contains(span.Text, " ") {
				fitted[i].Text = draw.Truncate(span.Text, width-punctuation)
			}
		}
		return []document.Block{document.Paragraph(fitted)}
	})
}

// WhyPanel has the reason for a step, below the note on it if there is one.
func WhyPanel(note string, reason document.Block) document.Panel {
	if note == "" {
		return document.Titled("Why", reason)
	}
	return document.Titled("Note", document.Note(note), document.Paragraph{}, reason)
}

func (b *Board) whyPanel() document.Panel {
	panel := WhyPanel(b.Note, unbroken(b.Reason()))
	if b.Trial != nil {
		_, reason := b.tellParsed(*b.Trial)
		panel = WhyPanel("", unbroken(reason))
	}
	if _, inUnification := b.began(); inUnification && len(b.choices) > 0 {
		return panel.Footed(narrate.Count(len(b.choices), "choice") + " in force")
	}
	return panel
}

// workPanel opens up what the step is part of. It may show the sample, unless that has a pane already.
func (b *Board) workPanel(sampleShown bool) document.Panel {
	if b.Trial != nil {
		return b.parsePanel(*b.Trial)
	}
	if began, ok := b.began(); ok {
		return b.unificationPanel(began)
	}
	switch b.Event().(type) {
	case categorial.Posed, categorial.Concluded:
		if b.round.AsksCover() {
			return b.edgesPanel()
		}
	case grammar.Rooted, grammar.Grew, grammar.Assigned:
		return b.rulesPanel()
	}
	if b.teaches() {
		return b.teachingPanel(sampleShown)
	}
	switch e := b.Event().(type) {
	case categorial.Parsed:
		return b.parsePanel(e)
	case categorial.Generated:
		return b.listingPanel(e)
	case categorial.Played:
		return languagePanel(e.Language)
	case categorial.Concluded:
		// A guess that stays has no new sentence, and the news is how long it has stayed.
		stays := !b.round.Guesses[len(b.round.Guesses)-1].Changed
		if len(e.Language.Sentences) > 0 && (sampleShown || !stays || b.round.Move != nil && b.round.Move.Merge) {
			return languagePanel(e.Language)
		}
	case categorial.Posed, categorial.Corrected, categorial.Skipped, categorial.Merging, grammar.Given, grammar.Named:
	default:
		return b.searchPanel()
	}
	if b.learns() && !sampleShown && (b.round.Size() > 0 || b.Setup.Grammar == "") {
		return b.samplePanel()
	}
	return b.applicationRules()
}

func (b *Board) functor(kind grammar.Kind, argument string) string {
	return b.Format(grammar.Functor(kind, grammar.Atom("R"), grammar.Atom(argument)))
}

func (b *Board) applicationRules() document.Panel {
	return document.Titled("The two rules", document.Typed(0,
		say("forward   >   {}  X   gives R", strong(b.functor(grammar.Forward, "X"))),
		say("backward  <   X  {}   gives R", strong(b.functor(grammar.Backward, "X"))),
	))
}

func (b *Board) rulesPanel() document.Panel {
	present := 0
	switch e := b.Event().(type) {
	case grammar.Grew:
		present = int(e.Functor.Kind())
	case grammar.Assigned:
		present = 3
	}
	rules := []draw.Line{
		say("the root   gets {}", strong(b.style.Sentence)),
		grammar.Forward:  say("fa  >      R splits into  {}", strong(b.functor(grammar.Forward, "X")+"  X")),
		grammar.Backward: say("ba  <      R splits into  {}", strong("X  "+b.functor(grammar.Backward, "X"))),
		say("a word     keeps its type"),
	}
	for i := range rules {
		rules[i] = Pointed(i == present, rules[i])
	}
	rules = append(rules, nil, draw.Text("  X is a fresh variable each time.", draw.Faint))
	return document.Titled("General form", document.Typed(0, rules...))
}

func (b *Board) choice(event grammar.Event) draw.Line {
	if e, ok := event.(search.Chose); ok {
		return say("{}: {} with {} ", strong(cmp.Or(e.Word, "two words")), b.brief(e.A),
			b.brief(e.B)).Add(fmt.Sprintf("(of %d)", e.Options), draw.Faint)
	}
	return draw.Text(event.(search.Analysed).Structure.String(), draw.Strong)
}

func (b *Board) searchPanel() document.Panel {
	if len(b.choices) == 0 {
		return document.Titled("Choices in force", document.Faint("None: all so far follows for certain."))
	}
	last := len(b.choices) - 1
	return ListPanel("Choices in force", len(b.choices), last, func(i int) draw.Line {
		return Pointed(i == last, append(Numbered(i), b.choice(b.choices[i])...))
	})
}

// samplePanel lists the sample and, beside each line, what became of the guess when it came.
func (b *Board) samplePanel() document.Panel {
	if b.teaches() {
		return b.saidPanel()
	}
	state, present := b.round.State, b.presentExample()
	guesses, follow := state.Guesses, present
	if !IsResult(b.Event()) && len(guesses) > 0 && b.round.Move != nil && b.round.Move.Searches() {
		guesses = guesses[:len(guesses)-1]
	}
	if present < 0 && b.round.Move != nil {
		follow = state.Size() - 1
	}
	panel := ListPanel("Sample", state.Size(), follow, func(i int) draw.Line {
		line := Numbered(i)
		if at := slices.IndexFunc(guesses, func(g categorial.Guess) bool { return g.Size == i+1 }); at >= 0 &&
			len(guesses) > 1 {
			line = append(line, guessMark(guesses[at])...)
		} else if len(guesses) > 1 {
			line = line.Add("  ", draw.Plain)
		}
		if len(state.Sample.Examples) > 0 {
			return Pointed(i == present, line.Add(state.Sample.Examples[i].String(), draw.Plain))
		}
		return Pointed(i == present, line.Add(state.Structures[i].String(), draw.Plain))
	})
	if len(guesses) > 1 {
		return panel.Footed("◆ new guess  = same")
	}
	return panel
}

// edgesPanel lists the hypergraph of a reduction, with the cover once it is found.
func (b *Board) edgesPanel() document.Panel {
	edges := b.Setup.Lines
	end, _ := b.Event().(categorial.Concluded)
	return ListPanel("Edges", len(edges), 0, func(i int) (line draw.Line) {
		for vertex := range strings.FieldsSeq(edges[i]) {
			if slices.Contains(end.Cover, vertex) {
				line = line.Add("["+vertex+"]", draw.Yes)
			} else {
				line = line.Add(" "+vertex+" ", draw.Plain)
			}
		}
		return line
	})
}

func guessMark(g categorial.Guess) draw.Line {
	switch {
	case g.Answer == search.No:
		return draw.Text("✗ ", draw.No)
	case g.Answer == search.Unknown:
		return draw.Text("? ", draw.Warn)
	case g.Changed:
		return draw.Text("◆ ", draw.Fresh)
	}
	return draw.Text("= ", draw.Yes)
}

// languagePanel puts the lost and the new sentences first.
func languagePanel(language categorial.Shortest) document.Panel {
	var lines []draw.Line
	for _, s := range language.Lost {
		lines = append(lines, draw.Text("- "+s.String(), draw.No))
	}
	isNew := map[string]bool{}
	for _, s := range language.New {
		isNew[s.String()], lines = true, append(lines, draw.Text("+ "+s.String(), draw.Fresh))
	}
	for _, s := range language.Sentences {
		if !isNew[s.String()] {
			lines = append(lines, draw.Text("  "+s.String(), draw.Plain))
		}
	}
	footer := "the shortest"
	switch {
	case len(lines) == 0:
		lines, footer = []draw.Line{draw.Text("Too many types, or words, to list.", draw.Faint)}, ""
	case language.Complete:
		footer = fmt.Sprint("all ", len(language.Sentences))
	}
	if len(language.Lost) > 0 {
		footer = fmt.Sprintf("- marks %d lost", len(language.Lost))
	}
	if len(language.New) > 0 {
		footer += fmt.Sprintf(", + marks %d new", len(language.New))
	}
	return document.Titled("Sentences that it generates", document.Typed(0, lines...)).Footed(footer)
}

func (b *Board) listingPanel(e categorial.Generated) document.Panel {
	members := e.Listing.Structures
	return ListPanel("Language", min(e.Index+1, len(members)), e.Index, func(i int) draw.Line {
		return Pointed(i == e.Index, draw.Text(Member(b.Setup, members[i]), draw.Plain))
	})
}

// Member writes a member of the language that a session lists.
func Member(setup *categorial.Setup, s *grammar.Structure) string {
	if setup.Strings {
		return s.Sentence().String()
	}
	return s.String()
}
