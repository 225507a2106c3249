package notices_test

import (
	"bytes"
	"testing"

	"github.com/baccarat/baccarat/internal/notices"
)

func TestTheLicencesAreThoseOfWhatAPlatformLinksIn(t *testing.T) {
	text, err := notices.Of("github.com/baccarat/baccarat/cmd/baccarat", "windows/amd64")
	if err != nil {
		t.Fatal(err)
	}
	for module, linked := range map[string]bool{"modernc.org/sqlite v": true, "mousetrap v": true, "The Go Authors": true, "chromedp": false} {
		if bytes.Contains(text, []byte(module)) != linked {
			t.Errorf("%s is linked in: %t", module, linked)
		}
	}
}
