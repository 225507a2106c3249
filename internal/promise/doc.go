// Package promise has no code of its own. Its tests hold this build to every
// release that has a folder in testdata: its Go names, commands, flags, JSON fields
// and routes are still there, and its server's data opens and plays on.
// CONTRIBUTING.md says how to add a release.
package promise
