package audit

import (
	"fmt"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
)

// Sum adds up the reports of several files.
type Sum struct {
	Files int                 `json:"files"`
	Shoes int                 `json:"shoes"`
	Coups int                 `json:"coups"`
	Wins  map[coup.Winner]int `json:"wins"`
	// Faults are the first MaxFaults of FaultCount, each with its file.
	Faults     []Fault `json:"faults"`
	FaultCount int     `json:"fault_count"`
}

// NewSum is the sum of no reports.
func NewSum() *Sum { return &Sum{Wins: map[coup.Winner]int{}, Faults: []Fault{}} }

// Add takes one more report.
func (s *Sum) Add(r Report) {
	s.Files, s.Shoes, s.Coups, s.FaultCount = s.Files+1, s.Shoes+r.Shoes, s.Coups+r.Coups, s.FaultCount+r.FaultCount
	for winner, n := range r.Wins {
		s.Wins[winner] += n
	}
	for _, f := range r.Faults[:min(len(r.Faults), MaxFaults-len(s.Faults))] {
		f.File = r.File
		s.Faults = append(s.Faults, f)
	}
}

// Text writes the sum for people.
func (s *Sum) Text() string {
	return fmt.Sprintf("In all %s: %s in %s and %s. Banker won %s, Player %s, and %s tied.\n",
		text.Plural(s.Files, "file"), text.Plural(s.FaultCount, "fault"), text.Plural(s.Coups, "coup"), text.Plural(s.Shoes, "shoe"),
		text.Count(s.Wins[coup.Banker]), text.Count(s.Wins[coup.Player]), text.Count(s.Wins[coup.Tie]))
}
