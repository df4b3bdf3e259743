//! An unplayed move in each shogi format. With no board to ask, only what its text says is known.

use crate::format::{jkf, shogiboard};
use crate::shogi::names::{code, from_code, kanji, scan_piece, square_name};
use crate::shogi::scanner::Scanner;
use crate::{Format, Kind, Move, Node, Record, Square, Variant};

/// What a move's text says.
#[derive(Clone, Copy)]
struct Parts {
    from: Option<Square>,
    to: Square,
    /// The piece before the move.
    kind: Option<Kind>,
    promote: bool,
    is_drop: bool,
}

pub(super) fn spellings(record: &Record, format: Format) -> Vec<Option<String>> {
    let (mut spellings, mut targets) = (Vec::new(), Vec::<Option<Square>>::new());
    for node in record.nodes() {
        let previous = node.parent().and_then(|parent| targets[parent.id().index()]);
        let parts = node.is_unplayed().then(|| Parts::of(node.text(), previous)).flatten();
        targets.push(node.played().map(Move::to).or(parts.map(|parts| parts.to)));
        spellings.push(
            node.is_unplayed().then(|| spell(node, parts, record.format(), format)).flatten(),
        );
    }
    spellings
}

fn spell(node: Node, parts: Option<Parts>, source: Format, format: Format) -> Option<String> {
    use Format::*;
    let text = node.text();
    match (source, format) {
        (Kif | Ki2 | Jkf, Kif | Ki2) | (Csa | Dojo | Wars, Csa) => {
            (!text.contains(['\n', '\r', '#', ','])).then(|| text.to_owned())
        }
        (_, Kif | Ki2) => parts?.kif(),
        (_, Csa) => Some(["+", "-"][node.side() as usize].to_owned() + &parts?.csa()?),
        (_, Jkf) => parts.and_then(|Parts { from, to, kind, promote, is_drop }| {
            Some(jkf::unplayed(node.side(), kind?, from, to, promote, is_drop))
        }),
        (_, Usi) => Some(parts?.as_move()?.coordinates(Variant::Shogi)),
        (_, ShogiBoard) => Some(shogiboard::unplayed(parts?.as_move()?, text)),
        _ => None,
    }
}

impl Parts {
    fn of(text: &str, previous: Option<Square>) -> Option<Parts> {
        Parts::of_usi(text)
            .or_else(|| Parts::of_usi(&shogiboard::coded_move(text)?.coordinates(Variant::Shogi)))
            .or_else(|| Parts::of_csa(text))
            .or_else(|| Parts::of_kif(text, previous))
    }

    fn new(from: Option<Square>, to: Square, kind: Option<Kind>) -> Parts {
        Parts { from, to, kind, promote: false, is_drop: from.is_none() }
    }

    fn of_usi(text: &str) -> Option<Parts> {
        let square = |file: u8, rank: u8| {
            Square::shogi(file.wrapping_sub(b'0'), rank.wrapping_sub(b'a' - 1))
        };
        let bare = text.strip_suffix('+').unwrap_or(text);
        let parts = match *bare.as_bytes() {
            [letter, b'*', file, rank] => {
                let kind = Kind::from_letter(Variant::Shogi, letter.into())?;
                Parts::new(None, square(file, rank)?, Some(kind))
            }
            [file, rank, to_file, to_rank] => {
                Parts::new(Some(square(file, rank)?), square(to_file, to_rank)?, None)
            }
            _ => return None,
        };
        Some(Parts { promote: bare != text, ..parts })
    }

    /// CSA names the piece after the move, so a promoted one may or may not have promoted just now.
    fn of_csa(text: &str) -> Option<Parts> {
        let &[b'+' | b'-', _, _, _, _, first, second] = text.as_bytes() else { return None };
        let kind = from_code([first, second]).filter(|&kind| kind == kind.unpromoted())?;
        let mut scanner = Scanner::new(&text[1..]);
        let from = if scanner.eat_word("00") { None } else { Some(scan_square(&mut scanner)?) };
        Some(Parts::new(from, scan_square(&mut scanner)?, Some(kind)))
    }

    fn of_kif(text: &str, previous: Option<Square>) -> Option<Parts> {
        let mut scanner = Scanner::new(text);
        let to = if scanner.eat('同') { previous? } else { scan_square(&mut scanner)? };
        let kind = Some(scan_piece(scanner.skip_blanks())?);
        let promote = !scanner.eat_word("不成") && scanner.eat('成');
        let is_drop = scanner.eat('打');
        let from = scanner.attempt(|ahead| {
            let from = ahead.eat('(').then(|| scan_square(ahead))?;
            from.filter(|_| ahead.eat(')'))
        });
        scanner.is_done().then_some(Parts { from, to, kind, promote, is_drop })
    }

    fn as_move(self) -> Option<Move> {
        match self.from {
            Some(from) => Some(Move::Board { from, to: self.to, promote: self.promote }),
            None => self.kind.filter(|_| self.is_drop).map(|kind| Move::Drop { kind, to: self.to }),
        }
    }

    fn kif(self) -> Option<String> {
        let last = if self.is_drop {
            "打"
        } else if self.promote {
            "成"
        } else {
            ""
        };
        let from = self.from.map(|from| format!("({})", digits(from))).unwrap_or_default();
        Some([&square_name(self.to), kanji(self.kind?)?, last, &from].concat())
    }

    fn csa(self) -> Option<String> {
        let kind = if self.promote { self.kind?.promoted() } else { self.kind }?;
        let from = self.as_move()?.from().map_or("00".to_owned(), digits);
        Some([&from, &digits(self.to), code(kind)].concat())
    }
}

fn scan_square(scanner: &mut Scanner) -> Option<Square> {
    Square::shogi(scanner.digit()?, scanner.digit()?)
}

fn digits(square: Square) -> String {
    format!("{}{}", square.file(), square.rank())
}
