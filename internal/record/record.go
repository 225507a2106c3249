// Package record writes the project's own record of coups, and reads the
// records that other people and programs keep.
package record
