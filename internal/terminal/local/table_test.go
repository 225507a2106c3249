package local

import (
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// settle lets the bots play until the table waits for a person.
func settle(t *testing.T, table *Table) {
	t.Helper()
	for range 10_000 {
		events, err := table.Step()
		if err != nil {
			t.Fatal(err)
		}
		if len(events) == 0 {
			return
		}
	}
	t.Fatalf("%s: the bots never wait", table.Rules.Name)
}

func TestBrokeBotsLeaveAndTheSummaryAddsUpToTheBankrolls(t *testing.T) {
	for _, name := range []string{"mini", "big-table", "chemin-de-fer", "banque", "basic"} {
		rules, _ := house.Preset(name)
		bankroll := max(rules.MinBank, money.Units(30))
		table, _, err := Open(Options{Rules: rules, People: 1, Bots: 4, Bankroll: bankroll, Seeds: FixedSeeds(1)})
		if err != nil {
			t.Fatal(err)
		}
		for range 600 {
			settle(t, table)
			if c, ok := table.game.Default(1); ok {
				_, _ = table.Apply(1, c)
			}
		}
		left := len(table.cashed)
		_, summary, err := table.Close()
		chips := summary.House
		for _, balance := range summary.Balances {
			chips += balance
		}
		if err != nil || left == 0 || chips != 5*bankroll {
			t.Errorf("%s: %d bots left, and the end is %+v, %v", name, left, summary, err)
		}
	}
}

func TestBotsDoNotPlayOnAfterTheLastPersonLeaves(t *testing.T) {
	rules, _ := house.Preset("mini")
	table, _, _ := Open(Options{Rules: rules, People: 1, Bots: 2, Bankroll: money.Units(1000), BotsRebuy: true})
	if _, err := table.Apply(1, game.Command{Verb: game.Leave}); err != nil {
		t.Fatal(err)
	}
	if settle(t, table); table.dealt != 0 {
		t.Errorf("%d coups were dealt", table.dealt)
	}
}
