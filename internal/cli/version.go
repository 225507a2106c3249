package cli

import (
	"cmp"
	"regexp"
	"runtime/debug"
)

func version() string {
	info, _ := debug.ReadBuildInfo()
	return versionOf(cmp.Or(info, new(debug.BuildInfo)))
}

// A module that was fetched has no repository, but its version names the commit unless it is a tag.
var commitInVersion = regexp.MustCompile(`\d{14}-([0-9a-f]{12})`)

func versionOf(info *debug.BuildInfo) string {
	version, commit := cmp.Or(info.Main.Version, "(devel)"), ""
	if found := commitInVersion.FindStringSubmatch(version); found != nil {
		commit = found[1]
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	if commit == "" {
		return version
	}
	return version + ", commit " + commit
}
