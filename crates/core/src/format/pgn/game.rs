//! One game while it is read. The modules beside this one each add what reads a part of it.

use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::header::Header;
use super::heading::Heading;
use super::layout::Lookahead;
use super::lexer::Lexer;
use super::numbering::{Numbering, Slot};
use crate::record::{Builder, Choices, Mark};
use crate::xiangqi::notation::Ranks;
use crate::{Format, NodeId, Place, Side, Variant};

/// What a move's letters and numbers mean. It is the same for a whole game, and no file says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dialect {
    pub(super) ranks: Ranks,
    pub(super) is_vietnamese: bool,
}

/// A place in a text.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) lookahead: Lookahead,
}

/// How far a game has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Tags, headers and titles.
    Head,
    Moves,
    /// A result has closed the moves, or they have nowhere to go.
    Ended,
}

/// Where the start position came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setup {
    Even,
    Fen,
    /// A diagram, which does not say whose turn it is.
    Diagram,
}

/// A variation in brackets, and what to go back to after it.
pub(super) struct Variation {
    pub(super) mark: Mark,
    pub(super) line: u64,
    pub(super) numbering: Numbering,
    pub(super) opens_variation: bool,
}

/// Numbered lines that go back in the game, and are kept as a comment.
#[derive(Clone, Copy, Default)]
pub(super) struct Quotation {
    pub(super) lines: usize,
    pub(super) last: Option<Slot>,
    /// Whether each is a sentence, as the items of a list are.
    pub(super) is_sentences: bool,
}

pub(super) struct Game<'a, 'c> {
    pub(super) lexer: Lexer<'a>,
    pub(super) lookahead: Lookahead,
    pub(super) builder: Builder,
    pub(super) choices: &'c mut Choices,
    pub(super) dialect: Dialect,
    pub(super) evidence: Evidence<'a>,
    pub(super) stage: Stage,
    pub(super) setup: Setup,
    pub(super) first_tag: Option<&'a str>,
    /// The typed headers, which become tags once all are known.
    pub(super) headers: Vec<Header<'a>>,
    /// The last line above the moves that may name the players.
    pub(super) title: Option<&'a str>,
    pub(super) numbering: Numbering,
    /// Whose numerals each side last wrote with.
    pub(super) numerals: [Option<Side>; 2],
    pub(super) variations: Vec<Variation>,
    /// Whether the innermost variation has no move yet.
    pub(super) opens_variation: bool,
    /// Comments that open a variation, and wait for its first move.
    pub(super) waiting: Vec<&'a str>,
    /// The heading that the moves stand under, unless they are the main line.
    pub(super) heading: Option<Heading>,
    /// The node before each move, by its heading's number and its slot.
    pub(super) branch_points: BTreeMap<(u32, Slot), NodeId>,
    pub(super) quotation: Quotation,
    /// Whether a comment has stood on a line of its own, without braces.
    pub(super) has_prose: bool,
    /// Whether a line has started with a move that has no number.
    pub(super) wraps: bool,
}

impl<'a, 'c> Game<'a, 'c> {
    pub(super) fn new(
        format: Format,
        cursor: Cursor<'a>,
        dialect: Dialect,
        choices: &'c mut Choices,
    ) -> Self {
        let mut builder = Builder::new(format, Variant::Xiangqi);
        builder.first_rank = (dialect.ranks == Ranks::FromOne).into();
        Game {
            lexer: cursor.lexer,
            lookahead: cursor.lookahead,
            builder,
            choices,
            dialect,
            evidence: Evidence::default(),
            stage: Stage::Head,
            setup: Setup::Even,
            first_tag: None,
            headers: Vec::new(),
            title: None,
            numbering: Numbering::default(),
            numerals: [None; 2],
            variations: Vec::new(),
            opens_variation: false,
            waiting: Vec::new(),
            heading: None,
            branch_points: BTreeMap::new(),
            quotation: Quotation::default(),
            has_prose: false,
            wraps: false,
        }
    }

    /// Whether this is PGN proper, whose comments are in braces.
    pub(super) fn is_tagged(&self) -> bool {
        self.first_tag.is_some()
    }

    pub(super) fn place(&self) -> Place {
        Place::Line(self.lexer.line())
    }

    /// The number of the next numbered line.
    pub(super) fn next_number(&mut self) -> Option<Slot> {
        self.lookahead.next_number(&self.lexer)
    }

    /// Whether a line below this one has the move that comes next, so that this one cannot.
    pub(super) fn goes_on_below(&mut self) -> bool {
        self.next_number().is_some_and(|slot| self.numbering.expects(slot))
    }
}
