package cli

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var repin = flag.Bool("repin", false, "write testdata/pinned anew")

// lateDigits are those that processors round differently.
var lateDigits = regexp.MustCompile(`(\.\d{9})\d+`)

// A pinned file starts with a command and, after a <, the lines of its input apart by
// semicolons. The rest is its output, so a change in behaviour shows in the diff.
func TestSeededOutputIsAsPinned(t *testing.T) {
	files, _ := filepath.Glob("testdata/pinned/*.txt")
	if len(files) == 0 {
		t.Fatal("nothing is pinned")
	}
	for _, name := range files {
		t.Run(filepath.Base(name), func(t *testing.T) {
			pinned, _ := os.ReadFile(name)
			head, want, _ := strings.Cut(string(pinned), "\n")
			command, input, _ := strings.Cut(head, " < ")
			var out bytes.Buffer
			root := rootCommand()
			root.SetArgs(strings.Fields(command))
			root.SetIn(strings.NewReader(strings.ReplaceAll(input, "; ", "\n")))
			root.SetOut(&out)
			root.SetErr(io.Discard)
			if err := root.Execute(); err != nil {
				t.Fatal(err)
			}
			got := lateDigits.ReplaceAllString(out.String(), "$1")
			if *repin {
				if err := os.WriteFile(name, []byte(head+"\n"+got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("the output has moved; run this test with -repin, and read the diff:\n%s", got)
			}
		})
	}
}
