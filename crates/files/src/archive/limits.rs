//! What an archive may ask for.

/// How many archives may lie one inside another, and how often a file may be compressed over.
pub(super) const DEPTH: usize = 3;

/// The most that is held in memory of an archive that cannot be read in any order.
pub(super) const HELD: u64 = 256 << 20;

/// The most memory that a list of files, or a decompressor's dictionary, may ask for.
pub(super) const MEMORY: usize = 512 << 20;
