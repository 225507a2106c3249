package promise

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/baccarat/baccarat/internal/cli"
)

var newRelease = flag.String("release", "", "record this build in testdata/`NAME`")

// asProgram turns the test binary into baccarat itself.
const asProgram = "BACCARAT_PROMISE_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func write(t *testing.T, data []byte, path ...string) {
	t.Helper()
	name := filepath.Join(path...)
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, data, 0o666))
}

// eachRelease runs a check on the folder of every release.
func eachRelease(t *testing.T, check func(t *testing.T, release string)) {
	releases, _ := filepath.Glob("testdata/*")
	if len(releases) == 0 {
		t.Fatal("testdata has no release")
	}
	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) { check(t, release) })
	}
}

func TestRecordARelease(t *testing.T) {
	if *newRelease == "" {
		t.Skip("it runs only with -release NAME")
	}
	release := filepath.Join("testdata", *newRelease)
	if _, err := os.Stat(release); err == nil {
		t.Fatalf("%s is recorded already, and is never written again", release)
	}
	recordLibrary(t, release)
	recordNames(t, release)
	recordData(t, release)
}
