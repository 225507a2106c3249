package drill

import (
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/house"
)

func chartOf(t *testing.T, preset string) Chart {
	t.Helper()
	rules, err := house.Preset(preset)
	if err != nil {
		t.Fatal(err)
	}
	return ChartOf(rules)
}

func newDrill(t *testing.T) *Drill {
	t.Helper()
	d, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestChartShowsTheFreedomsOfItsRules(t *testing.T) {
	for preset, want := range map[string]string{
		"mini":          "ddddddss ddddddddddd ddddddddddd ddddddddddd ddddddddsdd ssddddddssd ssssddddssd ssssssddsss sssssssssss",
		"chemin-de-fer": "dddddfss ddddddddddd ddddddddddd ddddddddddd ddddddddsfd ssddddddssd ssssfdddssd ssssssddsss sssssssssss",
	} {
		chart := chartOf(t, preset)
		var got strings.Builder
		for _, row := range append([][]Square{chart.Player}, chart.Banker...) {
			for _, square := range row {
				got.WriteByte(square.Move[0])
			}
			got.WriteByte(' ')
		}
		if got.String() != want+" " {
			t.Errorf("%s: the chart is\n%s, want\n%s", preset, &got, want)
		}
	}
}

func TestEveryCellOfTheChartIsAskedAndAnsweredAsTheChartSays(t *testing.T) {
	d, chart := newDrill(t), chartOf(t, "mini")
	for _, square := range slices.Concat(append(chart.Banker, chart.Player)...) {
		q, err := d.Ask("draw", square.Cell)
		if err != nil || q.Answer != square.Move || len(q.Banker) != 2 {
			t.Errorf("%s: got %+v, %v; want %s, asked before Banker's third card", square.Cell, q, err, square.Move)
		}
	}
}

func TestEveryAnswerIsOneOfItsChoices(t *testing.T) {
	for _, cells := range newDrill(t).topics {
		for _, questions := range cells {
			for _, q := range questions {
				if !slices.Contains(q.Choices, q.Answer) || len(q.Choices) < 2 {
					t.Errorf("%+v cannot be answered", q)
				}
			}
		}
	}
}

func TestAWinningBankerStakeIsPaidLessCommission(t *testing.T) {
	for _, q := range newDrill(t).topics["pay"]["banker-win"] {
		if want := (q.Stake * 95 / 100).String(); q.Answer != want || !slices.Contains(q.Choices, q.Stake.String()) {
			t.Errorf("%+v: want %s, with the even-money mistake among the choices", q, want)
		}
	}
}

func TestAMistakeIsExplainedByItsWholeRow(t *testing.T) {
	q, err := newDrill(t).Ask("draw", "banker-3-8")
	if want := "On 3 Banker draws against any third card but 8, and draws if Player stood"; err != nil || !slices.Contains(q.Reasons, want) {
		t.Errorf("got %q, %v; want %q among them", q.Reasons, err, want)
	}
}

func TestAnUnknownTopicOrCellIsRefused(t *testing.T) {
	d := newDrill(t)
	for _, bad := range [][2]string{{"luck", ""}, {"draw", "banker-9-9"}, {"pay", "player-5"}} {
		if _, err := d.Ask(bad[0], bad[1]); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
