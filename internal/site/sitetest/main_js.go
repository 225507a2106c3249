// Command sitetest is the engine of the static site for the browser tests. It is the real one, but
// that it asks its host for its rules and each shoe, and its bots do not pause.
package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"syscall/js"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/site/engine"
	"github.com/baccarat/baccarat/internal/table/room"
)

func ask[T any](path string) (reply T, _ error) {
	request := js.Global().Get("XMLHttpRequest").New()
	request.Call("open", "GET", path, false)
	request.Call("send")
	return reply, json.Unmarshal([]byte(request.Get("responseText").String()), &reply)
}

func main() {
	files, err := ask[map[string]string]("/test/rules")
	if err != nil {
		panic(err)
	}
	options := room.Options{Pause: time.Millisecond}
	for name, file := range files {
		rules, err := house.Parse(name, []byte(file))
		if err != nil {
			panic(err)
		}
		options.Rules = append(options.Rules, rules)
	}
	options.Shuffle = func(decks int, seed card.Seed) (card.Shoe, error) {
		return ask[card.Shoe](fmt.Sprintf("/test/shoe?decks=%d&seed=%s", decks, url.QueryEscape(string(seed[:]))))
	}
	engine.Serve(options)
}
