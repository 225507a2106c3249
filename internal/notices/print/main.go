// Command print writes the licences of what the program links in, on the platforms that are its arguments.
package main

import (
	"log"
	"os"

	"github.com/baccarat/baccarat/internal/notices"
)

func main() {
	text, err := notices.Of("./cmd/baccarat", os.Args[1:]...)
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		log.Fatal(err)
	}
}
