package cli

import (
	"fmt"
	"io"
	"net"

	"github.com/cli/browser"
	"github.com/spf13/cobra"
)

// runFromExplorer is for somebody who has double-clicked the program on Windows, and so can give no flags.
func runFromExplorer(args []string, address string, run func([]string) int, keys io.Reader, screen io.Writer) int {
	cobra.MousetrapHelpText = "" // it would send them to a shell
	if len(args) == 0 {
		args = []string{"serve", "--open", "--addr", orAnyPort(address)}
	}
	status := run(args)
	if status != 0 {
		// The window goes with the program, and the error with it.
		fmt.Fprintln(screen, "Press Enter to close this window.")
		_, _ = keys.Read(make([]byte, 1))
	}
	return status
}

func orAnyPort(address string) string {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "127.0.0.1:0"
	}
	_ = listener.Close() // serve says so if the port is not free
	return address
}

// openPage lasts as long as the browser does on some systems.
func openPage(url string, complaints io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintf(complaints, "baccarat: no browser opened (%v); go to %s in one\n", err, url)
	}
}
