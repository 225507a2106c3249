-- A released migration is never edited: add the next one.
-- Amounts are in cents, and times in milliseconds since 1970.

-- +goose Up
CREATE TABLE players (
  id            TEXT PRIMARY KEY,
  name          TEXT NOT NULL,
  token_hash    BLOB NOT NULL UNIQUE,
  joined_at     INTEGER NOT NULL,
  balance       INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
  staked        INTEGER NOT NULL DEFAULT 0,
  net           INTEGER NOT NULL DEFAULT 0,
  expected_cost REAL NOT NULL DEFAULT 0
) STRICT;

-- The ledger. Each row debits one account and credits another.
CREATE TABLE entries (
  id           INTEGER PRIMARY KEY,
  at           INTEGER NOT NULL,
  reason       TEXT NOT NULL,
  from_account TEXT NOT NULL,
  to_account   TEXT NOT NULL,
  amount       INTEGER NOT NULL CHECK (amount > 0)
) STRICT;

CREATE TABLE tables (
  id         TEXT PRIMARY KEY,
  name       TEXT NOT NULL,
  rules      TEXT NOT NULL,
  game       TEXT NOT NULL,
  pace       TEXT NOT NULL,
  listed     INTEGER NOT NULL,
  seat_count INTEGER NOT NULL,
  opener     TEXT NOT NULL REFERENCES players,
  people     INTEGER NOT NULL,
  bots       INTEGER NOT NULL,
  closed     INTEGER NOT NULL,
  changed_at INTEGER NOT NULL -- when somebody last sat down or left
) STRICT;
CREATE INDEX open_tables ON tables (opener) WHERE NOT closed;

-- Apart from the tables, because each command rewrites it.
CREATE TABLE table_states (
  table_id   TEXT PRIMARY KEY REFERENCES tables,
  last_event INTEGER NOT NULL,
  room       BLOB NOT NULL,
  snapshot   BLOB NOT NULL
) STRICT;

CREATE TABLE seats (
  table_id  TEXT NOT NULL REFERENCES tables,
  player_id TEXT NOT NULL REFERENCES players,
  PRIMARY KEY (table_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_player ON seats (player_id);

-- The events of one commit as they were sent, a JSON object a line.
CREATE TABLE events (
  table_id TEXT NOT NULL,
  first    INTEGER NOT NULL,
  last     INTEGER NOT NULL,
  lines    BLOB NOT NULL,
  UNIQUE (table_id, last)
) STRICT;

CREATE TABLE shoes (
  table_id   TEXT NOT NULL REFERENCES tables,
  shoe       INTEGER NOT NULL,
  commitment TEXT NOT NULL,
  proof      BLOB, -- less its coups; null until the seed is revealed
  PRIMARY KEY (table_id, shoe)
) STRICT;

CREATE TABLE coups (
  table_id TEXT NOT NULL,
  shoe     INTEGER NOT NULL,
  coup     INTEGER NOT NULL,
  cards    BLOB NOT NULL, -- in dealing order
  result   BLOB NOT NULL, -- JSON null for a void coup
  UNIQUE (table_id, shoe, coup)
) STRICT;

-- What each person was paid on each coup.
CREATE TABLE plays (
  id            INTEGER PRIMARY KEY,
  at            INTEGER NOT NULL,
  player_id     TEXT NOT NULL,
  table_id      TEXT NOT NULL,
  shoe          INTEGER NOT NULL,
  coup          INTEGER NOT NULL,
  payments      BLOB NOT NULL,
  net           INTEGER NOT NULL,
  expected_cost REAL NOT NULL
) STRICT;
CREATE INDEX plays_of_player ON plays (player_id);

-- The shoes at which each person sat.
CREATE TABLE sittings (
  id        INTEGER PRIMARY KEY,
  at        INTEGER NOT NULL,
  player_id TEXT NOT NULL,
  table_id  TEXT NOT NULL,
  shoe      INTEGER NOT NULL,
  UNIQUE (player_id, table_id, shoe)
) STRICT;
CREATE INDEX sittings_of_player ON sittings (player_id);

-- The first reply to each Idempotency-Key.
CREATE TABLE receipts (
  id        INTEGER PRIMARY KEY,
  at        INTEGER NOT NULL,
  player_id TEXT NOT NULL,
  key       TEXT NOT NULL,
  request   BLOB NOT NULL,
  refusal   TEXT NOT NULL,
  reply     BLOB NOT NULL,
  results   BLOB,
  UNIQUE (player_id, key)
) STRICT;
