-- +goose Up
-- From here on these columns may hold a Zstandard frame in place of their text, as squeeze.go
-- says: events.lines, coups.result, plays.payments, receipts.reply and receipts.results.
-- A row of events may then stand for many commits.

-- The older entries of the ledger, each as a line of JSON: [id, at, reason, from, to, amount].
CREATE TABLE entry_packs (
  last  INTEGER PRIMARY KEY,
  lines BLOB NOT NULL
) STRICT;

-- The last of a table's events that are packed.
ALTER TABLE tables ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;
