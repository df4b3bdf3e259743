//! Taking a move from the user, or saying why not.

use qifu_core::{
    Action, Edit, EditError, Move, Node, Notation, Piece, Position, Record, Setup, Side, Unplayable,
};
use qifu_view::{Language, Message, cut, tree_notation};

use super::change::BoardMove;
use super::typing::{Origin, matching};
use crate::error::Error;

/// The columns of a typed text that a message quotes.
const LONGEST_QUOTE: usize = 40;

/// The moves that the board offers at a node: the legal ones, and any other that the record has.
pub fn legal_moves(node: Node) -> Vec<BoardMove> {
    let Origin { after, position, .. } = Origin::of(node);
    let piece = |m: Move| match m {
        Move::Board { from, .. } => position.piece_at(from),
        Move::Drop { kind, .. } => Some(Piece::new(position.turn(), kind)),
    };
    let legal = position.legal_moves().into_iter().filter_map(|m| Some((piece(m)?, m)));
    let mut moves: Vec<BoardMove> = legal.map(|(piece, m)| BoardMove::new(piece, m)).collect();
    for (piece, m) in after.children().filter_map(|next| next.piece().zip(next.played())) {
        let recorded = BoardMove::new(piece, m);
        if !moves.contains(&recorded) {
            moves.push(recorded);
        }
    }
    moves
}

/// Judges the user's moves in a record.
pub(super) struct Mover<'a> {
    pub(super) record: &'a Record,
    pub(super) is_free: bool,
    pub(super) language: Language,
}

impl Mover<'_> {
    pub(super) fn on_board(&self, node: Node, m: &BoardMove) -> Result<Edit, Error> {
        let origin = Origin::of(node);
        let (side, m) = m.in_position(&origin.position).ok_or(Error::Stale)?;
        self.edit(&origin, side, m)
    }

    pub(super) fn typed(&self, node: Node, text: &str) -> Result<Edit, Error> {
        let origin = Origin::of(node);
        let (side, m) = self.read(&origin, text)?;
        self.edit(&origin, side, m)
    }

    pub(super) fn corrected(&self, node: Node, text: &str) -> Result<Edit, Error> {
        let origin = Origin::replacing(node).ok_or(EditError::NoMove)?;
        let (side, m) = self.read(&origin, text)?;
        self.edit(&origin, side, m)
    }

    fn edit(&self, origin: &Origin, side: Side, m: Move) -> Result<Edit, Error> {
        let Origin { after, position, replaced } = origin;
        let is_recorded =
            after.children().any(|next| next.action() == Action::Move(m) && next.side() == side);
        if !self.is_free && !is_recorded {
            if side != position.turn() {
                let name = self.language.side(
                    position.turn(),
                    position.variant(),
                    self.record.is_handicap(),
                );
                return Err(Error::other(self.language.fill(Message::NotYourMove, &[&name])));
            }
            position.judge(m).map_err(|why| {
                let notation = tree_notation(position.variant(), self.language);
                Error::other(format!(
                    "{} is illegal: {why}",
                    notation.write(position, m, origin.previous())
                ))
            })?;
        }
        Ok(replaced.map_or(Edit::Play(after.id(), side, m), |old| Edit::Correct(old.id(), m)))
    }

    fn read(&self, origin: &Origin, text: &str) -> Result<(Side, Move), Error> {
        let (text, turn) = (text.trim(), origin.position.turn());
        let marked = match text.chars().next() {
            Some('▲' | '☗') => Some(Side::First),
            Some('△' | '▽' | '☖') => Some(Side::Second),
            _ => None,
        };
        let read = |side| {
            let position = with_turn(&origin.position, side);
            Notation::read_any(&position, text, origin.previous()).map(|m| (side, m))
        };
        let whole = read(marked.unwrap_or(turn));
        let is_legal = whole.is_ok_and(|(side, m)| side == turn && origin.position.is_legal(m));
        if let (false, None, [only]) =
            (is_legal, marked.filter(|&it| it != turn), &matching(origin, text)[..])
            && !(self.is_free && whole.is_ok())
        {
            return Ok((turn, *only));
        }
        let other = |why| match marked {
            None if self.is_free => read(turn.other()).or(Err(why)),
            _ => Err(why),
        };
        whole.or_else(other).map_err(|why: Unplayable| {
            Error::other(format!("{} could not be played: {why}", cut(text, LONGEST_QUOTE)))
        })
    }
}

fn with_turn(position: &Position, side: Side) -> Position {
    let mut setup = Setup::new(position);
    setup.set_turn(side);
    setup.position().clone()
}
