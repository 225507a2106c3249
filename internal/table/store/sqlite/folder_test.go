package sqlite

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func contents(t *testing.T, dir string) map[string]string {
	files, err := os.ReadDir(dir)
	must(t, err)
	held := map[string]string{}
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(dir, file.Name()))
		must(t, err)
		held[file.Name()] = string(content)
	}
	return held
}

// killed returns the database of a folder as kill -9 leaves it, with ada in the file and bo in the log.
func killed(t *testing.T) string {
	s, dir := seated(t)
	_, err := s.write.db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	must(t, errors.Join(err, s.Commit(welcome("bo"))))
	left := t.TempDir()
	for name, content := range contents(t, dir) {
		if name != lockName {
			must(t, os.WriteFile(filepath.Join(left, name), []byte(content), private))
		}
	}
	return filepath.Join(left, FileName)
}

func TestDamageIsNamedAndNothingIsTouched(t *testing.T) {
	cutTo := func(size int64) func(string) error { return func(path string) error { return os.Truncate(path, size) } }
	withNoLog := func(harm func(string) error) func(string) error {
		return func(path string) error {
			return errors.Join(os.Remove(path+logEnding), os.Remove(path+indexEnding), harm(path))
		}
	}
	replacedBy := func(query string) func(string) error {
		return func(path string) error {
			other := connect(path+".other", "mode=rwc", 1)
			_, err := other.Exec(query)
			return errors.Join(err, other.Close(), os.Rename(path+".other", path))
		}
	}
	for name, c := range map[string]struct {
		harm   func(path string) error
		damage string
	}{
		"emptied":              {cutTo(0), "baccarat.db is empty"},
		"emptied after a stop": {withNoLog(cutTo(0)), "baccarat.db is empty"},
		"deleted":              {os.Remove, "baccarat.db is missing"},
		"cut in its header":    {cutTo(50), "is not a database"},
		"cut to a page":        {cutTo(4096), "is cut short"},
		"cut in half":          {cutTo(50_000), "is cut short"},
		"cut after a stop":     {withNoLog(cutTo(50_000)), "is cut short"},
		"overwritten":          {func(path string) error { return os.WriteFile(path, make([]byte, 9000), 0) }, "is not a database"},
		"its log deleted":      {func(path string) error { return os.Remove(path + logEnding) }, "baccarat.db-wal, the log of the latest changes, is missing"},
		"its log emptied":      {func(path string) error { return os.Truncate(path+logEnding, 0) }, "is missing or cut short"},
		"restored over":        {replacedBy(`CREATE TABLE players (id)`), "the log of another database"},
		"somebody else's":      {withNoLog(replacedBy(`CREATE TABLE notes (text)`)), "does not hold the server's tables"},
		"with no tables":       {withNoLog(replacedBy(`PRAGMA user_version = 1`)), "holds no tables"},
	} {
		t.Run(name, func(t *testing.T) {
			path := killed(t)
			must(t, c.harm(path))
			dir, to := filepath.Dir(path), filepath.Join(t.TempDir(), "copy")
			before := contents(t, dir)
			_, opening := Open(t.Context(), dir, quiet)
			_, checking := Check(dir)
			for _, err := range []error{opening, checking, Backup(t.Context(), dir, to)} {
				wantError(t, err, c.damage)
				wantError(t, err, "give a backup's folder")
			}
			if !maps.Equal(contents(t, dir), before) || sizeOf(to) >= 0 {
				t.Error("a file was changed or made")
			}
		})
	}
}

func TestAKilledServersFolderIsReadWholeAndLeftAsItIs(t *testing.T) {
	path, to := killed(t), t.TempDir()
	dir := filepath.Dir(path)
	before := contents(t, dir)
	must(t, Backup(t.Context(), dir, to))
	for _, folder := range []string{dir, to} {
		if books, err := Check(folder); err != nil || books.Players != 2 {
			t.Errorf("%+v %v", books, err)
		}
	}
	if after := contents(t, dir); after[FileName] != before[FileName] || after[FileName+logEnding] != before[FileName+logEnding] || len(contents(t, to)) != 1 {
		t.Error("reading changed a folder")
	}
}

func TestAFileThatIsShortOfPagesOpensIfItsLogHasThem(t *testing.T) {
	s, dir := seated(t)
	_, err := s.write.db.Exec(`VACUUM`) // puts every page in the log
	must(t, err)
	left := t.TempDir()
	must(t, os.CopyFS(left, os.DirFS(dir)))
	must(t, os.Truncate(filepath.Join(left, FileName), 8192))
	_, err = open(t, left).Player("ada")
	must(t, err)
}

func TestABackupIsWholeOrNotThere(t *testing.T) {
	_, dir := seated(t)
	for _, ending := range []string{logEnding, journalEnding} {
		to := t.TempDir()
		must(t, os.WriteFile(filepath.Join(to, FileName+ending), []byte("another's"), private))
		wantError(t, Backup(t.Context(), dir, to), "left from another database")
		if left := contents(t, to); len(left) != 1 || left[FileName+ending] != "another's" {
			t.Errorf("the folder holds %v", left)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	to := filepath.Join(t.TempDir(), "copy")
	if wantError(t, Backup(stopped, dir, to), "no backup was written"); sizeOf(to) >= 0 {
		t.Error("the folder is left")
	}
}

func TestTheLogStopsAtItsLimitWhileAReaderHoldsItAndShrinksAfter(t *testing.T) {
	s, dir := seated(t)
	s.log.usual, s.log.most = 200<<10, 1<<20
	reader, err := openExisting(dir)
	must(t, err)
	reading, err := reader.Begin()
	must(t, err)
	_, err = one(reading, single[int], `SELECT count(*) FROM players`)
	for i := 0; err == nil && i < 1000; i++ {
		err = s.Commit(welcome(fmt.Sprint(i, strings.Repeat("x", 5000))))
	}
	if wantError(t, err, "has reached its limit"); sizeOf(s.log.path) > s.log.most+s.log.usual {
		t.Errorf("the log has %d bytes", sizeOf(s.log.path))
	}
	must(t, errors.Join(reading.Rollback(), reader.Close()))
	s.log.triedAt = time.Time{}
	if must(t, s.Commit(welcome("later"))); sizeOf(s.log.path) > s.log.usual {
		t.Errorf("the log still has %d bytes", sizeOf(s.log.path))
	}
}
