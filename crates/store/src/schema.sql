-- Every blob ends in a checksum of itself and its key. `seal` is one of a whole row (seal.rs).

-- One row: the seal of the roots' paths, of `batches`, and of the lexicon's ids.
CREATE TABLE digest (seal INTEGER NOT NULL);

-- What the user asked to have indexed, and the device that it was on.
CREATE TABLE roots (path BLOB PRIMARY KEY, device INTEGER NOT NULL) WITHOUT ROWID;

-- Files on disk that have been read to their end; an archive is one file.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL,
    size INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    is_mounted INTEGER NOT NULL, -- on another device than its root
    games INTEGER NOT NULL,
    is_outdated INTEGER NOT NULL, -- read by version 1, which kept less of it
    seal INTEGER NOT NULL
);

-- Each distinct header and path once, and blocks of their searchable forms (texts.rs).
CREATE TABLE texts (id INTEGER PRIMARY KEY, text BLOB NOT NULL);
CREATE TABLE lexicon (id INTEGER PRIMARY KEY, ids BLOB NOT NULL, forms BLOB NOT NULL);

-- Searches pass over a batch whose file is still being read. `naming` tells which definitions of the
-- openings its games were named by.
CREATE TABLE batches (id INTEGER PRIMARY KEY, is_pending INTEGER NOT NULL, naming INTEGER NOT NULL);

-- The rows of a batch's games, end to end (row.rs).
CREATE TABLE rows (batch INTEGER PRIMARY KEY, rows BLOB NOT NULL);

-- id = batch << 14 | place in the batch (stored_game.rs).
CREATE TABLE games (id INTEGER PRIMARY KEY, game BLOB NOT NULL);

-- id = batch << 12 | bucket of the position's key (postings.rs). An empty bucket has its row too.
CREATE TABLE postings (id INTEGER PRIMARY KEY, entries BLOB NOT NULL);

-- For each position that many games of a batch reach: what was played (tally.rs), and in which
-- games (arrivals.rs).
CREATE TABLE frequent (
    batch INTEGER NOT NULL,
    key INTEGER NOT NULL,
    tallies BLOB NOT NULL,
    arrivals BLOB NOT NULL,
    PRIMARY KEY (batch, key)
);
