// Package toolchain runs the go command, for the programs that build a release.
package toolchain

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Go runs it for a platform such as "js/wasm", or for this one if that is "", and gives what it prints.
func Go(platform string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("go", args...)
	command.Stderr, command.Env = &complaint, append(os.Environ(), "CGO_ENABLED=0")
	if system, arch, ok := strings.Cut(platform, "/"); ok {
		command.Env = append(command.Env, "GOOS="+system, "GOARCH="+arch)
	}
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (%w); it needs Go, and a clone of the project as the working folder\n%s", args[0], err, &complaint)
	}
	return string(out), nil
}

// Root is the folder of the toolchain that builds this module.
func Root() (string, error) {
	root, err := Go("", "env", "GOROOT")
	return strings.TrimSpace(root), err
}
