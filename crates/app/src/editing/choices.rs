//! What the menus for marking a move and ending a line offer.

use qifu_core::{Ending, Variant};
use qifu_view::Message;

/// The marks that a move can get: PGN's number for each, its sign and its name.
pub const ANNOTATIONS: [(u8, &str, Message); 6] = [
    (3, "!!", Message::BrilliantMove),
    (1, "!", Message::GoodMove),
    (5, "!?", Message::InterestingMove),
    (6, "?!", Message::DubiousMove),
    (2, "?", Message::Mistake),
    (4, "??", Message::Blunder),
];

/// The ways in which a line can be ended, on the turn of the side to move.
pub fn endings(variant: Variant) -> &'static [(Ending, Message)] {
    const ALL: &[(Ending, Message)] = &[
        (Ending::Resignation, Message::Resignation),
        (Ending::Mate, Message::Checkmate),
        (Ending::Draw, Message::Draw),
        (Ending::TimeUp, Message::TimeUp),
        (Ending::FoulLoss, Message::FoulLoss),
        (Ending::FoulWin, Message::FoulWin),
        (Ending::Suspended, Message::Suspended),
        (Ending::Repetition, Message::Repetition),
        (Ending::Impasse, Message::Impasse),
        (Ending::Declaration, Message::Declaration),
        (Ending::NoMate, Message::NoMate),
    ];
    const IN_BOTH_GAMES: usize = 7;
    if variant == Variant::Shogi { ALL } else { &ALL[..IN_BOTH_GAMES] }
}
