//! Comments, in which shogi-server and floodgate also give ratings, the time and the result.

use crate::record::Builder;
use crate::shogi::endings;
use crate::shogi::reading::end_with;
use crate::text::trim;
use crate::{Action, Ending, Field, Outcome, Place, Side};

pub(super) fn read(builder: &mut Builder, comment: &str) {
    if let Some(shown) = comment.strip_prefix('*') {
        return builder.comment(shown);
    }
    let (key, value) = comment.split_once(':').unwrap_or_default();
    let rating = || value.rsplit(':').next().unwrap_or_default();
    match key {
        "black_rate" => builder.tag(key, rating(), Some(Field::FirstRating)),
        "white_rate" => builder.tag(key, rating(), Some(Field::SecondRating)),
        "$END_TIME" => builder.tag(&key[1..], value, Some(Field::EndDate)),
        // Before and after the moves, plain comments are a program's banners and labels.
        _ if matches!(builder.node().action(), Action::Start | Action::End(_)) => {}
        _ if is_board_dump(comment) => {}
        _ => builder.comment(trim(comment)),
    }
}

fn is_board_dump(comment: &str) -> bool {
    matches!(comment.as_bytes(), [b'P', b'1'..=b'9' | b'+' | b'-', ..] | [b'+' | b'-'])
}

/// Reads `toryo:NAME win:NAME lose`. The server is the referee, so its word is the result.
pub(super) fn read_summary(builder: &mut Builder, place: Place, summary: &str) {
    let Some((reason, players)) = summary.split_once(':') else { return };
    let Some(outcome) = outcome(builder, players) else { return };
    let ending = match &*reason.replace(' ', "_") {
        "uchifuzume" | "oute_sennichite" | "oute_kaihimore" | "illegal_kachi" => {
            Some(Ending::FoulLoss)
        }
        word => endings::from_csa(word, builder.position().turn()),
    };
    end_with(builder, place, reason, ending, outcome);
}

fn outcome(builder: &Builder, players: &str) -> Option<Outcome> {
    let (name, fate) = players.split(':').next()?.rsplit_once(' ')?;
    // Sente comes first, except in old logs.
    let is_named = |side| builder.record().player(side) == name;
    let side = Side::BOTH.into_iter().find(|&side| is_named(side)).unwrap_or(Side::First);
    match fate {
        "win" => Some(Outcome::Win(side)),
        "lose" => Some(Outcome::Win(side.other())),
        "draw" => Some(Outcome::Draw),
        _ => None,
    }
}
