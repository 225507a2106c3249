package sqlite

import (
	"context"
	"fmt"
	"log/slog"
	"time"
)

// incrementalVacuum is the setting of a file that can give back its free pages. An earlier
// release's file gets it last of all, so it also marks one that has been compacted.
const incrementalVacuum = 2

// compact packs what an earlier release wrote. Every step is a commit after which the
// database is whole, and the server reads both forms. So it may stop anywhere, and goes on at the next start.
func (s *Store) compact(ctx context.Context, log *slog.Logger) error {
	if mode, err := one(s.write, single[int], `PRAGMA auto_vacuum`); err != nil {
		return err
	} else if mode == incrementalVacuum {
		return s.log.empty(s.write) // a kill may have left the rewritten file in the log
	}
	total, err := one(s.read, single[int], `SELECT (SELECT count(*) FROM entries) + (SELECT coalesce(max(rowid), 0) FROM coups) + (SELECT coalesce(max(id), 0) FROM plays)
		+ (SELECT coalesce(sum(last_event - packed), 0) FROM tables JOIN table_states ON table_id = id)`)
	if err != nil {
		return err
	}
	log.Info("compacting the data of an earlier release; it is safe to stop", "bytes", s.Size())
	done, due := 0, time.Now().Add(time.Second)
	progress := func(rows int) {
		if done += rows; time.Now().After(due) {
			log.Info("compacting", "done", fmt.Sprintf("%d%%", 100*done/total))
			due = time.Now().Add(2 * time.Second)
		}
	}
	tables, err := all(s.read, single[string], `SELECT id FROM tables`)
	if err == nil {
		err = s.pack(ctx, backlog{true, tables}, progress)
	}
	if err == nil {
		err = s.squeezeColumn(ctx, "coups", "result", progress)
	}
	if err == nil {
		err = s.squeezeColumn(ctx, "plays", "payments", progress)
	}
	if err != nil {
		return err
	}
	log.Info("compacting", "done", "100%, and rewriting the file without its free space")
	// Nothing else writes yet, so this may use the writer's connection.
	_, err = s.write.db.ExecContext(ctx, fmt.Sprintf(`PRAGMA auto_vacuum = %d; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`, incrementalVacuum))
	if err == nil {
		log.Info("compacted", "bytes", s.Size())
	}
	return err
}

// blob is one column of a row.
type blob struct {
	id   int64
	data []byte
}

func blobColumns(b *blob) []any { return []any{&b.id, &b.data} }

func (s *Store) squeezeColumn(ctx context.Context, table, column string, progress func(rows int)) error {
	const rowsInCommit = 2000
	for after := int64(0); ctx.Err() == nil; {
		rows, err := all(s.read, blobColumns, fmt.Sprintf(`SELECT rowid, %s FROM %s WHERE rowid > ? ORDER BY rowid LIMIT ?`, column, table), after, rowsInCommit)
		if err != nil || len(rows) == 0 {
			return err
		}
		update := fmt.Sprintf(`UPDATE %s SET %s = ? WHERE rowid = ?`, table, column)
		err = s.commit(func(tx *transaction) {
			for _, row := range rows {
				if !isSqueezed(row.data) {
					tx.exec(update, squeeze(row.data), row.id)
				}
			}
		})
		if err != nil {
			return err
		}
		after = rows[len(rows)-1].id
		progress(len(rows))
	}
	return ctx.Err()
}
