//! Pictures, animations and web pages of xiangqi and shogi records.
