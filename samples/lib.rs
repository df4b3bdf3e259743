//! The sample records. This folder is a crate so that `cargo install` carries them along.

macro_rules! files {
    ($($name:literal,)*) => { &[$(($name, include_bytes!($name)),)*] };
}

/// Each record's path below this folder, and its bytes.
pub const FILES: &[(&str, &[u8])] = files![
    "shogi/classic.kifu",
    "shogi/club.csa",
    "shogi/handicap.ki2u",
    "shogi/lesson.kifu",
    "shogi/tsume.kifu",
    "xiangqi/classic.pgn",
    "xiangqi/club.pgn",
    "xiangqi/lesson.ubb",
    "xiangqi/odds.pgn",
    "xiangqi/problem.pgn",
];
