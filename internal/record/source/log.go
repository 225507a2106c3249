package source

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// A log names its values in running text, a coup to a line or over several:
//
//	12:00:01 INFO round=5 player=[Kh,5d] banker=[Ks,6c] winner=BANKER
//	Hand 5: Player K♥ 5♦ (5), Banker K♠ 6♣ (6) -> Banker wins

const (
	keyTable  = "table"
	keyShoe   = "shoe"
	keyCoup   = "coup"
	keyWinner = "winner"
)

// isLog reports whether the lines label their values: both hands, or the winner.
func isLog(first []string, words cell.Lexicon) bool {
	const enough = 100
	var filled, player, banker, winner int
	for _, line := range first[:min(len(first), enough)] {
		if line = text.Clean(strings.ReplaceAll(line, "\t", "|")); len(line) > maxLogLine {
			continue
		}
		filled++
		if words.IsList(line) || slices.ContainsFunc(strings.Fields(line), func(word string) bool { return !strings.Contains(word, ",") && words.IsList(word) }) {
			continue // "B T P T" is no pair of hands
		}
		fields := logFields(line)
		if numbersCards(fields) {
			continue
		}
		var sides, marked label.Tag
		decided := has(fields, keyWinner)
		for _, f := range slices.DeleteFunc(fields, isPair) {
			if !text.IsDigits(f.value) || len(f.value) == 1 { // more digits make a tally
				sides |= label.Of(f.key).Side()
			}
			if hand, _, _ := cell.Hand(f.value); (len(hand) == 2 || len(hand) == 3) && !cell.Figure(f.value) {
				marked |= label.Of(f.key).Side() // cards need no colon before them
			}
		}
		for _, key := range markedKey.FindAllString(line, -1) {
			marked |= label.Of(key).Tags
		}
		if sides != label.Side {
			sides &= marked
		}
		if sides&label.Player != 0 {
			player++
		}
		if sides&label.Banker != 0 {
			banker++
		}
		if marked&label.Win != 0 && decided {
			winner++
		}
	}
	return 12*min(player, banker) > filled || 2*winner > filled || winner > 1 && 8*winner > filled
}

// numbersCards reports whether the fields come from a table's header, such as
// "Player hand 1, Player hand 2".
func numbersCards(fields []field) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.value == "1" && slices.Contains(fields, field{f.key, "2"}) })
}

// markedKey matches the one or two words before a colon, an equals sign, "has" or "is".
var markedKey = regexp.MustCompile(`([\pL']+ )?[\pL_.]+\d?['"]?( ?[:=]| has | is )`)

func has(fields []field, key string) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.key == key })
}

// isTotalsAlone reports whether a log has no winners, cards or numbers to part its coups.
func isTotalsAlone(head string) bool {
	lines := text.Lines(head)
	return !slices.ContainsFunc(lines[:min(len(lines), SampleRows)], func(line string) bool {
		return slices.ContainsFunc(logFields(text.Clean(line[:min(len(line), maxLogLine)])), func(f field) bool { return (isPlay(f) || f.key == keyCoup) && !isTotal(f) && !isPair(f) })
	})
}

// readLog gathers fields into a row until those of the next coup begin.
func (t *Table) readLog(file io.Reader, totalsAlone bool, words cell.Lexicon, each func(Row) error) error {
	var gathered []field
	var r Row
	var stamp string // of the row's first line
	flush := func() error {
		if len(gathered) == 0 {
			return nil
		}
		if stamp != "" {
			gathered = append(gathered, field{"time", stamp})
		}
		whole, err := t.fill(r, gathered)
		if r, gathered = (Row{}), nil; err != nil {
			return err
		}
		return each(whole)
	}
	in := newLines(file)
	for line, ok := in.next(); ok; line, ok = in.next() {
		if line = text.Clean(strings.ReplaceAll(line, "\t", "|")); len(line) > maxLogLine {
			return say.Fail("record.long-log-line", "line", in.number, "max", maxLogLine)
		}
		fields := logFields(line)
		if !has(fields, keyCoup) && cell.CountsWins(line) {
			fields = nil
		}
		var err error
		newShoe := !slices.ContainsFunc(fields, isOfCoup) && tellsOfShoe(line, words)
		if newShoe || startsCoup(gathered, fields, totalsAlone) {
			err = flush()
		} else if len(fields) == 0 && !cell.Blank(line) {
			err = each(Row{Line: in.number, Noise: true})
		}
		if err != nil {
			return err
		}
		if r.Break = r.Break || newShoe; len(fields) > 0 && !slices.ContainsFunc(gathered, isPlay) {
			r.Line, stamp = in.number, timeStamp.FindString(line)
		}
		if holdsSeveral(fields) {
			r.Broken = say.Fail("row.several-coups")
		}
		gathered = overwrite(gathered, fields...)
	}
	if err := flush(); err != nil {
		return err
	}
	return in.err()
}

// tellsOfShoe reports whether a line says that a shoe begins or ends.
func tellsOfShoe(line string, words cell.Lexicon) bool {
	l := label.Of(line[max(0, len(line)-label.Longest):])
	return l.Has(label.Shoe) && !l.Has(label.Card|label.Summary|label.Total) || words.Result(line) == cell.End
}

var timeStamp = regexp.MustCompile(`(\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d`)

func isTotal(f field) bool { return strings.HasSuffix(f.key, "total") }

func isPair(f field) bool { return strings.HasSuffix(f.key, "pair") }

func isOfCoup(f field) bool { return f.key != keyTable }

func isPlay(f field) bool { return f.key != keyTable && f.key != keyShoe && f.key != keyCoup }

// startsCoup reports whether a line's fields belong to the next coup. A hand may
// be printed again after its draw, and that starts none.
func startsCoup(gathered, fields []field, totalsAlone bool) bool {
	played := slices.ContainsFunc(gathered, isPlay)
	decided := has(gathered, keyWinner) || totalsAlone && played
	for _, f := range fields {
		i := slices.IndexFunc(gathered, func(g field) bool { return g.key == f.key })
		switch {
		case f.key == keyCoup && i >= 0:
			return played && f.value != gathered[i].value || decided
		case !isPlay(f) && played && (i < 0 || f.value != gathered[i].value):
			return true
		case !isPlay(f) || i < 0:
		case decided:
			return true
		case !isTotal(f) && !strings.HasPrefix(f.value, gathered[i].value):
			return true
		}
	}
	return false
}

// holdsSeveral reports whether one line gives a hand or the winner two values.
func holdsSeveral(fields []field) bool {
	seen := map[string]string{}
	for _, f := range fields {
		if !isTotal(f) && !strings.HasPrefix(f.value, seen[f.key]) {
			return true
		}
		seen[f.key] = f.value
	}
	return false
}

func overwrite(gathered []field, fields ...field) []field {
	for _, f := range fields {
		gathered = append(slices.DeleteFunc(gathered, func(g field) bool { return g.key == f.key }), f)
	}
	return gathered
}
