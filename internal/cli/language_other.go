//go:build !windows

package cli

// systemLanguages has none, since the environment names them.
func systemLanguages() []string { return nil }
