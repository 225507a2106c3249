package web_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/record"
)

func TestMyCoupsAreARecordWithEachCoupOnce(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	const twoStakes = `{"verb":"bet","wager":"banker","amount":25},{"verb":"bet","wager":"tie","amount":5},{"verb":"deal"}`
	for range 2 {
		v.opens("mini")
		for range 5 {
			v.gives(twoStakes)
		}
		v.press("Leave")
	}
	v.opens("banque")
	bea := v.invites("Bea", laptop)
	bea.gives(`{"verb":"bid","amount":100}`)
	v.gives(`{"verb":"pass"},{"verb":"bet","wager":"cheval","amount":10},{"verb":"ready"}`)
	bea.gives(`{"verb":"deal"}`)
	bea.gives(`{"verb":"leave"}`)
	v.gives(`{"verb":"leave"}`)

	mine := call[string](v, `async () => (await script("screens/my-coups.js")).coupsAsCSV()`)
	rules, _ := house.Preset("mini")
	checks := audit.New(rules)
	reading, err := record.Read(strings.NewReader(mine), record.Options{}, checks.Add)
	must(t, err)
	report, err := checks.Finish(reading)
	must(t, err)
	if report.Coups != 11 || report.Shoes != 3 || report.FaultCount != 0 || !strings.Contains(report.Text(0), "each coup is checked by its own") {
		t.Errorf("%s\nof\n%s", report.Text(5), mine)
	}
	rows, err := csv.NewReader(strings.NewReader(mine)).ReadAll()
	must(t, err)
	if at, err := time.ParseInLocation(time.DateTime, rows[1][0], time.Local); err != nil || time.Since(at).Abs() > 10*time.Minute {
		t.Errorf("the time is %q: %v", rows[1][0], err)
	}
	if stakes := rows[1][7:9]; !slices.Equal(stakes, []string{"banker + tie", "30.00"}) {
		t.Errorf("the stakes are %q", stakes)
	}
}
