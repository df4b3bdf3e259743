//! Choosing a new game's start, or setting one up from the box of pieces.

use qifu_core::{Piece, Position, Setup, Side, Variant};
use qifu_view::{Language, Message};
use serde::{Deserialize, Serialize};

use super::change::{piece_named, square};

/// A start that has a name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartPosition {
    /// Its name.
    pub name: &'static str,
    /// Its FEN or SFEN.
    pub fen: String,
}

/// The even start, and then every handicap.
pub fn start_positions(variant: Variant, language: Language) -> Vec<StartPosition> {
    let even = (language.say(Message::EvenGame), Position::start(variant));
    let handicaps = Setup::handicaps(variant).into_iter();
    let all = [even].into_iter().chain(handicaps.map(|(name, it)| (language.handicap(name), it)));
    all.map(|(name, position)| StartPosition { name, fen: position.fen() }).collect()
}

/// Where a piece is while a position is set up. A piece is named as FEN or SFEN writes it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SetupPlace {
    /// On the square with this index.
    Square(u8),
    /// In its side's hand. As a target, only the letter's case counts.
    Hand(String),
    /// In the box, which never runs out. As a target, the letter does not count.
    Box(String),
}

/// One step of setting a position up.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum SetupStep {
    /// Moves a piece from the first place to the second. One that stood there goes to the box.
    Move(SetupPlace, SetupPlace),
    /// Turns the piece on a square over, and then round to the other side.
    Turn(u8),
    /// Gives the other side the move.
    SwitchTurn,
    /// Gives every piece that is not in use to the side that is not to move.
    RestToDefender,
    /// Puts every piece but the kings in the box.
    Clear,
}

/// Takes a step. One that makes no sense changes nothing.
pub fn set_up(setup: &mut Setup, step: &SetupStep) {
    let position = setup.position().clone();
    match step {
        SetupStep::Move(from, to) => {
            let mut moved = setup.clone();
            if take(&mut moved, from).and_then(|piece| place(&mut moved, piece, to)).is_some() {
                *setup = moved;
            }
        }
        SetupStep::Turn(index) => {
            let Some((at, piece)) =
                square(*index).and_then(|at| Some((at, position.piece_at(at)?)))
            else {
                return;
            };
            let turned = match piece.kind().promoted() {
                Some(promoted) => Piece::new(piece.side(), promoted),
                None => Piece::new(piece.side().other(), piece.kind().unpromoted()),
            };
            setup.put(at, Some(turned));
        }
        SetupStep::SwitchTurn => setup.set_turn(position.turn().other()),
        SetupStep::RestToDefender => setup.give_rest_to(position.turn().other()),
        SetupStep::Clear => {
            *setup = Setup::empty(position.variant());
            setup.set_turn(position.turn());
            let start = Position::start(position.variant());
            for (at, king) in start.pieces().filter(|(_, piece)| piece.kind().letter() == 'K') {
                setup.put(at, Some(king));
            }
        }
    }
}

fn take(setup: &mut Setup, from: &SetupPlace) -> Option<Piece> {
    let variant = setup.position().variant();
    match from {
        SetupPlace::Square(index) => setup.put(square(*index)?, None),
        SetupPlace::Box(name) => piece_named(variant, name),
        SetupPlace::Hand(name) => {
            let piece = piece_named(variant, name)?;
            let left = setup.position().in_hand(piece.side(), piece.kind()).checked_sub(1)?;
            setup.set_hand(piece.side(), piece.kind(), left);
            Some(piece)
        }
    }
}

fn place(setup: &mut Setup, piece: Piece, to: &SetupPlace) -> Option<()> {
    match to {
        SetupPlace::Square(index) => {
            let at = square(*index).filter(|at| at.row() < setup.position().variant().rows())?;
            setup.put(at, Some(piece));
        }
        SetupPlace::Box(_) => {}
        SetupPlace::Hand(name) => {
            let side = if name.contains(char::is_lowercase) { Side::Second } else { Side::First };
            let kind = piece.kind().unpromoted();
            let count = setup.position().in_hand(side, kind).checked_add(1)?;
            setup.set_hand(side, kind, count);
            // A king cannot be held, nor any xiangqi piece.
            (setup.position().in_hand(side, kind) == count).then_some(())?;
        }
    }
    Some(())
}

/// Why no game could reach a position. They warn, and refuse nothing.
pub fn setup_warnings(setup: &Setup, language: Language) -> Vec<String> {
    setup.doubts().iter().map(|doubt| language.translate(&doubt.to_string()).into_owned()).collect()
}
