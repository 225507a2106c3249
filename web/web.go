// Package web is the browser table: native ES modules, embedded in the program.
package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files is the page, with index.html at its root.
var Files, _ = fs.Sub(embedded, "static") // Sub fails only on a malformed name
