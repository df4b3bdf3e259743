//! An engine's opening book in YaneuraOu's `.db` format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use qifu_core::{Move, Notation, Position, Side, Square};

use crate::ReadError;

/// A longer book is taken to be sorted, as the engine writes it, and is searched by bisection.
const LONGEST_SCAN: u64 = if cfg!(test) { 1 << 10 } else { 64 << 20 };
const LONGEST_LINE: u64 = 64 << 10;

/// A book that is read from its file for each position, so that its size does not matter.
#[derive(Debug)]
pub struct Book {
    path: PathBuf,
    file: BufReader<File>,
    length: u64,
}

/// One of a book's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move, which is legal.
    pub played: Move,
    /// In centipawns, from the first player's side.
    pub score: Option<i32>,
    /// How deep the engine searched.
    pub depth: Option<u32>,
    /// How often the book says that it was chosen.
    pub count: Option<u64>,
}

impl Book {
    /// Opens a book.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is no such book.
    pub fn open(path: &Path) -> Result<Book, ReadError> {
        let open = || {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            let mut book = Book { path: path.to_owned(), file: BufReader::new(file), length };
            let is_remark = |line: &str| line.is_empty() || line.starts_with(['#', '/']);
            while let Some(line) = book.line()? {
                if line.starts_with("#YANEURAOU") || key(&line).is_some() {
                    return Ok(book);
                } else if !is_remark(&line) {
                    break;
                }
            }
            Err(io::Error::other("this is not an opening book in YaneuraOu's .db format"))
        };
        open().map_err(|error| ReadError::io(path, error))
    }

    /// The moves for a position, or else for the same one with the board turned and the colours swapped.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn moves(&mut self, position: &Position) -> Result<Vec<BookMove>, ReadError> {
        let own = key(&format!("sfen {}", position.fen())).unwrap_or_default();
        let turned = Position::from_fen(&turned(&own)).ok();
        for (is_turned, stored) in [(false, Some(position.clone())), (true, turned)] {
            let Some(stored) = stored else { continue };
            let lines = self.lines_of(&stored).map_err(|error| ReadError::io(&self.path, error))?;
            let moves = lines.iter().filter_map(|line| read_move(line, &stored, is_turned));
            let mut moves: Vec<_> = moves.filter(|it| position.is_legal(it.played)).collect();
            if position.turn() == Side::Second {
                moves.iter_mut().for_each(|it| it.score = it.score.map(i32::saturating_neg));
            }
            if !moves.is_empty() {
                return Ok(moves);
            }
        }
        Ok(Vec::new())
    }

    fn lines_of(&mut self, position: &Position) -> io::Result<Vec<String>> {
        let wanted = key(&format!("sfen {}", position.fen())).unwrap_or_default();
        let (mut low, mut high) = (0, self.length);
        while self.length > LONGEST_SCAN && high - low > 256 {
            let middle = low + (high - low) / 2;
            self.file.seek(SeekFrom::Start(middle))?;
            self.line()?;
            // Hands may be spelt in any order, so only the boards are compared.
            let is_before = |found: String| found.split(' ').next() < wanted.split(' ').next();
            if self.next_key()?.is_some_and(is_before) { low = middle } else { high = middle }
        }
        self.file.seek(SeekFrom::Start(low))?;
        let (mut lines, mut is_wanted) = (Vec::new(), false);
        while let Some(line) = self.line()? {
            let Some(found) = key(&line) else {
                lines.extend(is_wanted.then_some(line));
                continue;
            };
            let has_board = found.split(' ').next() == wanted.split(' ').next();
            is_wanted =
                has_board && Position::from_fen(&found).is_ok_and(|it| it.repeats(position));
            if !has_board && self.length > LONGEST_SCAN && found > wanted {
                break;
            }
        }
        Ok(lines)
    }

    fn next_key(&mut self) -> io::Result<Option<String>> {
        while let Some(line) = self.line()? {
            if let Some(key) = key(&line) {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        let length = self.file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        let text = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}

/// The board, the side and the hands of a line that starts a position.
fn key(line: &str) -> Option<String> {
    Some(line.strip_prefix("sfen ")?.split_whitespace().take(3).collect::<Vec<_>>().join(" "))
}

/// The same seen from the other side.
fn turned(key: &str) -> String {
    let swap = |it: char| {
        if it.is_uppercase() { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() }
    };
    let [board, side, hands] = key.split(' ').collect::<Vec<_>>()[..] else { return String::new() };
    let board: String =
        board.split_inclusive(|it| it != '+').rev().collect::<String>().chars().map(swap).collect();
    format!(
        "{board} {} {}",
        if side == "b" { "w" } else { "b" },
        hands.chars().map(swap).collect::<String>()
    )
}

/// A move, the reply, the score for the side to move, the depth and the count.
fn read_move(line: &str, position: &Position, is_turned: bool) -> Option<BookMove> {
    // One version of ShogiHome wrote empty fields, so those count, unless they only align the others.
    let mut fields: Vec<&str> = line.split([' ', '\t']).collect();
    if fields.iter().filter(|it| !it.is_empty()).count() >= 5 {
        fields.retain(|it| !it.is_empty());
    }
    let field = |place: usize| fields.get(place).copied().unwrap_or_default();
    let turn =
        |at: Square| if is_turned { Square::new(8 - at.column(), 8 - at.row()) } else { Some(at) };
    let played = match Notation::Usi.read(position, field(0), None).ok()? {
        Move::Board { from, to, promote } => {
            Move::Board { from: turn(from)?, to: turn(to)?, promote }
        }
        Move::Drop { kind, to } => Move::Drop { kind, to: turn(to)? },
    };
    Some(BookMove {
        played,
        score: field(2).parse().ok(),
        depth: field(3).parse().ok(),
        count: field(4).parse().ok(),
    })
}

#[cfg(test)]
mod tests {
    use qifu_core::Variant;

    use super::*;

    fn look_up(text: &str, position: &Position) -> Vec<(String, Option<i32>)> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let moves = Book::open(file.path()).unwrap().moves(position).unwrap();
        moves.iter().map(|it| (it.played.coordinates(Variant::Shogi), it.score)).collect()
    }

    #[test]
    fn a_book_is_read_as_its_writers_spell_it_and_from_either_side() {
        let start = Position::start(Variant::Shogi);
        let board = start.fen().replace(" b - 1", "");
        let text = format!(
            "\u{feff}# a note\r\nsfen {board} b -\r\n7g7f 3c3d 40 30 12\r\n// why\r\n2g2f none   7\r\n1a1b none 0 0 1\r\n"
        );
        assert_eq!(look_up(&text, &start), [("7g7f".into(), Some(40)), ("2g2f".into(), None)]);
        let gote = Position::from_fen(&format!("{board} w - 1")).unwrap();
        assert_eq!(look_up(&text, &gote), [("3c3d".into(), Some(-40)), ("8c8d".into(), None)]);
    }

    #[test]
    fn every_position_of_a_long_book_is_found() {
        let start = Position::start(Variant::Shogi);
        let after = |m| {
            let mut position = start.clone();
            position.play(m).map(|_| position).unwrap()
        };
        let mut all: Vec<Position> = start.legal_moves().into_iter().map(after).collect();
        all.sort_by_key(Position::fen);
        let text: String = (0..)
            .zip(&all)
            .map(|(n, it)| format!("sfen {}\n3c3d none {n} 1 1\n", it.fen()))
            .collect();
        assert!(text.len() as u64 > 2 * LONGEST_SCAN);
        for (n, position) in (0..).zip(&all) {
            assert_eq!(look_up(&text, position), [("3c3d".into(), Some(-n))]);
        }
        assert_eq!(look_up(&text, &start), []);
    }
}
