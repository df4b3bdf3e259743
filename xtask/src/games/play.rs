//! Plays games at random, from a shared book of openings.

use fastrand::Rng;
use qifu_core::{Kind, Move, Position, Side, Square, Variant};

/// How many moves are guessed before all the legal ones are listed, which is far slower.
const GUESSES: usize = 48;

/// A game of 60 to 120 plies. At least 40 are its own, so no two games are the same.
pub(super) fn game(variant: Variant, book: u64, dice: &mut Rng) -> Vec<Move> {
    loop {
        if let Some(moves) = game_unless_mated(variant, book, dice) {
            return moves;
        }
    }
}

fn game_unless_mated(variant: Variant, mut book: u64, dice: &mut Rng) -> Option<Vec<Move>> {
    let (plies_in_book, plies) = (dice.usize(10..=20), dice.usize(60..=120));
    let mut position = Position::start(variant);
    let mut moves = Vec::with_capacity(plies);
    while moves.len() < plies {
        let played = if moves.len() < plies_in_book {
            // Zipf's law: three games in four follow the book's first choice, and ever fewer the next.
            let choice = (1.0 - dice.f64()).sqrt().recip() as u64;
            book = mix(book, choice);
            any_move(&position, &mut Rng::with_seed(book))
        } else {
            any_move(&position, dice)
        }?;
        position.play(played).ok()?;
        moves.push(played);
    }
    Some(moves)
}

fn any_move(position: &Position, dice: &mut Rng) -> Option<Move> {
    let guessed =
        (0..GUESSES).find_map(|_| guess(position, dice).filter(|&m| position.is_legal(m)));
    guessed.or_else(|| dice.choice(position.legal_moves()))
}

/// A move that has the right shape for its piece, and may be legal.
fn guess(position: &Position, dice: &mut Rng) -> Option<Move> {
    let (turn, variant) = (position.turn(), position.variant());
    if variant == Variant::Shogi && dice.u8(..6) == 0 {
        let kind = dice.choice(Kind::IN_HAND).filter(|&kind| position.in_hand(turn, kind) > 0)?;
        return Some(Move::Drop { kind, to: any_square(variant, dice)? });
    }
    let (from, piece) = (0..90).find_map(|_| {
        let from = any_square(variant, dice)?;
        Some((from, position.piece_at(from).filter(|piece| piece.side() == turn)?))
    })?;
    let (aside, ahead) = shape(piece.kind(), dice);
    let down = if turn == Side::First { -ahead } else { ahead };
    let to = Square::new(
        from.column().checked_add_signed(aside)?,
        from.row().checked_add_signed(down)?,
    )?;
    let is_in_zone = if turn == Side::First { to.row() < 3 } else { to.row() > 5 };
    Some(Move::Board { from, to, promote: is_in_zone && piece.kind().promoted().is_some() })
}

fn any_square(variant: Variant, dice: &mut Rng) -> Option<Square> {
    let index = dice.u8(..9 * variant.rows());
    Square::new(index % 9, index / 9)
}

/// How far aside and ahead a piece tries to go.
fn shape(kind: Kind, dice: &mut Rng) -> (i8, i8) {
    let mut sign = || if dice.bool() { 1 } else { -1 };
    let (aside, ahead, is_upright) = (sign(), sign(), dice.bool());
    let far = dice.i8(1..=6);
    let straight = |far: i8| if is_upright { (0, ahead * far) } else { (aside * far, 0) };
    match kind {
        Kind::Chariot | Kind::Cannon | Kind::Rook | Kind::PromotedRook => straight(far),
        Kind::Bishop | Kind::PromotedBishop => (aside * far, ahead * far),
        Kind::General => straight(1),
        Kind::Advisor => (aside, ahead),
        Kind::Elephant => (2 * aside, 2 * ahead),
        Kind::Horse if is_upright => (aside, 2 * ahead),
        Kind::Horse => (2 * aside, ahead),
        Kind::Soldier if !is_upright => (aside, 0),
        Kind::Soldier | Kind::Pawn => (0, 1),
        Kind::Lance => (0, far),
        Kind::Knight => (aside, 2),
        _ => (dice.i8(-1..=1), dice.i8(-1..=1)),
    }
}

pub(super) fn mix(seed: u64, with: u64) -> u64 {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ with).u64(..)
}
