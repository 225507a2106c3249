package api

import (
	"cmp"
	"io"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/record"
)

const (
	usualPage   = 50
	largestPage = 500
)

func sized(page store.Page) (store.Page, error) {
	if page.Limit = cmp.Or(page.Limit, usualPage); page.Limit < 1 || page.Limit > largestPage {
		return page, invalid("request.page-size", "limit", page.Limit, "max", largestPage)
	}
	return page, nil
}

// PastCoups is a page of the coups on which a player had a stake, the newest first.
type PastCoups struct {
	Coups []store.PastCoup `json:"coups"`
}

// PastCoups returns a page of a player's coups.
func (a *API) PastCoups(player string, page store.Page) (past PastCoups, err error) {
	if page, err = sized(page); err == nil {
		past.Coups, err = a.store.PastCoups(player, page)
	}
	return past, err
}

// PastShoes is a page of the shoes at which a player sat, the newest first.
type PastShoes struct {
	Shoes []store.PastShoe `json:"shoes"`
}

// PastShoes returns a page of a player's shoes.
func (a *API) PastShoes(player string, page store.Page) (past PastShoes, err error) {
	if page, err = sized(page); err == nil {
		past.Shoes, err = a.store.PastShoes(player, page)
	}
	return past, err
}

// Record writes a shoe's decided coups as CSV.
func (a *API) Record(w io.Writer, table string, number int) error {
	_, coups, err := a.Shoe(table, number)
	if err != nil {
		return err
	}
	offer, err := a.Rules(table)
	if err != nil {
		return err
	}
	writer, err := record.NewWriter(w, offer.Rules)
	if err != nil {
		return err
	}
	for _, coup := range coups {
		if coup.Result == nil {
			continue
		}
		if err := writer.Write(*coup.Result); err != nil {
			return err
		}
	}
	return nil
}
