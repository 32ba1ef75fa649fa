package grammarboard

import (
	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/document"
	"pupil/ui/draw"
)

// applications returns those of a parse, parts before wholes.
func applications(p grammar.Parse) (bars []*grammar.Derivation) {
	for _, piece := range p.Pieces {
		bars = append(bars, piece.Bars()...)
	}
	return bars
}

func (b *Board) tellParsed(p categorial.Parsed) (caption, reason draw.Line) {
	switch {
	case p.Done == 0:
		return say("Parse {}: look up the words.", quoted(p.Phrase.String())),
			say("Each word takes one of its types from the lexicon. " +
				"In a finished grammar variables are constants: parsing compares types and never unifies them.")
	case p.IsVerdict():
		return ParseVerdict(b.style, p), b.parseGrounds(p)
	}
	d := applications(p.Parse)[p.Done-1]
	functor, side := d.Left.Type, "right"
	if d.Kind() == grammar.Backward {
		functor, side = d.Right.Type, "left"
	}
	gives := b.brief(d.Type)
	return say("{} and {} give {} for {}.", b.brief(d.Left.Type), b.brief(d.Right.Type), gives, phrase(d.Structure)),
		say("{} takes {} on its {}, finds it there, and gives {}.",
			b.brief(functor), b.brief(functor.Argument()), plain(side), gives)
}

// ParseVerdict says whether a phrase is a sentence, or else how far it gets.
func ParseVerdict(style grammar.Style, p categorial.Parsed) draw.Line {
	words, pieces := quoted(p.Phrase.String()), p.Parse.Pieces
	switch {
	case p.Readings.N > 1:
		return say("Yes: {} is a sentence, with {} readings.", words, strong(p.Readings.String()))
	case p.Parse.OK:
		return say("Yes: {} is a sentence.", words)
	case len(pieces) == 1:
		own := shortened(style.Notation.Format(pieces[0].Type))
		return say("No: {} has type {}, not {}.", words, own, strong(style.Sentence))
	}
	return say("No: {} stays in {}.", words, count(len(pieces), "piece"))
}

func (b *Board) parseGrounds(p categorial.Parsed) draw.Line {
	if p.Parse.OK {
		return say("The words combine, by {}, into the sentence type {}.",
			count(p.Applications, "application"), strong(b.style.Sentence))
	}
	return WhyPieces(p.Phrase, p.Parse.Pieces, func(first, second grammar.Type) draw.Line {
		return say("These are the fewest pieces that cover it. The neighbours {} and {} do not combine: "+
			"neither asks for the other's type on that side.", b.brief(first), b.brief(second))
	})
}

// WhyPieces explains the pieces of a parse that failed.
// For a sentence without brackets it asks unjoined about the types of the first two.
func WhyPieces(
	p categorial.Phrase, pieces []*grammar.Derivation, unjoined func(first, second grammar.Type) draw.Line,
) draw.Line {
	switch {
	case len(pieces) == 1:
		return say("It is one whole phrase, but no choice of types makes it a sentence.")
	case p.Structure != nil:
		return say("These are the largest parts of the structure that have a type. " +
			"In the applications above them, no type of the functor takes a type of the argument.")
	case !p.IsPlain():
		return say("These are the fewest pieces that cover it and keep to its brackets.")
	}
	return unjoined(pieces[0].Type, pieces[1].Type)
}

// parseTrees returns the pieces of a parse, without the types that are still to come.
func parseTrees(p categorial.Parsed) (trees []tree, title string) {
	done, marks := 0, map[*grammar.Derivation]mark{}
	var reveal func(d *grammar.Derivation) *grammar.Derivation
	reveal = func(d *grammar.Derivation) *grammar.Derivation {
		if d.Left == nil {
			return d
		}
		shown := &grammar.Derivation{Structure: d.Structure, Left: reveal(d.Left), Right: reveal(d.Right)}
		done++
		if done <= p.Done {
			shown.Type = d.Type
		}
		if done == p.Done {
			marks[shown] = subject | changed
		}
		return shown
	}
	for _, piece := range p.Parse.Pieces {
		trees = append(trees, tree{root: reveal(piece), marks: marks})
	}
	if p.IsVerdict() && !p.Parse.OK {
		return trees, "How far the parse gets"
	}
	return trees, "Derivation"
}

func (b *Board) parsePanel(p categorial.Parsed) document.Panel {
	done := applications(p.Parse)[:min(p.Done, p.Applications)]
	if len(done) == 0 {
		return b.applicationRules()
	}
	return ListPanel("Applications", len(done), len(done)-1, func(i int) draw.Line {
		d := done[i]
		line := say("{}  {}  gives {}", b.brief(d.Left.Type), b.brief(d.Right.Type), b.brief(d.Type))
		return Pointed(i == p.Done-1, line)
	})
}
