//! Moves that a view has and its record lacks: other mates, defences, and engines' lines.

use std::iter;

use qifu_core::{Move, Notation, Outcome, Position, Side, Square, Variant};

use super::node::letter;
use super::writer::{Fields, Items, Object};
use crate::mates::{MatingLine, after};
use crate::token;

/// A position at which moves are added to the record's.
#[derive(Clone, Copy)]
pub(super) struct Added<'a> {
    pub(super) position: &'a Position,
    pub(super) previous: Option<Square>,
    /// Those of the game's nodes, after the file's own.
    pub(super) notations: &'a [Notation],
}

impl Added<'_> {
    /// Writes some moves, each as the only one of the `lines` of the one before.
    pub(super) fn write_moves(self, out: &mut Object, moves: &[Move]) {
        let Some((&first, rest)) = moves.split_first() else { return };
        let position = self.write_move(out, first);
        let next = Added { position: &position, previous: Some(first.to()), ..self };
        let line = |rest| Fields(move |out| next.write_moves(out, rest));
        out.field("lines", &Items(Some(rest).filter(|it| !it.is_empty()).into_iter().map(line)));
    }

    pub(super) fn write_lines(self, out: &mut Object, lines: &[MatingLine]) {
        let items = lines.iter().map(|line| Fields(move |out| self.write_line(out, line)));
        out.field("lines", &Items(items));
    }

    fn write_line(self, out: &mut Object, line: &MatingLine) {
        let attacked = self.write_move(out, line.played);
        let Some((reply, lines)) = &line.defence else {
            out.field("verdict", &if attacked.in_check() { "checkmate" } else { "stalemate" });
            return out.field("result", &Outcome::Win(self.position.turn()).as_str());
        };
        let attacked = Added { position: &attacked, previous: Some(line.played.to()), ..self };
        let defence = Fields(|out| {
            let defended = attacked.write_move(out, *reply);
            Added { position: &defended, previous: Some(reply.to()), ..self }
                .write_lines(out, lines);
        });
        out.field("lines", &Items(iter::once(&defence).map(|fields| Fields(|out| fields.0(out)))));
    }

    fn write_move(self, out: &mut Object, played: Move) -> Position {
        let (position, after) = (self.position, after(self.position, played));
        let (side, number) = (position.turn(), position.move_number());
        let (usual, number, mark) = match (position.variant(), side) {
            (Variant::Shogi, _) => {
                (Notation::Japanese, number.to_string(), token::side_mark(side).to_string())
            }
            (Variant::Xiangqi, Side::First) => {
                (Notation::Chinese, format!("{number}."), String::new())
            }
            (Variant::Xiangqi, Side::Second) => {
                (Notation::Chinese, format!("{number}…"), String::new())
            }
        };
        let notations = iter::once(&usual).chain(self.notations);
        let texts: Vec<String> = notations
            .map(|notation| mark.clone() + &notation.write(position, played, self.previous))
            .collect();
        let piece =
            played.from().map_or(after.piece_at(played.to()), |from| position.piece_at(from));
        out.field("fen", &after.fen());
        out.field("number", &number);
        out.field("text", &Items(texts.iter().map(String::as_str)));
        out.field("from", &played.from().map(Square::index));
        out.field("to", &played.to().index());
        out.field("piece", &piece.map(letter));
        out.field("promotes", &played.promotes());
        out.field("taken", &position.piece_at(played.to()).map(letter));
        out.field("check", &after.in_check());
        after
    }
}
