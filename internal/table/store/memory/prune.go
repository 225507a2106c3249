package memory

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/table/store"
)

// All of a store is read at each start, so it keeps no more than this.
const (
	// keptEvents of each table are three times what a page asks for when it opens.
	keptEvents = 300
	// KeptShoes of each player are at most 16,000 coups of eight decks.
	KeptShoes = 200
)

func (d *draft) drop(keys ...string) {
	for _, key := range keys {
		d.changes[key] = ""
	}
}

func (d *draft) dropEvents(table string, next int64) {
	keys := d.all.under("events", table)
	old, _ := slices.BinarySearch(keys, keyOf("events", table, max(next-keptEvents, 0)))
	d.drop(keys[:old]...)
}

// dropOldShoes makes room for one more of a player's, with those that have ended. The player's sums stay.
func (d *draft) dropOldShoes(player string) {
	sittings := d.all.under("sitting", player)
	for _, key := range sittings[:max(len(sittings)+1-KeptShoes, 0)] {
		past, _ := get[store.Past](d.all.Records, key) // a damaged one names no shoe
		if shoe, err := get[store.Shoe](d.all.Records, keyOf("shoe", past.Table, past.Shoe)); err == nil && shoe.Proof != nil {
			d.dropShoe(past.Table, past.Shoe)
		}
	}
}

// dropShoe also drops a closed table of which nothing else is remembered.
func (d *draft) dropShoe(id string, number int) {
	d.drop(keyOf("shoe", id, number))
	d.drop(d.all.under("coup", id, number)...)
	remembered, inShoe := false, isOfShoe(id, number)
	for _, key := range slices.Concat(d.all.under("play"), d.all.under("sitting")) {
		if inShoe(key) {
			d.drop(key)
		} else if _, dropped := d.changes[key]; !dropped && strings.Contains(key, "/"+id+"/") {
			remembered = true
		}
	}
	if t, _ := get[table](d.all.Records, keyOf("table", id)); t.Closed && !remembered {
		d.drop(keyOf("table", id), keyOf("state", id))
		d.drop(slices.Concat(d.all.under("events", id), d.all.under("shoe", id), d.all.under("coup", id))...)
	}
}
