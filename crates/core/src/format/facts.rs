//! What each format is called, and what it can hold.

use super::Format::{self, *};
use crate::{Encoding, Variant};

/// A set of the things that a record may have and a format may lack.
#[derive(Clone, Copy)]
pub(super) struct Holds(u16);

pub(super) const MOVES: Holds = Holds(1);
pub(super) const VARIATIONS: Holds = Holds(1 << 1);
pub(super) const COMMENTS: Holds = Holds(1 << 2);
/// In a syntax of its own, as bookmarks too. Otherwise they go into the comments.
pub(super) const ANNOTATIONS: Holds = Holds(1 << 3);
pub(super) const CLOCKS: Holds = Holds(1 << 4);
pub(super) const BOOKMARKS: Holds = Holds(1 << 5);
/// One side moving twice running, and a piece that stays where it is.
pub(super) const FREE_MOVES: Holds = Holds(1 << 6);
pub(super) const MANY_GAMES: Holds = Holds(1 << 7);

impl Holds {
    const fn all(things: &[Holds]) -> Holds {
        match things {
            [] => Holds(0),
            [first, rest @ ..] => Holds(first.0 | Holds::all(rest).0),
        }
    }

    pub(super) const fn has(self, thing: Holds) -> bool {
        self.0 & thing.0 != 0
    }
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Pgn, DhtmlXq, Xqf, Cbr, Cbl, Cbf, Wxf, Fen, Kif, Ki2, Csa, Jkf, Usi, Sfen, Bod, ShogiBoard,
        Mxq, Che, Ccm, Pfc, Psn, ShogiPgn, Wars, Dojo,
    ];

    /// The formats that can be written.
    pub const WRITABLE: &[Format] =
        &[Pgn, DhtmlXq, Xqf, Cbr, Cbl, Fen, Kif, Ki2, Csa, Jkf, Usi, Sfen, Bod, ShogiBoard];

    /// The name in options, the name as people write it, and the file extensions, the usual one first.
    const fn names(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Pgn => ("pgn", "PGN", &["pgn"]),
            DhtmlXq => ("dhtmlxq", "DhtmlXQ", &["ubb", "dhtmlxq"]),
            Xqf => ("xqf", "XQF", &["xqf"]),
            Cbr => ("cbr", "CBR", &["cbr"]),
            Cbl => ("cbl", "CBL", &["cbl"]),
            Cbf => ("cbf", "CBF", &["cbf"]),
            Wxf => ("wxf", "WXF", &["wxf"]),
            Fen => ("fen", "FEN", &["fen"]),
            Kif => ("kif", "KIF", &["kif", "kifu"]),
            Ki2 => ("ki2", "KI2", &["ki2", "ki2u"]),
            Csa => ("csa", "CSA", &["csa"]),
            Jkf => ("jkf", "JKF", &["jkf"]),
            Usi => ("usi", "USI", &["usi"]),
            Sfen => ("sfen", "SFEN", &["sfen"]),
            Bod => ("bod", "BOD", &["bod"]),
            ShogiBoard => ("shogiboard", "renderShogiBoard", &["shogiboard"]),
            Mxq => ("mxq", "MXQ", &["mxq"]),
            Che => ("che", "QQ CHE", &["che"]),
            Ccm => ("ccm", "CCM", &["ccm"]),
            Pfc => ("pfc", "PFC", &["pfc"]),
            Psn => ("psn", "PSN", &["psn"]),
            ShogiPgn => ("shogi-pgn", "shogi PGN", &["pgn"]),
            Wars => ("wars", "Shogi Wars", &["wars"]),
            Dojo => ("81dojo", "81Dojo JSON", &["81dojo"]),
        }
    }

    /// The name in lower case, as options and JSON give it.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The name as people write it.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    /// The usual file extension, without the dot.
    pub const fn ending(self) -> &'static str {
        self.names().2[0]
    }

    /// The format that a file extension names, without the dot and in any letter case.
    pub fn from_ending(extension: &str) -> Option<Format> {
        let has_it = |format: &Format| {
            format.names().2.iter().any(|own| own.eq_ignore_ascii_case(extension))
        };
        Format::ALL.iter().copied().find(has_it)
    }

    /// The game that it records.
    pub const fn variant(self) -> Variant {
        match self {
            Pgn | DhtmlXq | Xqf | Cbr | Cbl | Cbf | Wxf | Fen | Mxq | Che | Ccm | Pfc => {
                Variant::Xiangqi
            }
            Kif | Ki2 | Csa | Jkf | Usi | Sfen | Bod | ShogiBoard | Psn | ShogiPgn | Wars
            | Dojo => Variant::Shogi,
        }
    }

    /// Whether one file can hold many games, as other programs read it.
    pub const fn holds_many(self) -> bool {
        self.holds().has(MANY_GAMES)
    }

    /// Whether its files are no text.
    pub const fn is_binary(self) -> bool {
        matches!(self, Xqf | Cbr | Cbl | Mxq | Ccm)
    }

    /// Whether it holds a position and no moves.
    pub const fn is_position(self) -> bool {
        !self.holds().has(MOVES)
    }

    pub(super) const fn holds(self) -> Holds {
        Holds::all(match self {
            Pgn => &[MOVES, VARIATIONS, COMMENTS, ANNOTATIONS, FREE_MOVES, MANY_GAMES],
            ShogiPgn => &[MOVES, VARIATIONS, COMMENTS, ANNOTATIONS, MANY_GAMES],
            DhtmlXq | Cbl => &[MOVES, VARIATIONS, COMMENTS, MANY_GAMES],
            Xqf | Cbr | Cbf | Pfc => &[MOVES, VARIATIONS, COMMENTS],
            Wxf => &[MOVES, COMMENTS, ANNOTATIONS, MANY_GAMES],
            Kif => &[MOVES, VARIATIONS, COMMENTS, CLOCKS, BOOKMARKS],
            Ki2 => &[MOVES, VARIATIONS, COMMENTS, BOOKMARKS],
            Csa | Dojo => &[MOVES, COMMENTS, CLOCKS, MANY_GAMES],
            Jkf => &[MOVES, VARIATIONS, COMMENTS, CLOCKS],
            Usi => &[MOVES, MANY_GAMES],
            ShogiBoard => &[MOVES, VARIATIONS, COMMENTS, FREE_MOVES, MANY_GAMES],
            Fen | Sfen => &[MANY_GAMES],
            Bod => &[],
            Mxq | Che | Ccm => &[MOVES],
            Psn => &[MOVES, VARIATIONS, COMMENTS, ANNOTATIONS, CLOCKS, MANY_GAMES],
            Wars => &[MOVES, CLOCKS, MANY_GAMES],
        })
    }

    /// The encoding that the programs made for this format expect of a file with this extension.
    pub fn usual_encoding(self, extension: &str) -> Encoding {
        let is_unicode = ["kifu", "ki2u"].iter().any(|own| own.eq_ignore_ascii_case(extension));
        match self {
            Xqf => Encoding::Gbk,
            Cbr | Cbl => Encoding::Utf16Le,
            Kif | Ki2 | Csa | Bod if !is_unicode => Encoding::ShiftJis,
            _ => Encoding::Utf8,
        }
    }
}
