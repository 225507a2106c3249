package road

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/coup"
)

func board(letters string) *Board {
	b := New()
	for _, letter := range letters {
		b.Add(Result{Winner: map[rune]coup.Winner{'B': coup.Banker, 'P': coup.Player, 'T': coup.Tie}[letter]})
	}
	return b
}

type drawn struct{ Colors, Cells string }

func draw(marks []Mark) (d drawn) {
	for _, m := range marks {
		d.Colors += strings.ToUpper(string(m.Color[:1]))
		d.Cells = strings.TrimSpace(fmt.Sprintf("%s %d,%d", d.Cells, m.Col, m.Row))
	}
	return d
}

func TestTheRoadsMatchIndependentImplementations(t *testing.T) {
	var file struct {
		Cases []struct {
			Name, Results string
			BigRoad       string `json:"big_road"`
			Ties          []int
			Eye           drawn `json:"big_eye_boy"`
			Small         drawn `json:"small_road"`
			Pig           drawn `json:"cockroach_pig"`
		}
	}
	data, _ := os.ReadFile("testdata/roads.json")
	if err := json.Unmarshal(data, &file); err != nil || len(file.Cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range file.Cases {
		b := board(c.Results)
		var cells []string
		var ties []int
		for _, cell := range b.BigRoad {
			cells, ties = append(cells, fmt.Sprintf("%d,%d", cell.Col, cell.Row)), append(ties, cell.Ties)
		}
		if strings.Join(cells, " ") != c.BigRoad || !slices.Equal(ties, c.Ties) {
			t.Errorf("%s: the Big Road is %v with ties %v", c.Name, cells, ties)
		}
		if got := []drawn{draw(b.BigEyeBoy), draw(b.SmallRoad), draw(b.CockroachPig)}; !slices.Equal(got, []drawn{c.Eye, c.Small, c.Pig}) {
			t.Errorf("%s: the derived roads are %v", c.Name, got)
		}
	}
}

func TestAWinAfterATieStartsANewColumn(t *testing.T) {
	if cell := board("BTP").BigRoad[1]; cell.Col != 1 || cell.Row != 0 {
		t.Errorf("P is at %+v", cell)
	}
}

func TestBigEyeBoyIsBlueOnlyJustPastTheEarlierStreak(t *testing.T) {
	if got := draw(board("BPPPP").BigEyeBoy).Colors; got != "BRR" {
		t.Errorf("got %s", got)
	}
}

func TestOpeningTiesShowAloneAndThenJoinTheFirstCellWithTheirPairs(t *testing.T) {
	b := New(Result{Winner: coup.Tie, PlayerPair: true})
	if b.OpeningTies != 1 || len(b.BigRoad) != 0 {
		t.Fatalf("after a tie: %+v", b)
	}
	b.Add(Result{Winner: coup.Banker})
	b.Add(Result{Winner: coup.Tie, BankerPair: true})
	if want := (Cell{Result: Result{coup.Banker, true, true}, Ties: 2}); b.OpeningTies != 0 || b.BigRoad[0] != want {
		t.Errorf("got %+v", b)
	}
}

func TestTheBeadPlateFillsColumnsOfSixWithTiesToo(t *testing.T) {
	if bead := board("BPTBPTBT").BeadPlate[7]; bead.Col != 1 || bead.Row != 1 || bead.Winner != coup.Tie {
		t.Errorf("got %+v", bead)
	}
}

func TestNoTwoMarksShareACell(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		letters := ""
		for streak := range 20 {
			letters += strings.Repeat("BP"[streak%2:][:1], 1+random.IntN(16))
		}
		taken := map[[2]int]bool{}
		for _, cell := range board(letters).BigRoad {
			if taken[[2]int{cell.Col, cell.Row}] || cell.Row >= Rows {
				t.Fatalf("%s: %+v", letters, cell)
			}
			taken[[2]int{cell.Col, cell.Row}] = true
		}
	}
}

func TestABoardGoesOnAfterJSON(t *testing.T) {
	const letters = "TTBBBBBBBPTPBPPBBBBBBBBPPTB"
	whole, _ := json.Marshal(board(letters))
	for at := range len(letters) {
		saved, _ := json.Marshal(struct {
			*Board
			Name string
		}{board(letters[:at]), "mine"})
		for _, into := range []*Board{{}, New(), board(strings.Repeat("P", at))} {
			read := struct {
				*Board
				Name string
			}{Board: into}
			if err := json.Unmarshal(saved, &read); err != nil || read.Name != "mine" || read.Ask(coup.Banker) != board(letters[:at]).Ask(coup.Banker) {
				t.Fatalf("after %s: %+v, %v", letters[:at], read, err)
			}
			for _, bead := range board(letters[at:]).BeadPlate {
				read.Add(bead.Result)
			}
			if got, _ := json.Marshal(read.Board); string(got) != string(whole) {
				t.Fatalf("after %s the board became %s", letters[:at], got)
			}
		}
	}
}
