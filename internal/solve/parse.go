package solve

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
)

// ParseKnowledge reads one of the three kinds of knowledge.
func ParseKnowledge(typed string) (Knowledge, error) {
	kinds, knows := []Knowledge{Totals, BankerCards, Cards}, Knowledge(strings.ToLower(typed))
	if !slices.Contains(kinds, knows) {
		return "", fmt.Errorf("must be %s, not %s", text.List(kinds, "or"), text.Quote(typed))
	}
	return knows, nil
}

const maxShareLength = 60

var typedShare = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) *(?:/ *(\d+\.?\d*)|(%))?$`)

// ParseShare reads a part of the stakes, from 0 to 1: 1/3, 0.25 or 40%.
func ParseShare(typed string) (*big.Rat, error) {
	if len(typed) > maxShareLength {
		return nil, fmt.Errorf("%s is too long; a share has at most %d characters", text.Quote(typed), maxShareLength)
	}
	if parts := typedShare.FindStringSubmatch(strings.TrimSpace(typed)); parts != nil {
		part, all := decimal(parts[1]), one
		if parts[2] != "" {
			all = decimal(parts[2])
		} else if parts[3] != "" {
			all = whole(100)
		}
		if all.Sign() > 0 && part.Cmp(all) <= 0 {
			return quo(part, all), nil
		}
	}
	return nil, fmt.Errorf("%s is not a share; write one from 0 to 1, as in 1/3, 0.25 or 40%%", text.Quote(typed))
}

// decimal reads digits with at most one point. Given a whole fraction, SetString
// would take a leading zero for octal.
func decimal(digits string) *big.Rat {
	r, _ := new(big.Rat).SetString(digits)
	return r
}
