package render

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/road"
)

func chop(coups int) *road.Board {
	b := road.New(road.Result{Winner: coup.Tie})
	for i := range coups {
		b.Add(road.Result{Winner: []coup.Winner{coup.Banker, coup.Player}[i%2]})
	}
	return b
}

func TestALargeCardHasAsManyPipsAsItCounts(t *testing.T) {
	for rank := card.Ace; rank <= card.Ten; rank++ {
		face := strings.Join(Ink{}.Card(card.Card{Rank: rank, Suit: card.Hearts}, LargeCard), "\n")
		if strings.Count(face, "♥") != int(rank) {
			t.Error("\n" + face)
		}
	}
}

func TestEveryCardFillsItsSize(t *testing.T) {
	for _, size := range []CardSize{NarrowCard, SmallCard, LargeCard} {
		for rank := range card.TenValue + 1 {
			lines := Ink{Color: true}.Card(card.Card{Rank: rank, Suit: card.Suit(rank % 5)}, size)
			for _, line := range lines {
				if ansi.StringWidth(line) != size.Width || len(lines) != size.Height {
					t.Errorf("%v in %v: %q", rank, size, line)
				}
			}
		}
	}
}

func TestScoreboardsShowEveryResultWithinTheWidthAndWithoutColour(t *testing.T) {
	plain := Ink{}.Scoreboards(chop(100), 60)
	if ansi.Strip(Ink{Color: true}.Scoreboards(chop(100), 60)) != plain {
		t.Error("colour changes the marks")
	}
	for line := range strings.Lines(plain) {
		if ansi.StringWidth(line) > 60 {
			t.Errorf("too wide: %s", line)
		}
	}
	if strings.Count(plain, "P ")+strings.Count(plain, "P\n") != 2*50 || !strings.Contains(plain, "B1") {
		t.Error(plain)
	}
}

func TestATieBeforeAnyResultIsShownOnTheBigRoad(t *testing.T) {
	if got := (Ink{}).Roads(chop(0))[1].Lines(0, 1)[0]; got != "T1" {
		t.Error(got)
	}
}

func TestTheSVGHasAMarkForEveryResult(t *testing.T) {
	var out strings.Builder
	var picture struct {
		Circles []struct{} `xml:"circle"`
	}
	if err := SVG(&out, chop(2)); err != nil {
		t.Fatal(err)
	}
	// Three beads, two Big Road cells, and Big Eye Boy's answer to each ask.
	if err := xml.Unmarshal([]byte(out.String()), &picture); err != nil || len(picture.Circles) != 7 {
		t.Errorf("%d circles, %v", len(picture.Circles), err)
	}
}

func TestTheChartMarksTheCellsOfTheLastCoup(t *testing.T) {
	rules, _ := house.Preset("chemin-de-fer")
	cards, _ := card.ParseList("K 2 4 K 5")
	lines := Ink{}.Chart(rules, coup.Coup{Player: cards[:3], Banker: cards[3:]})
	if got := strings.Join(strings.Fields(lines[1]+lines[9]), ""); got != "DD[D]DDd··"+"5····[d]DDD··D" {
		t.Error(got)
	}
}
