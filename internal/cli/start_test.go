package cli

import (
	"net"
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionNamesItsCommitHoweverItWasBuilt(t *testing.T) {
	stamped := []debug.BuildSetting{{Key: "vcs.revision", Value: "839e223"}}
	for want, info := range map[string]debug.BuildInfo{
		"v1.2.0, commit 839e223":                                  {Main: debug.Module{Version: "v1.2.0"}, Settings: stamped},
		"v0.0.0-20261201100000-839e22301234, commit 839e22301234": {Main: debug.Module{Version: "v0.0.0-20261201100000-839e22301234"}},
		"(devel)": {},
	} {
		if got := versionOf(&info); got != want {
			t.Errorf("the version is %q, not %q", got, want)
		}
	}
}

func TestADoubleClickServesOnAFreePortAndKeepsAnErrorInView(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	started := func(status int) (command, screen string) {
		var out strings.Builder
		runFromExplorer(nil, busy.Addr().String(), func(args []string) int {
			command = strings.Join(args, " ")
			return status
		}, strings.NewReader("\n"), &out)
		return command, out.String()
	}
	if command, screen := started(2); command != "serve --open --addr 127.0.0.1:0" || !strings.Contains(screen, "Press Enter") {
		t.Errorf("it runs %q, and says %q", command, screen)
	}
	_ = busy.Close()
	if command, screen := started(0); command != "serve --open --addr "+busy.Addr().String() || screen != "" {
		t.Errorf("it runs %q, and says %q", command, screen)
	}
}
