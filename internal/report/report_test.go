package report

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/sim"
)

func TestAnEstimateShowsTheDigitsThatItsErrorSupports(t *testing.T) {
	unknown := sim.Figure(math.NaN())
	for want, figures := range map[string][2]sim.Figure{
		"-61.2 ± 1.1": {-61.234, 1.12}, "0.5974 ± 0.0040": {0.59741, 0.004}, "1235 ± 250": {1234.6, 250},
		"3.00": {3, unknown}, "0.00": {0, 0}, "-": {unknown, unknown},
	} {
		if got := estimate(figures[0], figures[1], ""); got != want {
			t.Errorf("%v is written %q, want %q", figures, got, want)
		}
	}
}

func TestASystemsNameStaysText(t *testing.T) {
	rules, _ := house.Preset("mini")
	system, _ := sim.BuiltIn("flat")
	system.Name = "<b>&\x1b[2J.star"
	plan := sim.Plan{Systems: []sim.System{system}, Wager: "banker", Coups: 1, Bands: true}
	reports, err := sim.Run{Rules: rules, Workers: 1}.Sessions(t.Context(), plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(Bands(reports)), &svg); err != nil || !strings.HasPrefix(svg.Texts[0], "<b>&") {
		t.Errorf("the chart has %q, %v", svg.Texts, err)
	}
	if strings.Contains(Sessions(rules, reports), "\x1b") {
		t.Error("the name can command the terminal")
	}
}

func TestUsersTextIsNoFormulaInASpreadsheetAndMoneyStaysANumber(t *testing.T) {
	type row struct{ Text string }
	var out strings.Builder
	err := WriteCSV(&out, []row{{"=1+1"}, {" +A1"}, {"-2+3"}, {"@x"}, {"a;=1"}, {"＝1"}, {"-23.75"}, {`say "a,b"`}})
	if want := "Text\n'=1+1\n' +A1\n'-2+3\n'@x\na;'=1\n'＝1\n-23.75\n\"say \"\"a,b\"\"\"\n"; err != nil || out.String() != want {
		t.Errorf("%q, %v", out.String(), err)
	}
}
