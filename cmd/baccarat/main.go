// Command baccarat plays, explains and analyses baccarat in all its forms.
package main

import (
	"os"

	"github.com/baccarat/baccarat/internal/cli"
)

func main() { os.Exit(cli.Main()) }
