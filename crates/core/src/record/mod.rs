//! A game: its headers, its start and its tree of moves.

mod builder;
mod commands;
mod edit;
mod ending;
mod engine_comments;
mod engine_lines;
mod graft;
mod header_names;
mod headers;
pub mod limits;
mod merge;
mod node;
mod node_data;
mod parts;
mod remarks;
mod repetition;
mod score;
mod settle;
#[cfg(feature = "snapshot")]
mod snapshot;
mod spelling;
mod strip;
mod tag;
mod verdict;
mod walk;

use std::fmt;

pub(crate) use builder::{Builder, Mark};
pub(crate) use commands::OwnSyntax;
pub use edit::{Applied, Edit, EditError, Reversal};
pub use ending::{Ending, Outcome};
pub use headers::HeaderError;
pub use merge::Merger;
pub use node::Node;
pub use node_data::{Action, Clock, NodeId};
use node_data::{NodeData, Notes, Span};
pub use score::Score;
pub(crate) use settle::{Choices, settle};
#[cfg(feature = "snapshot")]
pub use snapshot::Snapshot;
pub use strip::Strip;
pub use tag::{Field, Tag};
pub use verdict::Verdict;
pub use walk::Step;

use crate::features::SHOGI_FORMATS;
use crate::shogi::handicap::Handicap;
use crate::{Date, Format, Place, Position, Problem, Severity, Side, Square, Variant};

#[derive(Clone, PartialEq)]
struct TagData {
    name: Span,
    value: Span,
    field: Option<Field>,
}

/// One game, problem or lesson, with everything that its file said.
///
/// The tree is a flat arena, and nothing that walks it recurses.
///
/// ```
/// use qifu_core::{Format, Outcome, Side};
///
/// let record = &Format::Kif.read("1 ７六歩(77)\n2 投了\n\n変化：1手\n1 ２六歩(27)")[0];
/// let choices: Vec<&str> = record.root().children().map(|node| node.text()).collect();
/// assert_eq!(choices, ["７六歩(77)", "２六歩(27)"]);
/// assert_eq!((record.plies(), record.move_count()), (1, 2));
/// assert_eq!(record.outcome(), Outcome::Win(Side::First));
/// ```
#[derive(Clone)]
pub struct Record {
    format: Format,
    start: Position,
    outcome: Outcome,
    flipped: bool,
    marker: Option<Square>,
    opens_at: NodeId,
    mystery_moves: bool,
    board_type: u8,
    /// The tags and the moves' own text, end to end, so that a game costs few allocations.
    text: String,
    tags: Vec<TagData>,
    nodes: Vec<NodeData>,
    notes: Vec<Notes>,
    problems: Vec<Problem>,
    other_game: Option<&'static str>,
}

impl Record {
    /// The format that it was read from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The game.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The result.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the file asks for the board to be shown from the second player's side.
    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    /// The square that the file points at before the first move.
    pub fn marker(&self) -> Option<Square> {
        self.marker
    }

    /// Whether a snippet's `mysteryMoves` asks that the next move be hidden from the reader.
    pub fn has_mystery_moves(&self) -> bool {
        self.mystery_moves
    }

    /// A snippet's `type`: 1 for a tsume problem, 3 for a board without stands, and otherwise 0.
    pub fn board_type(&self) -> u8 {
        self.board_type
    }

    /// Whether it is a shogi handicap game, whose sides are called 下手 and 上手.
    pub fn is_handicap(&self) -> bool {
        SHOGI_FORMATS
            && self.variant() == Variant::Shogi
            && ((self.start.turn() == Side::Second && Handicap::of(&self.start).is_some())
                || self.tags().any(|tag| matches!(tag.name, "下手" | "上手")))
    }

    /// What was wrong with the file, in the order in which it was found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The headers in the file's order, less those that gave the start, the result or the format.
    pub fn tags(&self) -> impl Iterator<Item = Tag<'_>> {
        self.tags.iter().map(|tag| Tag {
            name: self.str(tag.name),
            value: self.str(tag.value),
            field: tag.field,
        })
    }

    /// The first header with this meaning; empty if there is none.
    pub fn field(&self, field: Field) -> &str {
        self.tags.iter().find(|tag| tag.field == Some(field)).map_or("", |tag| self.str(tag.value))
    }

    /// A player's name.
    pub fn player(&self, side: Side) -> &str {
        self.field(if side == Side::First { Field::First } else { Field::Second })
    }

    /// A player's rating, from its own header or from a name such as `nekomaru(812)`.
    pub fn rating(&self, side: Side) -> Option<u16> {
        let header =
            self.field(if side == Side::First { Field::FirstRating } else { Field::SecondRating });
        let digits: String =
            header.chars().filter(|&c| c != ',').take_while(char::is_ascii_digit).collect();
        let attached = || {
            let (_, number) =
                self.player(side).strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
            // A smaller number is an age or a rank.
            number.trim().parse().ok().filter(|&rating| rating >= 100)
        };
        digits.parse().ok().filter(|&rating| rating > 0).or_else(attached)
    }

    /// The event, or else the title.
    pub fn event(&self) -> &str {
        Some(self.field(Field::Event))
            .filter(|event| !event.is_empty())
            .unwrap_or_else(|| self.field(Field::Title))
    }

    /// The record's own title; empty if it has none.
    pub fn title(&self) -> &str {
        self.field(Field::Title)
    }

    /// As much of the date as can be made out. [`Field::Date`] has its text.
    pub fn date(&self) -> Option<Date> {
        Date::parse(self.field(Field::Date))
    }

    /// How many nodes there are, the root and the endings included.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// How many moves the file writes, in variations too, playable or not.
    pub fn move_count(&self) -> usize {
        self.nodes
            .iter()
            .filter(|node| matches!(node.action, Action::Move(_) | Action::Unplayed))
            .count()
    }

    /// The name of the game that this is a record of, if Qifu does not play it.
    pub(crate) fn other_game(&self) -> Option<&'static str> {
        self.other_game
    }

    /// Adds a problem that lies outside the format, in the file's size or its encoding.
    pub(crate) fn report(&mut self, place: Place, severity: Severity, cause: impl fmt::Display) {
        self.problems.push(Problem::new(place, severity, cause.to_string()));
    }

    fn str(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("tags", &self.tags().collect::<Vec<_>>())
            .field("start", &self.start)
            .field("moves", &self.move_count())
            .field("outcome", &self.outcome)
            .field("problems", &self.problems)
            .finish_non_exhaustive()
    }
}
