package speech

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// The page's lib/typed.js reads numbers by the same rules.
var (
	numbers = regexp.MustCompile(`[.,]?\d+(?:[., ]\d+)*`)
	// withComma is a number of a language that has a comma before its decimals.
	withComma = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?: \d{3})+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$`)
	alike     = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "。", ".")
)

// Amount reads an amount as the language writes it, or as English does. What the two would read
// differently is refused, unless it is just how the language groups its thousands.
func (s Speaker) Amount(typed string) (money.Amount, error) {
	plain := width.Fold.String(alike.Replace(typed))
	if group, point := cmp.Or(s.reader.Language, phrase.English()).Separators(); point == "," {
		plain = numbers.ReplaceAllStringFunc(plain, func(number string) string {
			parts := withComma.FindStringSubmatch(number)
			if parts == nil || parts[2] == "" && group != "." && strings.Contains(number, ".") {
				return number
			}
			return strings.TrimSuffix(strings.NewReplacer(" ", "", ".", "").Replace(parts[1])+"."+parts[2], ".")
		})
	}
	amount, err := money.Parse(plain)
	if refusal, ok := errors.AsType[*say.Error](err); ok && plain != typed {
		return 0, quoting(refusal.Say, typed)
	}
	return amount, err
}

// quoting gives a refusal again, with the amount as it was typed.
func quoting(why say.Phrase, typed string) error {
	args := []any{"typed", typed}
	if why.ID == "amount.too-large" {
		args = append(args, "max", money.Max)
	}
	return say.Fail(why.ID, args...)
}
