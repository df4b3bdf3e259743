//! The three protocols, and how one engine writes moves and positions in its own.

use qifu_core::{Move, Notation, Position, Variant};

/// A language that engines speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// For shogi.
    Usi,
    /// Chess's, which xiangqi's newer engines use.
    Uci,
    /// For xiangqi.
    Ucci,
}

impl Protocol {
    /// Every protocol, in the order in which they are tried.
    pub const ALL: &[Protocol] = &[Protocol::Usi, Protocol::Uci, Protocol::Ucci];

    /// Its name, which is also its greeting.
    pub const fn name(self) -> &'static str {
        ["usi", "uci", "ucci"][self as usize]
    }

    /// The game that Qifu plays in it.
    pub const fn variant(self) -> Variant {
        if matches!(self, Protocol::Usi) { Variant::Shogi } else { Variant::Xiangqi }
    }

    pub(crate) fn set_option(self, name: &str, value: &str) -> String {
        let line = match self {
            Protocol::Ucci => format!("setoption {name} {value}"),
            _ => format!("setoption name {name} value {value}"),
        };
        // A second line would be another command.
        line.replace(char::is_control, " ")
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub(crate) protocol: Protocol,
    /// USI, ICCS, or for an engine that numbers xiangqi's ranks from 1, UCI.
    pub(crate) notation: Notation,
}

impl Dialect {
    /// The moves are sent too, since an engine judges repetition by them.
    pub(crate) fn position(self, start: &Position, moves: &[Move]) -> String {
        let kind = if self.protocol == Protocol::Usi { "sfen" } else { "fen" };
        let (mut line, mut position) = (format!("position {kind} {}", start.fen()), start.clone());
        for (index, &m) in moves.iter().enumerate() {
            line += if index == 0 { " moves " } else { " " };
            line += &self.notation.write(&position, m, None);
            _ = position.play(m);
        }
        line
    }

    /// The legal move that a word is, if any.
    pub(crate) fn read(self, position: &Position, word: &str) -> Option<Move> {
        // Sjaak writes a drop as chess engines do.
        let m = self.notation.read(position, &word.replace('@', "*"), None).ok()?;
        position.is_legal(m).then_some(m)
    }
}
