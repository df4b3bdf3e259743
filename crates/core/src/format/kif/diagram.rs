//! The board and the hands, as BOD draws them.

use std::fmt;

use crate::shogi::names::scan_piece;
use crate::shogi::reading::hand_over_the_rest;
use crate::shogi::relatives;
use crate::shogi::scanner::Scanner;
use crate::text::{digit, is_blank};
use crate::{Kind, Piece, Position, Side, Square, Variant};

/// What is wrong with a diagram.
pub(super) enum Fault {
    Cell(char),
    RankLength(usize),
    RankOrder { marked: u8, expected: usize },
    RankCount(usize),
    Hand(char),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Cell(ch) => write!(f, "the diagram has {ch}, which is no piece"),
            Fault::RankLength(n) => write!(f, "this rank of the diagram has {n} squares, not 9"),
            Fault::RankOrder { marked, expected } => {
                write!(f, "the diagram has rank {marked} where rank {expected} belongs")
            }
            Fault::RankCount(n) => write!(f, "the diagram has {n} ranks, not 9"),
            Fault::Hand(ch) => write!(f, "the hand cannot be read from {ch} on"),
        }
    }
}

/// As much of a diagram as has been read.
pub(super) struct Diagram {
    position: Position,
    ranks: usize,
    /// The most squares in a rank.
    files: usize,
    is_closed: bool,
    has_hand: [bool; 2],
    /// The side that holds 残り全部, "all the rest".
    holds_the_rest: Option<Side>,
}

impl Diagram {
    pub(super) fn new() -> Diagram {
        let position = Position::empty(Variant::Shogi);
        Diagram {
            position,
            ranks: 0,
            files: 0,
            is_closed: false,
            has_hand: [false; 2],
            holds_the_rest: None,
        }
    }

    pub(super) fn has_board(&self) -> bool {
        self.ranks > 0
    }

    /// Whether the board has ranks and the border below them.
    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn has_hand(&self, side: Side) -> bool {
        self.has_hand[side as usize]
    }

    pub(super) fn is_empty(&self) -> bool {
        let holds_nothing = |side| self.position.hand(side).next().is_none();
        !self.has_board()
            && self.holds_the_rest.is_none()
            && Side::BOTH.into_iter().all(holds_nothing)
    }

    pub(super) fn add_frame(&mut self) {
        self.is_closed = self.has_board();
    }

    pub(super) fn add_rank(&mut self, text: &str) -> Result<(), Fault> {
        self.ranks += 1;
        let mut scanner = Scanner::new(text);
        let mut length = 0;
        while let Some(cell) = scanner.attempt(scan_cell) {
            if length < 9
                && self.ranks <= 9
                && let Some(square) = Square::new(length as u8, self.ranks as u8 - 1)
            {
                self.position.put(square, cell);
            }
            length += 1;
        }
        // Other games have pieces of their own, which end the scan.
        let unread = scanner.rest().split(['|', '│']).next().unwrap_or_default();
        let pieces = unread.chars().filter(|&ch| !ch.is_ascii() && !is_blank(ch));
        self.files = self.files.max(length + pieces.count());
        if let Some(ch) = scanner.skip_blanks().take(Some).filter(|ch| !"|│".contains(*ch)) {
            return Err(Fault::Cell(scanner.peek().filter(|_| ch == 'v').unwrap_or(ch)));
        }
        match scanner.skip_blanks().digit() {
            _ if length != 9 => Err(Fault::RankLength(length)),
            Some(marked) if usize::from(marked) != self.ranks => {
                Err(Fault::RankOrder { marked, expected: self.ranks })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn add_hand(&mut self, side: Side, text: &str) -> Result<(), Fault> {
        self.has_hand[side as usize] = true;
        if text.starts_with('残') {
            self.holds_the_rest = Some(side);
            return Ok(());
        }
        let mut scanner = Scanner::new(text);
        let _ = ["なし", "無し", "ナシ", "無"].iter().any(|nothing| scanner.eat_word(nothing));
        while let Some(ch) = scanner.skip_blanks().peek().filter(|&ch| ch != '#') {
            if scanner.take(|ch| ",、・".contains(ch).then_some(())).is_none() {
                let (kind, count) = scan_held(&mut scanner).ok_or(Fault::Hand(ch))?;
                self.position.fill_hand(side, kind, count);
            }
        }
        Ok(())
    }

    /// The game that has a board of this size, unless it is shogi's.
    pub(super) fn other_game(&self) -> Option<&'static str> {
        let is_chu = self.ranks == 12 && self.files >= 12;
        relatives::on_board(if is_chu { 12 } else { self.files }, self.ranks)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        if self.ranks == 9 { Ok(()) } else { Err(Fault::RankCount(self.ranks)) }
    }

    /// The position; on the board of `named` if only hands were given.
    pub(super) fn position(&self, named: Option<&Position>) -> Position {
        let mut position = self.position.clone();
        for (square, piece) in named.into_iter().flat_map(Position::pieces) {
            position.put(square, Some(piece));
        }
        if let Some(side) = self.holds_the_rest {
            hand_over_the_rest(&mut position, side);
        }
        position
    }
}

fn scan_held(scanner: &mut Scanner) -> Option<(Kind, u8)> {
    let kind = scan_piece(scanner).filter(|kind| kind.hand_slot().is_some())?;
    let count = scanner.skip_blanks().count().unwrap_or(1);
    scanner.eat('枚');
    Some((kind, count.try_into().ok()?))
}

/// Reads a square by its characters, not its columns, as spaces get trimmed and collapsed.
fn scan_cell(scanner: &mut Scanner) -> Option<Option<Piece>> {
    let side = scanner.skip_blanks().take(|ch| match ch {
        'v' | 'V' => Some(Side::Second),
        '^' => Some(Side::First),
        _ => None,
    });
    if scanner.skip_blanks().take(|ch| "・･·.*□".contains(ch).then_some(())).is_some() {
        return Some(None);
    }
    Some(Some(Piece::new(side.unwrap_or(Side::First), scan_piece(scanner)?)))
}

/// Whether what follows a bar is a rank, and not a row of some table.
pub(super) fn starts_with_cell(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    // Gote's pieces are plain to see even where they are another game's.
    let is_gotes = |cell: &str| cell.starts_with(|ch: char| !ch.is_ascii());
    scan_cell(&mut scanner).and_then(|_| scan_cell(&mut scanner)).is_some()
        || text.split('v').skip(1).filter(|cell| is_gotes(cell)).count() >= 2
}

/// Whether a line is the file numbers above a board.
pub(super) fn is_ruler(text: &str) -> bool {
    text.chars().filter(|&ch| !is_blank(ch)).map(digit).eq((1..=9).rev().map(Some))
}
