//! What a build includes.

/// Whether this build reads more than PGN, KIF, KI2, BOD, CSA and lines of FEN or USI. The web board
/// has a lighter build for those, from which the linker drops every other reader. It also lacks
/// the null move, and marks and bookmarks in comments.
pub(crate) const ALL_FORMATS: bool = cfg!(feature = "all-formats");

/// The web board's light builds each leave out the other game's readers.
pub(crate) const XIANGQI_FORMATS: bool = ALL_FORMATS || !cfg!(feature = "shogi-only");
pub(crate) const SHOGI_FORMATS: bool = ALL_FORMATS || !cfg!(feature = "xiangqi-only");

/// Whether readers try a fast path for moves and tags as programs write them. In a browser its bytes
/// cost more than it saves.
pub(crate) const FAST_PATHS: bool = cfg!(not(target_family = "wasm"));
