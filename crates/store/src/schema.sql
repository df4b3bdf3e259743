-- What the user asked to have indexed, and the device that it was on.
CREATE TABLE roots (path BLOB PRIMARY KEY, device INTEGER NOT NULL) WITHOUT ROWID;

-- Files on disk that have been read to their end; an archive is one file.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL,
    size INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    is_mounted INTEGER NOT NULL, -- on another device than its root
    games INTEGER NOT NULL
);

-- Each distinct header once, and blocks of their searchable forms (texts.rs).
CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE lexicon (id INTEGER PRIMARY KEY, ids BLOB NOT NULL, forms BLOB NOT NULL);

-- The rows of a batch's games, end to end (row.rs). Searches pass over a batch whose file is still
-- being read.
CREATE TABLE batches (id INTEGER PRIMARY KEY, is_pending INTEGER NOT NULL);
CREATE TABLE rows (batch INTEGER PRIMARY KEY, rows BLOB NOT NULL);

-- id = batch << 14 | place in the batch (stored_game.rs).
CREATE TABLE games (id INTEGER PRIMARY KEY, row BLOB NOT NULL, rest BLOB NOT NULL);

-- id = batch << 12 | bucket of the position's key (postings.rs).
CREATE TABLE postings (id INTEGER PRIMARY KEY, entries BLOB NOT NULL);

-- What was played from each position that many games of a batch reach (tally.rs).
CREATE TABLE openings (
    batch INTEGER NOT NULL,
    key INTEGER NOT NULL,
    tallies BLOB NOT NULL,
    PRIMARY KEY (batch, key)
) WITHOUT ROWID;
