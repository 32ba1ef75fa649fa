package regular

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"pupil/automata"
	"pupil/sessions"
)

// A Rule gives all words of a language one label.
type Rule struct {
	Like  string        // the expression, as the person gave it
	Words *automata.DFA // over the session's alphabet
	In    bool

	action int // that first stated it
}

// PrefixRule returns the rule that no word which starts with w is in.
func PrefixRule(alphabet *automata.Alphabet, w automata.Word) Rule {
	d := automata.NewDFA(alphabet, len(w)+2)
	found, sink := automata.State(len(w)), automata.State(len(w)+1)
	for i := range d.Next {
		d.Next[i] = sink
	}
	for q, a := range w {
		d.Moves(automata.State(q))[a] = automata.State(q + 1)
	}
	for a := range d.Moves(found) {
		d.Moves(found)[a] = found
	}
	d.Accepting[found] = true
	like := "Σ*"
	if len(w) > 0 && alphabet.Spaced() {
		like = " " + like
	}
	if len(w) > 0 {
		like = alphabet.Format(w) + like
	}
	return Rule{Like: like, Words: d.Minimal()}
}

// Except returns the rule without some words.
func (r Rule) Except(words []Fact) Rule {
	words = slices.Clone(words)
	for i := range words {
		words[i].In = false
	}
	r.Words, r.Like = Overrule(r.Words, words), r.Like+", with exceptions"
	return r
}

// breach returns the least word of the rule that d labels otherwise.
func (r Rule) breach(d *automata.DFA) (automata.Word, bool) {
	if !r.In {
		d = d.Clone()
		for q := range d.Accepting {
			d.Accepting[q] = !d.Accepting[q]
		}
	}
	wrong, _ := r.Words.Minus(d, math.MaxInt)
	least := wrong.Words(true, 1)
	if len(least) == 0 {
		return nil, false
	}
	return least[0], true
}

func (r Rule) sameWords(other Rule) bool { return alike(r.Words, other.Words) }

func ruleFor(rules []Rule, w automata.Word) *Rule {
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Words.Accepts(w) }); i >= 0 {
		return &rules[i]
	}
	return nil
}

// addRule takes in a record. One about the words of an earlier rule changes or withdraws that.
func (f *facts) addRule(r sessions.Record) (amends bool) {
	said := SaidIn(r)
	rule := Rule{Like: said.Like, Words: said.DFA, action: len(f.actions)}
	earlier := slices.IndexFunc(f.rules, rule.sameWords)
	switch {
	case earlier >= 0 && said.In == nil:
		f.rules = slices.Delete(f.rules, earlier, earlier+1)
	case earlier >= 0:
		f.rules[earlier].In = *said.In
	case said.In != nil:
		rule.In = *said.In
		f.rules = append(f.rules, rule)
	}
	return earlier >= 0
}

// rulesRead returns the rules that the run has come to.
func (r *reader) rulesRead() []Rule {
	read := len(r.rules)
	for read > 0 && r.rules[read-1].action >= r.Read() {
		read--
	}
	return r.rules[:read]
}

// enforceRules tells the learner a word on which h breaks a rule, and reports whether it did.
func (r *reader) enforceRules(h *automata.DFA) bool {
	return slices.ContainsFunc(r.rulesRead(), func(rule Rule) bool {
		w, broken := rule.breach(h)
		return broken && r.tell(&Fact{Word: w, In: rule.In})
	})
}

// Rules returns the rules in force.
func (t *Timeline) Rules() []Rule { return slices.Clone(t.facts.rules) }

// A ClashError refuses a rule that goes against facts in force.
type ClashError struct {
	Rule  Rule
	Facts []Fact
}

func (e *ClashError) Error() string {
	first := e.Facts[0]
	word := e.Rule.Words.Alphabet.Format(first.Word)
	others := ""
	if len(e.Facts) > 1 {
		others = fmt.Sprintf(", and with %d more", len(e.Facts)-1)
	}
	return fmt.Sprintf("the rule clashes with %s, which is %s%s; narrow the rule, or first say: amend %[1]s %[4]s",
		word, inOrOut(first.In), others, yOrN(!first.In))
}

func inOrOut(in bool) string { return map[bool]string{true: "in", false: "out"}[in] }
func yOrN(in bool) string    { return map[bool]string{true: "y", false: "n"}[in] }

// checkRules refuses a label that goes against a rule in force.
func (f *facts) checkRules(w automata.Word, in bool) error {
	if rule := ruleFor(f.rules, w); rule != nil && rule.In != in {
		return fmt.Errorf("your rule says that all words like %s are %s, and %s is one; "+
			"change or withdraw the rule first", rule.Like, inOrOut(rule.In), f.setup.Alphabet().Format(w))
	}
	return nil
}

// maxRuleStates is far above a rule that anybody types, and keeps the check of each proposal quick.
const maxRuleStates = 2000

// State states a rule, or changes the label of the one about the same words.
// If answers are against it, the error is a ClashError.
func (t *Timeline) State(rule Rule) error {
	switch {
	case t.Merges() || t.facts.tutor.Kind != Person:
		return errors.New("a rule is for a run in which you answer the questions about words")
	case rule.Words.Len() > maxRuleStates:
		return fmt.Errorf("the rule needs %d states, and the limit is %d", rule.Words.Len(), maxRuleStates)
	case len(rule.Words.Words(true, 1)) == 0:
		return fmt.Errorf("no word over %v is like %s", t.Alphabet(), rule.Like)
	}
	for _, other := range t.facts.rules {
		w, shared := Rule{Words: rule.Words}.breach(other.Words)
		if shared && other.In != rule.In && !rule.sameWords(other) {
			return t.facts.checkRules(w, rule.In)
		}
	}
	agrees := func(f Fact) bool { return f.In == rule.In || !rule.Words.Accepts(f.Word) }
	if clashes := slices.DeleteFunc(t.Facts(), agrees); len(clashes) > 0 {
		return &ClashError{rule, clashes}
	}
	t.say(sessions.Record{Kind: All, Action: &Said{Like: rule.Like, DFA: rule.Words, In: &rule.In}})
	return nil
}

// Withdraw takes back the rule about the same words as the one given.
func (t *Timeline) Withdraw(rule Rule) error {
	if !slices.ContainsFunc(t.facts.rules, rule.sameWords) {
		return fmt.Errorf("there is no rule about the words like %s", rule.Like)
	}
	t.say(sessions.Record{Kind: All, Action: &Said{Like: rule.Like, DFA: rule.Words}})
	return nil
}
