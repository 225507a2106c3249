package stress

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// bytesEachCoup is the size of a backup after one person has played with four bots.
func bytesEachCoup(t testing.TB, rules string, coups int, keyed bool) float64 {
	data := t.TempDir()
	ada := servertest.Join(t, serve(t, data).url, "Ada")
	table := ada.Open(`{"rules":"` + rules + `","pace":"instant","bots":4}`)
	ada.Do(table, `{"verb":"sit","amount":"10000"}`)
	for range coups {
		for _, command := range []string{loadBet, `{"verb":"deal"}`} {
			if keyed {
				ada.Do(table, command, freshKey())
			} else {
				ada.Do(table, command)
			}
		}
	}
	backup := t.TempDir()
	must(t, sqlite.Backup(t.Context(), data, backup))
	balancedBooks(t, backup)
	file, err := os.Stat(filepath.Join(backup, sqlite.FileName))
	must(t, err)
	return float64(file.Size()) / float64(coups)
}

func TestACoupWithItsRepliesTakesUnderFourKilobytes(t *testing.T) {
	if size := bytesEachCoup(t, "mini", 400, true); size > 4000 {
		t.Errorf("%.0f bytes", size)
	}
}

func BenchmarkSize(b *testing.B) {
	for _, rules := range []string{"mini", "side-bets"} {
		b.Run(rules, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(bytesEachCoup(b, rules, 1500, false), "bytes/coup")
			b.ReportMetric(bytesEachCoup(b, rules, 1500, true), "bytes/keyed-coup")
		})
	}
}
