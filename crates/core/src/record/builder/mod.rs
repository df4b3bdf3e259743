//! How every reader makes a record: it plays moves, steps back for variations, and adds notes.

mod accounting;
mod moves;
mod notes;

use std::fmt::Display;

use super::node_data::NodeData;
use super::{Action, Field, NodeId, Outcome, Record, Span, Tag, TagData, limits};
use crate::Move;
use crate::text::trim;
use crate::{Format, Place, Position, Problem, Severity, Side, Square, Variant};

/// A record under construction, and the node that the reader has got to.
///
/// The policy of playing and judging, and the limits, are applied here and nowhere else.
pub(crate) struct Builder {
    record: Record,
    here: NodeId,
    /// The position after `here`. Its move counters mean nothing after a step back.
    position: Position,
    /// How many moves past a limit, and so not stored, lie between `here` and the reader.
    skipped: u32,
    moves: usize,
    /// Warnings and errors met, listed or not.
    problems: [usize; 2],
    is_limit_reported: bool,
    is_start_lost: bool,
    /// Where the record shows that it is of another game, and that game's name.
    refused: Option<(Place, &'static str)>,
    /// The number that the file gives to Red's back rank, which its arrows and marks follow.
    pub(crate) first_rank: u8,
    /// How the file has a move that is stored without a text, for a message to quote.
    pub(crate) typed: String,
}

/// A place to come back to with [`Builder::restore`].
#[derive(Clone)]
pub(crate) struct Mark {
    here: NodeId,
    position: Position,
    skipped: u32,
}

/// Headers and problems.
impl Builder {
    /// An empty record at the even start.
    pub(crate) fn new(format: Format, variant: Variant) -> Builder {
        let position = Position::start(variant);
        let mut nodes = Vec::with_capacity(160);
        nodes.push(blank_node(NodeId::ROOT, Side::First));
        let record = Record {
            format,
            start: position.clone(),
            outcome: Outcome::Unknown,
            flipped: false,
            marker: None,
            opens_at: NodeId::ROOT,
            mystery_moves: false,
            board_type: 0,
            text: String::with_capacity(2048),
            tags: Vec::with_capacity(16),
            nodes,
            notes: Vec::new(),
            problems: Vec::new(),
            other_game: None,
        };
        Builder {
            record,
            here: NodeId::ROOT,
            position,
            skipped: 0,
            moves: 0,
            problems: [0; 2],
            is_limit_reported: false,
            is_start_lost: false,
            refused: None,
            typed: String::new(),
            first_rank: 0,
        }
    }

    pub(crate) fn finish(mut self) -> Record {
        self.record.lift_commands(self.first_rank);
        match self.refused {
            Some((place, name)) => self.refusal(place, name),
            None => self.record,
        }
    }

    /// Lets `add` go on with a finished record from a node, and returns the node that it ends on.
    /// Of the problems that it meets, only a move that cannot be played is the record's.
    pub(super) fn extend(
        record: &mut Record,
        at: NodeId,
        add: impl FnOnce(&mut Builder),
    ) -> NodeId {
        let mut builder = Builder::new(record.format, record.variant());
        std::mem::swap(&mut builder.record, record);
        builder.moves = builder.record.move_count();
        let mut problems = std::mem::take(&mut builder.record.problems);
        builder.go_to(at);
        add(&mut builder);
        let is_kept = |it: &Problem| it.severity == Severity::Error && it.node.is_some();
        problems.extend(builder.record.problems.drain(..).filter(is_kept));
        *record = Record { problems, ..builder.record };
        builder.here
    }

    /// What has been read so far.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// Sets the start position. It has no effect once there is a move.
    pub(crate) fn set_start(&mut self, start: Position) {
        if self.record.nodes.len() == 1 {
            self.record.nodes[0].side = start.turn();
            self.position = start.clone();
            self.record.start = start;
        }
    }

    /// Gives up on a start that cannot be read, once the reason is reported. Any other board would
    /// show moves that were never played, so it is emptied and the moves are only listed.
    pub(crate) fn lose_start(&mut self) {
        self.set_start(Position::empty(self.position.variant()));
        self.is_start_lost = true;
    }

    /// Adds a header, trimmed. An empty one is left out.
    pub(crate) fn tag(&mut self, name: &str, value: &str, field: Option<Field>) {
        let value = trim(value);
        if !value.is_empty() {
            let tag = TagData { name: self.store(name), value: self.store(value), field };
            self.record.tags.push(tag);
        }
    }

    pub(super) fn retain_tags(&mut self, keeps: impl Fn(Tag) -> bool) {
        let mut verdicts = self.record.tags().map(keeps).collect::<Vec<_>>().into_iter();
        self.record.tags.retain(|_| verdicts.next().unwrap_or(true));
    }

    pub(crate) fn set_outcome(&mut self, outcome: Outcome) {
        self.record.outcome = outcome;
    }

    pub(crate) fn set_flipped(&mut self) {
        self.record.flipped = true;
    }

    pub(crate) fn set_marker(&mut self, square: Square) {
        self.record.marker = Some(square);
    }

    /// Keeps a snippet's `mysteryMoves` and `type`.
    pub(crate) fn set_looks(&mut self, mystery_moves: bool, board_type: u8) {
        (self.record.mystery_moves, self.record.board_type) = (mystery_moves, board_type);
    }

    /// Asks for the record to be opened at the current node.
    pub(crate) fn open_here(&mut self) {
        self.record.opens_at = self.here;
    }

    /// Reports that part of the record is lost.
    pub(crate) fn error(&mut self, place: Place, cause: impl Display) {
        self.report(place, Severity::Error, None, &cause);
    }

    /// Reports something odd that loses nothing.
    pub(crate) fn warn(&mut self, place: Place, cause: impl Display) {
        self.report(place, Severity::Warning, None, &cause);
    }

    #[cold]
    fn report(
        &mut self,
        place: Place,
        severity: Severity,
        node: Option<NodeId>,
        cause: &dyn Display,
    ) {
        let met = &mut self.problems[severity as usize];
        *met += 1;
        let cause = match *met {
            ..=limits::PROBLEMS => cause.to_string(),
            met if met == limits::PROBLEMS + 1 => {
                format!("more {severity}s follow; a game lists {}", limits::PROBLEMS)
            }
            _ => return,
        };
        self.record.problems.push(Problem { place, severity, cause, node });
    }

    #[inline]
    fn store(&mut self, text: &str) -> Span {
        let start = self.record.text.len();
        match u32::try_from(start + text.len()) {
            Ok(end) => {
                self.record.text.push_str(text);
                Span { start: start as u32, end }
            }
            Err(_) => Span::default(),
        }
    }
}

fn blank_node(parent: NodeId, side: Side) -> NodeData {
    NodeData {
        parent,
        first_child: None,
        last_child: None,
        next_sibling: None,
        ply: 0,
        depth: 0,
        action: Action::Start,
        side,
        piece: None,
        taken: None,
        text: Span::default(),
        clock: None,
        notes: None,
    }
}

impl Record {
    /// A game without moves or headers, in its usual format.
    pub fn new(start: &Position) -> Record {
        let format = if start.variant() == Variant::Xiangqi { Format::Pgn } else { Format::Kif };
        let mut builder = Builder::new(format, start.variant());
        builder.set_start(start.clone());
        builder.finish()
    }

    /// A record of some moves from a position, with no headers, as an engine is given them.
    ///
    /// ```
    /// use qifu_core::{Position, Record, Variant};
    ///
    /// let start = Position::start(Variant::Shogi);
    /// assert_eq!(Record::from_moves(&start, &start.legal_moves()[..1]).plies(), 1);
    /// ```
    pub fn from_moves(start: &Position, moves: &[Move]) -> Record {
        let variant = start.variant();
        let format = if variant == Variant::Xiangqi { Format::Fen } else { Format::Usi };
        let mut builder = Builder::new(format, variant);
        builder.set_start(start.clone());
        moves
            .iter()
            .for_each(|&m| builder.play(Place::Line(1), &m.coordinates(variant), |_| Ok(m)));
        builder.finish()
    }
}
