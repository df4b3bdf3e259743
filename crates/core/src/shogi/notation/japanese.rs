//! Moves as books print them (`５八金左`, `同　銀`), and as KIF does (`５八金(69)`).

use std::cmp::Ordering;

use super::sources::{Sources, from_square};
use super::square::scan_square;
use crate::shogi::names::{NAMES, kanji, scan_piece, side_of_mark, square_name};
use crate::shogi::rules::can_promote;
use crate::shogi::scanner::Scanner;
use crate::text::DIGITS;
use crate::{Kind, Move, Piece, Position, Side, Square, Unplayable};

/// Where a piece comes from, as its owner sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wing {
    Left,
    Straight,
    Right,
}

/// Which way a piece goes, as its owner sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Forward,
    Sideways,
    Back,
}

impl Motion {
    fn of(side: Side, from: Square, to: Square) -> Motion {
        match (from.delta(to).1 * side.forward()).cmp(&0) {
            Ordering::Greater => Motion::Forward,
            Ordering::Equal => Motion::Sideways,
            Ordering::Less => Motion::Back,
        }
    }
}

/// How many files `square` lies to `side`'s right of `other`.
fn rightwards(side: Side, square: Square, other: Square) -> i8 {
    square.delta(other).0 * side.forward()
}

/// What a move's text says, before any position is asked.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    /// The side whose mark comes first.
    pub(crate) side: Option<Side>,
    /// Nothing for 同.
    to: Option<Square>,
    kind: Kind,
    wing: Option<Wing>,
    motion: Option<Motion>,
    /// 成 or 不成.
    promote: Option<bool>,
    is_drop: bool,
    /// KIF's source square.
    pub(crate) from: Option<Square>,
}

impl Written {
    fn new(to: Option<Square>, kind: Kind) -> Written {
        let (wing, motion, promote) = (None, None, None);
        Written { side: None, to, kind, wing, motion, promote, is_drop: false, from: None }
    }

    /// Reads a move, and stops after its last character.
    #[inline]
    pub(crate) fn scan(scanner: &mut Scanner) -> Option<Written> {
        let side = scanner.take(side_of_mark);
        let to = scan_target(scanner.skip_blanks())?;
        let mut written = Written { side, ..Written::new(to, scan_piece(scanner.skip_blanks())?) };
        while scanner.attempt(|ahead| written.scan_word(ahead.skip_blanks())).is_some() {}
        let is_on_board = written.from.is_some() || written.promote == Some(true);
        (!(written.is_drop && is_on_board)).then_some(written)
    }

    /// A move as programs write it in KIF, and its length: `７六歩(77)`, `同　銀成(28)`, `５五角打`.
    #[inline]
    pub(crate) fn scan_usual(text: &[u8]) -> Option<(Written, usize)> {
        let is = |ch: [u8; 3], word: &str| ch == word.as_bytes();
        let &[file, rank, name, after, ..] = text.as_chunks().0 else { return None };
        let to = match (DIGITS.of_wide(file), DIGITS.of_wide(rank)) {
            (Some(file), Some(rank)) => Some(Square::shogi(file, rank)?),
            _ if is(file, "同") && is(rank, "\u{3000}") => None,
            _ => return None,
        };
        let mut written = Written::new(to, NAMES.of_wide(name)?);
        if is(after, "打") {
            return Some((Written { is_drop: true, ..written }, 12));
        }
        let at = if is(after, "成") { 12 } else { 9 };
        let &[b'(', file, rank, b')', ..] = text.get(at..)? else { return None };
        written.from = Some(Square::shogi(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))?);
        written.promote = (at == 12).then_some(true);
        Some((written, at + 4))
    }

    /// Reads one of the things that follow the piece. None may come twice.
    #[inline]
    fn scan_word(&mut self, scanner: &mut Scanner) -> Option<()> {
        fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
            slot.is_none().then(|| *slot = Some(value))
        }
        match scanner.take(Some)? {
            '(' => match (scanner.digit()?, scanner.digit()?, scanner.eat(')')) {
                (0, 0, true) => self.is_drop = true,
                (file, rank, true) => fill(&mut self.from, Square::shogi(file, rank)?)?,
                _ => return None,
            },
            '打' | '合' => self.is_drop = true,
            '成' => fill(&mut self.promote, true)?,
            '生' => fill(&mut self.promote, false)?,
            '不' if scanner.eat('成') => fill(&mut self.promote, false)?,
            '左' => fill(&mut self.wing, Wing::Left)?,
            '直' => fill(&mut self.wing, Wing::Straight)?,
            '右' => fill(&mut self.wing, Wing::Right)?,
            '上' | '行' | '入' => fill(&mut self.motion, Motion::Forward)?,
            '寄' => fill(&mut self.motion, Motion::Sideways)?,
            '引' | '下' => fill(&mut self.motion, Motion::Back)?,
            _ => return None,
        }
        Some(())
    }

    /// Whether the text says where the piece comes from, as KIF's does.
    pub(crate) fn is_explicit(&self) -> bool {
        self.is_drop || self.from.is_some()
    }

    /// Whether this is a move to 同.
    pub(crate) fn needs_previous(&self) -> bool {
        self.to.is_none()
    }

    /// Finds the move for the side to move, whatever the mark says.
    #[inline]
    pub(crate) fn resolve(
        &self,
        position: &Position,
        previous: Option<Square>,
    ) -> Result<Move, Unplayable> {
        let to = self.to.or(previous).ok_or(Unplayable::NoPreviousMove)?;
        let piece = Piece::new(position.turn(), self.kind);
        match self.from {
            Some(from) => from_square(position, piece, from, to, self.promote == Some(true)),
            None if self.is_drop => Ok(Move::Drop { kind: self.kind, to }),
            None => self.find(position, piece, to),
        }
    }

    #[inline(never)]
    fn find(&self, position: &Position, piece: Piece, to: Square) -> Result<Move, Unplayable> {
        let sources = Sources::of(position, piece, to);
        let is_bare = self.wing.is_none() && self.motion.is_none() && self.promote.is_none();
        if sources.is_empty() && is_bare && position.in_hand(piece.side(), self.kind) > 0 {
            return Ok(Move::Drop { kind: self.kind, to });
        }
        self.narrow(sources, piece.side(), to).choose(
            position,
            piece,
            to,
            self.promote == Some(true),
        )
    }

    /// The legal moves that an ambiguous text may mean.
    pub(crate) fn candidates(&self, position: &Position, previous: Option<Square>) -> Vec<Move> {
        let Some(to) = self.to.or(previous) else { return Vec::new() };
        let sources = Sources::of(position, Piece::new(position.turn(), self.kind), to);
        self.narrow(sources, position.turn(), to).legal_moves(
            position,
            to,
            self.promote == Some(true),
        )
    }

    /// The pieces that fit the words for wing and motion.
    fn narrow(&self, sources: Sources, side: Side, to: Square) -> Sources {
        let goes = |from, motion| Motion::of(side, from, to) == motion;
        let sources = sources.filter(|from| self.motion.is_none_or(|motion| goes(from, motion)));
        let offset = |from| rightwards(side, from, to);
        let outermost = match self.wing {
            None => return sources,
            Some(Wing::Straight) => {
                return sources.filter(|from| offset(from) == 0 && goes(from, Motion::Forward));
            }
            Some(Wing::Left) => sources.iter().map(offset).min(),
            Some(Wing::Right) => sources.iter().map(offset).max(),
        };
        sources.filter(|from| Some(offset(from)) == outermost)
    }

    /// Adds the fewest words that tell the piece on `from` from the others, if any words do.
    fn single_out(self, sources: Sources, side: Side, from: Square, to: Square) -> Option<Written> {
        let motion = Some(Motion::of(side, from, to));
        let is_major = matches!(self.kind, Kind::PromotedBishop | Kind::PromotedRook);
        let alike = Written { motion, ..self }.narrow(sources, side, to);
        // A dragon or a horse is left or right of its fellow, any other piece of the target.
        let fellow = alike.iter().find(|&other| is_major && other != from);
        let wing = Some(match rightwards(side, from, fellow.unwrap_or(to)).cmp(&0) {
            Ordering::Less => Wing::Left,
            Ordering::Equal => Wing::Straight,
            Ordering::Greater => Wing::Right,
        });
        [(None, None), (None, motion), (wing, None), (wing, motion)]
            .into_iter()
            .map(|(wing, motion)| Written { wing, motion, ..self })
            .find(|written| written.narrow(sources, side, to).only() == Some(from))
    }

    fn text(&self) -> Option<String> {
        let wing = self.wing.map_or("", |wing| ["左", "直", "右"][wing as usize]);
        let motion = self.motion.map_or("", |motion| ["上", "寄", "引"][motion as usize]);
        let last = match self.promote {
            Some(true) => "成",
            Some(false) => "不成",
            None if self.is_drop => "打",
            None => "",
        };
        let words = [kanji(self.kind)?, wing, motion, last].concat();
        Some(match self.to {
            Some(to) => square_name(to) + &words,
            None if words.chars().count() == 1 => format!("同　{words}"),
            None => format!("同{words}"),
        })
    }
}

/// Reads a square, or 同, or both in either order as books print them after a diagram.
#[inline]
fn scan_target(scanner: &mut Scanner) -> Option<Option<Square>> {
    let is_same = scanner.eat_word("同") || scanner.eat_word("仝");
    let square = scan_square(scanner.skip_blanks());
    (is_same || square.is_some()).then(|| {
        scanner.eat_word("同");
        square
    })
}

pub(super) fn write(
    position: &Position,
    piece: Piece,
    m: Move,
    previous: Option<Square>,
) -> Option<String> {
    let sources = Sources::of(position, piece, m.to());
    let bare = Written::new(Some(m.to()).filter(|&to| Some(to) != previous), piece.kind());
    let written = match m {
        Move::Drop { .. } => Written { is_drop: !sources.is_empty(), ..bare },
        Move::Board { from, to, promote } => {
            let promote = (promote || can_promote(piece, from, to)).then_some(promote);
            Written { promote, ..bare }.single_out(sources, piece.side(), from, to)?
        }
    };
    written.text()
}
