package record_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/record"
)

func preset(t *testing.T, name string) house.Rules {
	t.Helper()
	rules, err := house.Preset(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestARecordStatesItsRulesUnlessTheyAreEightDeckPuntoBanco(t *testing.T) {
	d := deal(1, 1)[0][0]
	const header, row = "shoe,coup,player,banker,winner", "\n1,2,9h 2d Js,Th Kd 7d,banker"
	sixDecks := preset(t, "mini")
	sixDecks.Decks = 6
	for _, c := range []struct {
		rules      house.Rules
		side, want string
	}{
		{preset(t, "ez"), "", header + row},
		{sixDecks, "", header + ",game,decks" + row + ",punto-banco,6"},
		{preset(t, "chemin-de-fer"), "", header + ",game,decks,punter_five,banker_draw" + row + ",chemin-de-fer,6,free,two-choices"},
		{preset(t, "banque"), "left", header + ",game,decks,punter_five,banker_draw,side" + row + ",banque,3,free,free,left"},
	} {
		var file strings.Builder
		w, err := record.NewWriter(&file, c.rules)
		if err == nil {
			err = w.Write(game.Result{Shoe: 1, Coup: 2, Sides: []game.Side{{Name: game.HandName(c.side), Cards: d.Coup}}})
		}
		if err != nil || file.String() != c.want+"\n" {
			t.Fatalf("%s: %v\n%s", c.rules.Name, err, &file)
		}
		entries, _, err := read(file.String(), record.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, err := entries[0].Rules.Over(preset(t, "mini"))
		if err != nil || got.Game != c.rules.Game || got.Decks != c.rules.Decks || got.BankerDraw != c.rules.BankerDraw || entries[0].Side != c.side {
			t.Errorf("%s reads back as %+v (%v)", c.rules.Name, entries[0], err)
		}
	}
}

func TestNoCellCanBecomeAFormula(t *testing.T) {
	rules := preset(t, "banque")
	w, err := record.NewWriter(io.Discard, rules)
	if err != nil || w.Write(game.Result{Sides: []game.Side{{Name: "=1+1", Cards: deal(1, 1)[0][0].Coup}}}) == nil {
		t.Errorf("a formula was taken for a side (%v)", err)
	}
	rules.Game = "=1+1"
	if _, err := record.NewWriter(io.Discard, rules); err == nil {
		t.Error("a formula was taken for a game")
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	_, closed := io.Pipe()
	_ = closed.Close()
	if _, err := record.NewWriter(closed, preset(t, "mini")); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}
