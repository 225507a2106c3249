// Package speech words phrases in a player's language, and reads the amounts that they type.
package speech

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Speaker speaks English to anybody at its zero value.
type Speaker struct{ reader phrase.Reader }

// In speaks the language that a tag such as fr or zh-Hant names, or a locale such as zh_TW.UTF-8.
func In(name string) (_ Speaker, known bool) {
	name, _, _ = strings.Cut(strings.NewReplacer("_", "-", "@", ".").Replace(name), ".")
	wanted, err := language.Parse(name)
	tags := phrase.Tags()
	i := slices.IndexFunc(tags, func(tag string) bool { return writing(language.Make(tag)) == writing(wanted) })
	if err != nil || wanted.IsRoot() || i <= 0 {
		return Speaker{}, err == nil && !wanted.IsRoot() && i == 0
	}
	return Speaker{phrase.Reader{Language: phrase.Load(tags[i])}}, true
}

// writing is a tag's language and script, whatever its country.
func writing(tag language.Tag) string {
	base, _ := tag.Base()
	script, _ := tag.Script()
	return base.String() + script.String()
}

// OfLocale speaks the first that it can of the user's languages, which are found as gettext finds them.
// system has them where the environment names none.
func OfLocale(getenv func(string) string, system ...string) Speaker {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if name, _, _ := strings.Cut(locale, "."); name == "C" || name == "POSIX" {
		return Speaker{}
	} else if locale != "" {
		system = []string{locale}
	}
	for _, name := range append(strings.Split(getenv("LANGUAGE"), ":"), system...) {
		if s, known := In(name); known {
			return s
		}
	}
	return Speaker{}
}

// IsEnglish reports whether the text that comes with a phrase will do.
func (s Speaker) IsEnglish() bool { return s.reader.Language == nil }

// To speaks to a seat as "you".
func (s Speaker) To(seat int) Speaker {
	s.reader.You = seat
	return s
}

func argsOf(p say.Phrase) string {
	var args json.RawMessage
	_ = p.Args(&args) // they are JSON
	return string(args)
}

// Clause words a phrase so that it can stand inside a sentence.
func (s Speaker) Clause(p say.Phrase) string { return s.reader.Clause(p.ID, argsOf(p)) }

// Sentence words a phrase with a capital and a full stop.
func (s Speaker) Sentence(p say.Phrase) string { return s.reader.Sentence(p.ID, argsOf(p)) }

// Label makes a phrase as [say.New] does, and words it as a clause.
func (s Speaker) Label(id string, args ...any) string { return s.Clause(say.New(id, args...)) }

// Tell makes a phrase as [say.New] does, and words it as a sentence.
func (s Speaker) Tell(id string, args ...any) string { return s.Sentence(say.New(id, args...)) }

// Term words a value as a placeholder of that kind would.
func (s Speaker) Term(kind string, value any) string {
	encoded, _ := json.Marshal(value) // it is a word or a number
	return s.reader.Term(kind, string(encoded))
}

// Money has cents only where there are some.
func (s Speaker) Money(a money.Amount) string { return s.Term("money", a) }

// Signed is Money with a plus before a gain.
func (s Speaker) Signed(a money.Amount) string {
	if a > 0 {
		return "+" + s.Money(a)
	}
	return s.Money(a)
}
