// Command site writes the page as static files that any web host can serve, under any path.
//
//	go run ./cmd/site DIR
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/site"
)

const usage = "In a clone, go run ./cmd/site DIR writes the page to DIR, as files for any web host."

func main() {
	switch args := os.Args[1:]; {
	case slices.Contains(args, "-h") || slices.Contains(args, "--help"):
		fmt.Println(usage)
	case len(args) != 1 || args[0] == "" || strings.HasPrefix(args[0], "-"):
		fail("give one folder. " + usage)
	default:
		if err := write(args[0]); err != nil {
			fail(err.Error())
		}
		fmt.Printf("The site is in %s. Copy it to any web host; it does not run from a file: address.\n", args[0])
	}
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, "site:", message)
	os.Exit(2)
}

func write(dir string) error {
	if err := site.Check(dir); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Building the WebAssembly, which takes about a minute the first time.")
	version, err := site.Gather(site.Engine)
	if err != nil {
		return err
	}
	return site.Write(dir, site.Arrange(version))
}
