//! What a game's moves are called. Names are in English, simplified Chinese, traditional Chinese and Japanese.

use std::sync::LazyLock;

use qifu_core::{Move, Node, Position, Record, Side, Variant};

use crate::shogi_table::{self, Section};
use crate::{ecco, ecco_words, shogi};

/// Xiangqi's codes, and then shogi's.
static OPENINGS: LazyLock<Vec<(&str, [String; 4])>> = LazyLock::new(|| {
    let xiangqi = ecco::TABLE.names.iter().map(|&(code, name)| (code, ecco_words::translate(name)));
    let shogi = shogi_table::TABLE.kinds.iter().map(|names| (names[3], names.map(str::to_owned)));
    xiangqi.chain(shogi).collect()
});

/// An ECCO code, or a kind of shogi game (戦型).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opening(u16);

impl Opening {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Opening> {
        (0..OPENINGS.len() as u16).map(Opening)
    }

    /// Its place among [`all`](Opening::all), which a change of the tables may shift.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The one at a place among [`all`](Opening::all).
    pub fn at(index: usize) -> Option<Opening> {
        (index < OPENINGS.len()).then_some(Opening(index as u16))
    }

    /// Its ECCO code, or its Japanese name.
    pub fn code(self) -> &'static str {
        OPENINGS[self.index()].0
    }

    /// Its names.
    pub fn names(self) -> &'static [String; 4] {
        &OPENINGS[self.index()].1
    }

    /// Its name in the language at a place of [`names`](Opening::names), after its code if that is ECCO's.
    pub fn label(self, language: usize) -> String {
        let name = &self.names()[language];
        if self.code().is_ascii() { format!("{} {name}", self.code()) } else { name.clone() }
    }
}

/// One side's strategy or castle in shogi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature(u8);

impl Feature {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Feature> {
        (0..shogi_table::TABLE.features.len() as u8)
            .map(Feature)
            .filter(|it| it.section() != Section::Steps)
    }

    fn section(self) -> Section {
        shogi_table::TABLE.features[usize::from(self.0)].0
    }

    /// Whether it is a castle, and not a strategy.
    pub fn is_castle(self) -> bool {
        self.section() == Section::Castles
    }

    /// Its Japanese name.
    pub fn code(self) -> &'static str {
        self.names()[3]
    }

    /// Its names.
    pub fn names(self) -> [&'static str; 4] {
        shogi_table::TABLE.features[usize::from(self.0)].1
    }
}

/// A set of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(#[doc(hidden)] pub u64);

impl Features {
    /// Its members, in the order of the table.
    pub fn iter(self) -> impl Iterator<Item = Feature> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| Feature(bits.trailing_zeros() as u8))
    }

    /// Whether the two have a member in common.
    pub fn meets(self, other: Features) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(all: I) -> Features {
        Features(all.into_iter().fold(0, |bits, feature| bits | 1 << feature.0))
    }
}

/// A feature that a side has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    /// The side.
    pub side: Side,
    /// The strategy or the castle.
    pub feature: Feature,
    /// The move that completed it, from 1.
    pub ply: usize,
}

/// All the names of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    /// Only a game from the even start has one, once it has gone far enough.
    pub opening: Option<Opening>,
    /// In the order of the game. A handicap game has these too.
    pub reached: Vec<Reached>,
}

impl Naming {
    /// The names of a record's main line.
    pub fn of(record: &Record) -> Naming {
        Naming::of_moves(record.start(), record.root().line().map_while(played))
    }

    /// The names of the moves that lead to a node.
    pub fn at(node: Node) -> Naming {
        let mut path: Vec<Node> = node.ancestors().collect();
        let start = path.pop().unwrap_or(node).position();
        Naming::of_moves(&start, path.into_iter().rev().map_while(played))
    }

    /// The names of some moves, as far as the sides take turns.
    pub fn of_moves(start: &Position, moves: impl IntoIterator<Item = (Side, Move)>) -> Naming {
        static EVEN: LazyLock<[Position; 2]> = LazyLock::new(|| Variant::BOTH.map(Position::start));
        let even = &EVEN[start.variant() as usize];
        let turns = [start.turn(), start.turn().other()].into_iter().cycle();
        let moves =
            moves.into_iter().zip(turns).map_while(|((side, m), turn)| (side == turn).then_some(m));
        let is_even = start.repeats(even);
        if start.variant() == Variant::Xiangqi {
            let code = is_even.then(|| ecco::classify(start, moves)).flatten();
            return Naming { opening: code.map(Opening), reached: Vec::new() };
        }
        let is_handicap = || {
            start.pieces().all(|(at, it)| even.piece_at(at) == Some(it))
                && start.pieces().count() > 20
        };
        if !is_even && !is_handicap() {
            return Naming::default();
        }
        let (kind, found) = shogi::classify(start, moves);
        let reached = found.into_iter().map(|(side, feature, ply)| Reached {
            side,
            feature: Feature(feature),
            ply,
        });
        Naming {
            opening: kind
                .filter(|_| is_even)
                .map(|kind| Opening(ecco::TABLE.names.len() as u16 + kind)),
            reached: reached.filter(|it| it.feature.section() != Section::Steps).collect(),
        }
    }

    /// What a side has reached, in order.
    pub fn of_side(&self, side: Side) -> impl DoubleEndedIterator<Item = &Reached> {
        self.reached.iter().filter(move |it| it.side == side)
    }

    /// The same as a set, for each side.
    pub fn features(&self) -> [Features; 2] {
        Side::BOTH.map(|side| self.of_side(side).map(|it| it.feature).collect())
    }

    /// The opening, and each side's last strategy and castle, in the language at a place of the names.
    pub fn label(&self, language: usize) -> String {
        let opening = self.opening.map(|it| it.label(language));
        let side = |side: Side| {
            let last =
                |is_castle| self.of_side(side).rfind(|it| it.feature.is_castle() == is_castle);
            let names: Vec<_> = [last(false), last(true)]
                .into_iter()
                .flatten()
                .map(|it| it.feature.names()[language])
                .collect();
            let between = if language == 0 { ", " } else { "・" };
            (!names.is_empty())
                .then(|| format!("{}{}", ["▲", "△"][side as usize], names.join(between)))
        };
        let sides: Vec<String> = Side::BOTH.into_iter().filter_map(side).collect();
        let opening = opening.filter(|name| !sides.iter().any(|side| side.contains(name)));
        opening.into_iter().chain(sides).collect::<Vec<_>>().join("  ")
    }
}

fn played(node: Node) -> Option<(Side, Move)> {
    Some((node.side(), node.played()?))
}
