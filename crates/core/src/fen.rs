//! FEN for xiangqi and SFEN for shogi.

use std::error::Error;
use std::fmt::{self, Write};

use crate::{Kind, Piece, Position, Side, Square, Variant};

/// Why a text is neither a FEN nor an SFEN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// The board has this many rows.
    Rows(usize),
    /// This row, counted from 1, does not have nine squares.
    RowLength(u8),
    /// This character is no piece of the game.
    Piece(char),
    /// This is not a side to move.
    Side(String),
    /// These are not pieces in hand.
    Hand(String),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows(8) => {
                f.write_str("the board has 8 rows, as in chess; xiangqi has 10 and shogi 9")
            }
            Self::Rows(rows) => write!(f, "the board has {rows} rows; xiangqi has 10 and shogi 9"),
            Self::RowLength(row) => write!(f, "row {row} does not have nine squares"),
            Self::Piece(ch) => write!(f, "'{ch}' is not a piece"),
            Self::Side(side) => write!(f, "the side to move is \"{side}\", not w or b"),
            Self::Hand(hand) => {
                write!(f, "\"{hand}\" is not a list of pieces in hand, such as S2Pb")
            }
        }
    }
}

impl Error for FenError {}

impl Position {
    /// Reads a xiangqi FEN or a shogi SFEN, told apart by the number of rows. Any fields after the
    /// board may be missing.
    ///
    /// ```
    /// use qifu_core::{Position, Variant};
    ///
    /// let position = Position::from_fen("4k4/9/9/9/9/9/9/9/4H4/3K5 b")?;
    /// assert_eq!(position.variant(), Variant::Xiangqi);
    /// assert_eq!(position.fen(), "4k4/9/9/9/9/9/9/9/4N4/3K5 b - - 0 1");
    /// # Ok::<(), qifu_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first thing that does not fit.
    pub fn from_fen(text: &str) -> Result<Position, FenError> {
        let mut fields = text.split_whitespace();
        let board = fields.next().unwrap_or_default().trim_end_matches('/');
        let variant = match count_rows(board) {
            10 => Variant::Xiangqi,
            9 => Variant::Shogi,
            rows => return Err(FenError::Rows(rows)),
        };
        let mut position = Position::empty(variant);
        for (row, text) in (0..).zip(board.split('/')) {
            read_row(&mut position, row, text)?;
        }
        if let Some(side) = fields.next() {
            position.set_turn(read_side(variant, side)?);
        }
        if variant == Variant::Shogi {
            let hands = fields.next().unwrap_or("-");
            read_hands(&mut position, hands).ok_or_else(|| FenError::Hand(hands.to_owned()))?;
        }
        let mut numbers = fields.filter_map(|field| field.parse::<u32>().ok());
        if variant == Variant::Xiangqi {
            position.quiet_plies = numbers.next().unwrap_or(0).try_into().unwrap_or(u16::MAX);
        }
        position.move_number = numbers.next().unwrap_or(1).max(1);
        Ok(position)
    }

    /// The FEN (six fields) or the SFEN (four).
    pub fn fen(&self) -> String {
        let mut fen = String::with_capacity(96);
        for square in Square::all(self.variant()) {
            if square.column() == 0 && square.row() > 0 {
                fen.push('/');
            }
            match (self.piece_at(square), fen.bytes().last()) {
                (Some(piece), _) => write_piece(&mut fen, piece),
                (None, Some(run @ b'1'..=b'8')) => {
                    fen.pop();
                    fen.push(char::from(run + 1));
                }
                (None, _) => fen.push('1'),
            }
        }
        // Red is `w`, but sente is Black.
        let white = (self.variant() == Variant::Xiangqi) == (self.turn() == Side::First);
        fen.push_str(if white { " w " } else { " b " });
        match self.variant() {
            Variant::Xiangqi => _ = write!(fen, "- - {}", self.quiet_plies),
            Variant::Shogi => write_hands(&mut fen, self),
        }
        _ = write!(fen, " {}", self.move_number);
        fen
    }
}

/// The rows of a FEN's board. A slash after the last one is ignored.
pub(crate) fn count_rows(board: &str) -> usize {
    1 + board.trim_end_matches('/').bytes().filter(|&byte| byte == b'/').count()
}

fn read_piece(variant: Variant, letter: char) -> Option<Piece> {
    let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
    Some(Piece::new(side, Kind::from_letter(variant, letter)?))
}

fn read_row(position: &mut Position, row: u8, text: &str) -> Result<(), FenError> {
    let variant = position.variant();
    let mut column = 0u8;
    let mut chars = text.chars();
    while let Some(ch) = chars.next() {
        let piece = match ch {
            '1'..='9' => {
                column = column.saturating_add(ch as u8 - b'0');
                continue;
            }
            '+' => chars
                .next()
                .and_then(|letter| read_piece(variant, letter))
                .and_then(|piece| Some(Piece::new(piece.side(), piece.kind().promoted()?))),
            letter => read_piece(variant, letter),
        };
        let piece = piece.ok_or(FenError::Piece(ch))?;
        position.put(Square::new(column, row).ok_or(FenError::RowLength(row + 1))?, Some(piece));
        column += 1;
    }
    if column == 9 { Ok(()) } else { Err(FenError::RowLength(row + 1)) }
}

fn read_side(variant: Variant, text: &str) -> Result<Side, FenError> {
    match (variant, text) {
        (Variant::Xiangqi, "w" | "W" | "r" | "R" | "-") | (Variant::Shogi, "b" | "B") => {
            Ok(Side::First)
        }
        (Variant::Xiangqi, "b" | "B") | (Variant::Shogi, "w" | "W") => Ok(Side::Second),
        _ => Err(FenError::Side(text.to_owned())),
    }
}

fn read_hands(position: &mut Position, text: &str) -> Option<()> {
    if text == "-" {
        return Some(());
    }
    let mut rest = text;
    while !rest.is_empty() {
        let (digits, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        let piece = read_piece(Variant::Shogi, tail.chars().next()?)?;
        piece.kind().hand_slot()?;
        position.fill_hand(piece.side(), piece.kind(), count);
        rest = &tail[1..];
    }
    Some(())
}

fn write_piece(fen: &mut String, piece: Piece) {
    if piece.kind().is_promoted() {
        fen.push('+');
    }
    let letter = piece.kind().letter();
    fen.push(if piece.side() == Side::First { letter } else { letter.to_ascii_lowercase() });
}

fn write_hands(fen: &mut String, position: &Position) {
    let length = fen.len();
    for side in Side::BOTH {
        for (kind, count) in position.hand(side) {
            if count > 1 {
                _ = write!(fen, "{count}");
            }
            write_piece(fen, Piece::new(side, kind));
        }
    }
    if fen.len() == length {
        fen.push('-');
    }
}
