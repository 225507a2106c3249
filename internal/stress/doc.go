// Package stress has no code of its own. Its tests and benchmarks run baccarat
// serve as a real process, to kill it, starve it of disk and put it under load.
package stress
