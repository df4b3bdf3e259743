//! The most that one game may hold. Past a limit, what was read is kept and a problem says so.

/// Bytes in the file.
pub const BYTES: usize = 64 << 20;

/// Moves, those in variations included.
pub const MOVES: usize = 1_000_000;

/// Variations inside one another.
pub const DEPTH: usize = 1024;

/// Errors listed, and as many warnings.
pub const PROBLEMS: usize = 1000;
