// Package notices gathers the licences of what a program links in. It needs the Go toolchain.
package notices

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/toolchain"
)

var isNotice = regexp.MustCompile(`(?i)^((.*[-_])?licen[cs]e|copying|notice|patents)([-_][^.]*)?(\.(txt|md))?$`).MatchString

// Of gives the licences of the modules that a package is built from on any of some platforms, such as
// "linux/amd64", and that of Go. It fails for a module that has none.
func Of(pkg string, platforms ...string) ([]byte, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	files, err := noticesOf(pkg, platforms)
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	add := func(title string, text []byte) {
		fmt.Fprintf(&all, "%s\n%s\n\n%s\n\n\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(text))
	}
	for _, title := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		add(title, text)
	}
	text, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil { // some packagers of Go move it
		text = []byte("Copyright 2009 The Go Authors, under the BSD licence at https://go.dev/LICENSE")
	}
	add("Go", text)
	return all.Bytes(), nil
}

// noticesOf gives the paths of the files by their titles. A package may have a licence of its own within its module.
func noticesOf(pkg string, platforms []string) (map[string]string, error) {
	const eachPackage = `{{with .Module}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{"\t"}}{{$.Dir}}{{end}}`
	files := map[string]string{}
	for _, platform := range platforms {
		listed, err := toolchain.Go(platform, "list", "-deps", "-f", eachPackage, pkg)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listed) {
			fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
			module, root, found := strings.TrimSpace(fields[0]), fields[1], false
			for dir := fields[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
				entries, err := os.ReadDir(dir)
				if err != nil {
					return nil, err
				}
				for _, entry := range entries {
					if path := filepath.Join(dir, entry.Name()); isNotice(entry.Name()) && !entry.IsDir() {
						files[module+": "+filepath.ToSlash(path[len(root)+1:])], found = path, true
					}
				}
			}
			if !found {
				return nil, fmt.Errorf("%s has no licence file", module)
			}
		}
	}
	return files, nil
}
