//! Seeded random games, with everything that makes positions hard to index.

use fastrand::Rng;
use qifu_core::{Kind, Move, Notation, Position, Side, Square, Variant};

pub(crate) const PLAYERS: [&str; 4] = ["Ash", "Birch", "Cedar", "Damson"];

/// For each side, moves that transpose, mirror each other, and go there and back.
const XIANGQI_BOOK: [[&str; 5]; 2] =
    [["c3c4", "g3g4", "e3e4", "a0a1", "a1a0"], ["c6c5", "g6g5", "e9e8", "a9a8", "a8a9"]];
const SHOGI_BOOK: [[&str; 5]; 2] =
    [["7g7f", "2g2f", "8h2b+", "5i5h", "5h5i"], ["3c3d", "8c8d", "3a2b", "5a5b", "5b5a"]];

#[derive(Clone)]
struct Line {
    /// Moves made before the record begins, from the position that they lead to.
    setup: usize,
    moves: Vec<(Position, Move)>,
}

pub(crate) struct Collection {
    dice: Rng,
    variant: Variant,
    lines: Vec<Line>,
}

impl Collection {
    pub(crate) fn new(variant: Variant, seed: u64) -> Collection {
        Collection { dice: Rng::with_seed(seed), variant, lines: Vec::new() }
    }

    /// A file of games. Each has an event of its own, and some copy or cut short an earlier one.
    pub(crate) fn file(&mut self, games: usize) -> String {
        let texts: Vec<_> = (0..games).map(|_| self.game()).collect();
        texts.join(if self.variant == Variant::Shogi { "/\n" } else { "\n" })
    }

    fn game(&mut self) -> String {
        let line = match (self.dice.u8(..10), self.dice.choice(&self.lines).cloned()) {
            (0..3, Some(copy)) => copy,
            (3, Some(mut line)) => {
                line.moves.truncate(self.dice.usize(line.setup + 1..=line.moves.len()));
                line
            }
            _ => self.line(),
        };
        let text = self.write(&line.moves[line.setup..]);
        self.lines.push(line);
        text
    }

    fn line(&mut self) -> Line {
        let mut position = Position::start(self.variant);
        let mut moves = Vec::new();
        for ply in 0..self.dice.usize(3..16) {
            if ply > 0 && self.dice.u8(..30) == 0 {
                position = passed(&position);
            }
            let mut choices = if ply < 7 { self.book(&position) } else { Vec::new() };
            if choices.is_empty() {
                choices = position.legal_moves();
            }
            let Some(played) = self.dice.choice(choices) else { break };
            moves.push((position.clone(), played));
            position.play(played).unwrap();
        }
        Line { setup: self.dice.usize(..16).saturating_sub(13), moves }
    }

    fn book(&self, position: &Position) -> Vec<Move> {
        let (notation, book) = match self.variant {
            Variant::Xiangqi => (Notation::Iccs, XIANGQI_BOOK),
            Variant::Shogi => (Notation::Usi, SHOGI_BOOK),
        };
        let texts = book[position.turn() as usize].into_iter();
        let moves = texts.filter_map(|text| notation.read(position, text, None).ok());
        moves.filter(|&m| position.is_legal(m)).collect()
    }

    fn write(&mut self, moves: &[(Position, Move)]) -> String {
        let [first, second] = [(); 2].map(|()| self.dice.choice(PLAYERS).unwrap());
        let (event, year, ending) =
            (self.lines.len(), self.dice.u16(1900..2025), self.dice.usize(..4));
        let start = &moves[0].0;
        if self.variant == Variant::Xiangqi {
            let result = ["1-0", "0-1", "1/2-1/2", "*"][ending];
            let moves: Vec<_> =
                moves.iter().map(|(at, m)| Notation::Chinese.write(at, *m, None)).collect();
            return format!(
                "[Event \"{event}\"]\n[Red \"{first}\"]\n[Black \"{second}\"]\n[Date \"{year}.01.01\"]\n\
                 [Result \"{result}\"]\n[FEN \"{}\"]\n\n{} {result}\n",
                start.fen(),
                moves.join(" ")
            );
        }
        let board: String = start
            .pieces()
            .map(|(at, piece)| {
                format!("P{}{}{}\n", sign(piece.side()), digits(at), code(piece.kind()))
            })
            .collect();
        let moves: String = moves.iter().map(|(at, m)| csa_move(at, *m)).collect();
        format!(
            "V2.2\nN+{first}\nN-{second}\n$EVENT:{event}\n$START_TIME:{year}/01/01\n{board}{}\n{moves}%{}\n",
            sign(start.turn()),
            ["TORYO", "KACHI", "HIKIWAKE", "CHUDAN"][ending]
        )
    }
}

fn csa_move(before: &Position, played: Move) -> String {
    let mut after = before.clone();
    after.play(played).unwrap();
    let (from, to) = (played.from().map_or("00".into(), digits), played.to());
    format!(
        "{}{from}{}{}\n",
        sign(before.turn()),
        digits(to),
        code(after.piece_at(to).unwrap().kind())
    )
}

fn sign(side: Side) -> char {
    ['+', '-'][side as usize]
}

fn digits(square: Square) -> String {
    format!("{}{}", 9 - square.column(), square.row() + 1)
}

fn code(kind: Kind) -> &'static str {
    &"FUKYKEGIKIKAHIOUTONYNKNGUMRY"[2 * (kind as usize - Kind::Pawn as usize)..][..2]
}

/// The same board with the other side to move.
pub(crate) fn passed(position: &Position) -> Position {
    let fen = position.fen();
    let (turn, other) = if fen.contains(" w ") { (" w ", " b ") } else { (" b ", " w ") };
    Position::from_fen(&fen.replacen(turn, other, 1)).unwrap()
}

/// A xiangqi position's left-right twin.
pub(crate) fn mirrored(position: &Position) -> Position {
    let fen = position.fen();
    let (board, rest) = fen.split_once(' ').unwrap();
    let rows: Vec<String> = board.split('/').map(|row| row.chars().rev().collect()).collect();
    Position::from_fen(&format!("{} {rest}", rows.join("/"))).unwrap()
}
