// Command wasm is the engine of the static site.
package main

import (
	"github.com/baccarat/baccarat/internal/site/engine"
	"github.com/baccarat/baccarat/internal/table/room"
)

func main() { engine.Serve(room.Options{}) }
