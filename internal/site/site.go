// Package site makes the page into static files, with its engine built to WebAssembly.
//
// All but three files lie in a folder that is named after their contents. So no cache can mix two
// versions.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/notices"
	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/site/engine"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/toolchain"
	"github.com/baccarat/baccarat/web"
)

// Engine is the package that a site runs.
const Engine = module + "/internal/site/wasm"

const (
	module       = "github.com/baccarat/baccarat"
	platform     = "js/wasm"
	folderPrefix = "app-"
	// mark is in the page of a site, and tells it from somebody's own.
	mark = `<meta name="generator" content="baccarat">`
	// policy is the server's, but that WebAssembly may run. A page cannot say who may frame it.
	policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)

// Files are the contents of files, by their paths with slashes.
type Files map[string][]byte

// Gather gives the files of one version, with the engine built from a package. It needs the Go toolchain.
func Gather(enginePackage string) (Files, error) {
	files := Files{}
	for name, contents := range phrase.ForPage() {
		files["phrases/"+name] = contents
	}
	err := fs.WalkDir(web.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = fs.ReadFile(web.Files, path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	makers := map[string]func() ([]byte, error){
		"engine.wasm":  func() ([]byte, error) { return build(enginePackage) },
		"wasm_exec.js": runtimeScript,
		"rules.json":   func() ([]byte, error) { return engine.Offers(room.Options{}) },
		"licenses.txt": func() ([]byte, error) { return notices.Of(enginePackage, platform) },
	}
	for _, size := range iconSizes {
		makers[iconPath(size)] = func() ([]byte, error) { return drawIcon(files["art/icon.svg"], size) }
	}
	for name, contents := range makers {
		if files[name], err = contents(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// unhurried are the packages in which no analysis spends its time. Built with no inlining, they save a twentieth of the site.
var unhurried = []string{
	"archive/...", "encoding/json", "encoding/xml", "log/...", "regexp/...",
	"github.com/pelletier/...", "github.com/richardlehane/...", "github.com/xuri/...", "golang.org/x/...",
	module + "/game", module + "/record", module + "/internal/api", module + "/internal/lab", module + "/internal/record/...",
	module + "/internal/report", module + "/internal/site/...", module + "/internal/table/...",
}

func build(pkg string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "baccarat-site-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears it in the end
	// With no commit stamped in it, an engine that has not changed is no new version.
	built := filepath.Join(folder, "engine.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built}
	for _, pattern := range unhurried {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := toolchain.Go(platform, append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}

// runtimeScript must come from the toolchain that built the engine.
func runtimeScript() ([]byte, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

// Arrange lays out the files of a version as a site.
func Arrange(version Files) Files {
	const page, keeper = "index.html", "js/site/keeper.js"
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(version)) {
		fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(version[name]))
	}
	folder, site := fmt.Sprintf("%s%x", folderPrefix, sum.Sum(nil)[:6]), Files{}
	for name, contents := range version {
		if name != page && name != keeper {
			site[folder+"/"+name] = contents
		}
	}
	site["manifest.json"] = manifest(folder)
	hashes := map[string]string{}
	for name, contents := range site {
		hash := sha256.Sum256(contents)
		hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
	}
	kept, _ := json.Marshal(map[string]any{"folder": folder, "files": hashes}) // it holds only text
	site["service-worker.js"] = fmt.Appendf(nil, "self.site = %s;\n\n%s", kept, version[keeper])
	site[page] = sitePage(version[page], folder, len(version["engine.wasm"]))
	return site
}

// sitePage is the server's, with its paths made relative and the site's own first script.
func sitePage(page []byte, folder string, engineBytes int) []byte {
	head := []string{
		`<meta http-equiv="Content-Security-Policy" content="` + policy + `">`, mark,
		fmt.Sprintf(`<meta name="engine-bytes" content="%d">`, engineBytes),
		`<link rel="manifest" href="manifest.json">`,
		`<link rel="apple-touch-icon" href="` + folder + "/" + iconPath(iconSizes[0]) + `">`,
		"<title>",
	}
	relative := strings.NewReplacer(`="/js/main.js`, `="`+folder+"/js/site/main.js", `="/`, `="`+folder+"/", "<title>", strings.Join(head, "\n    "))
	return []byte(relative.Replace(string(page)))
}

func isSitePage(page []byte) bool { return bytes.Contains(page, []byte(mark)) }
