//! The move list of Shogi Wars: `+7776FU,L600`, a CSA move and the seconds left, and last the result.

use super::csa::Written;
use crate::record::Builder;
use crate::shogi::evidence::Evidence;
use crate::shogi::reading::{end_with, has_ended, keep, take_turn};
use crate::text::{Lines, excerpt, is_blank, narrow, trim};
use crate::{Clock, Ending, Format, Outcome, Place, Record, Side, Unplayable, Variant};

enum Field {
    /// A move, unless it is damaged, and the seconds left.
    Move(Option<Written>, Option<u32>),
    /// The result, and its reason if that is a known one.
    End(Outcome, Option<Ending>),
}

impl Field {
    fn parse(text: &str) -> Option<Field> {
        let text: String = text.chars().map(|ch| narrow(ch).to_ascii_uppercase()).collect();
        let results = [
            ("SENTE_WIN", Outcome::Win(Side::First)),
            ("GOTE_WIN", Outcome::Win(Side::Second)),
            ("DRAW_", Outcome::Draw),
        ];
        if let Some((word, outcome)) = results.into_iter().find(|(word, _)| text.starts_with(word))
        {
            return Some(Field::End(outcome, reason(text[word.len()..].trim_start_matches('_'))));
        }
        matches!(text.as_bytes(), [b'+' | b'-', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', _, _, ..])
            .then_some(())?;
        let (code, left) = text.split_once(",L").unwrap_or((&text, ""));
        let seconds = left.parse().ok();
        let written =
            Written::parse(code.as_bytes()).filter(|_| seconds.is_some() || left.is_empty());
        Some(Field::Move(written, seconds))
    }
}

fn reason(word: &str) -> Option<Ending> {
    Some(match word {
        "TORYO" => Ending::Resignation,
        "CHECKMATE" => Ending::Mate,
        "TIMEOUT" => Ending::TimeUp,
        "ENTERINGKING" => Ending::Declaration,
        "OUTE_SENNICHI" => Ending::FoulWin,
        "SENNICHI" => Ending::Repetition,
        "DISCONNECT" => Ending::Other,
        _ => return None,
    })
}

/// The fields that a line starts with, each with its text, and the words after them.
fn split(line: &str) -> (Vec<(Field, &str)>, &str) {
    let (mut fields, mut rest) = (Vec::new(), trim(line));
    loop {
        let (text, after) = rest.split_once(is_blank).unwrap_or((rest, ""));
        let Some(field) = Field::parse(text) else { return (fields, rest) };
        fields.push((field, text));
        rest = after.trim_start_matches(is_blank);
    }
}

pub(super) fn sniff(head: &str) -> bool {
    if !head.contains(",L") && !head.contains(",l") {
        return false;
    }
    let mut evidence = Evidence::default();
    for (_, line) in Lines::new(head, 1).filter(|(_, line)| !trim(line).is_empty()).take(8) {
        match split(line).0[..] {
            [(Field::Move(Some(_), Some(_)), _), ..] => evidence.proofs += 2,
            [] => evidence.add_foreign(trim(line)),
            _ => {}
        }
    }
    evidence.is_record()
}

struct Game {
    builder: Builder,
    /// The seconds that each side had at the start, and has left.
    seconds: [Option<(u32, u32)>; 2],
}

impl Game {
    fn new() -> Game {
        Game { builder: Builder::new(Format::Wars, Variant::Shogi), seconds: [None; 2] }
    }

    /// Whether a field can only be the next game's: it follows the result, or sente's time goes up.
    fn is_ended_by(&self, field: &Field, starts_line: bool) -> bool {
        let Field::Move(written, left) = *field else { return false };
        let has_more = left.zip(self.seconds[0]).is_some_and(|(left, (_, before))| left > before);
        has_ended(&self.builder)
            || (starts_line && has_more && written.is_some_and(|m| m.side == Side::First))
    }

    fn read(&mut self, place: Place, field: Field, text: &str) {
        match field {
            Field::Move(written, left) => {
                written.into_iter().for_each(|m| take_turn(&mut self.builder, place, m.side));
                let side = self.builder.position().turn();
                let code = text.split(',').next().filter(|_| written.is_some()).unwrap_or(text);
                self.builder.play(place, code, |position| {
                    written.ok_or(Unplayable::NotAMove)?.resolve(position)
                });
                left.into_iter().for_each(|left| self.set_clock(side, left));
            }
            Field::End(..) if has_ended(&self.builder) => self.builder.unread(place, text),
            Field::End(outcome, reason) => {
                if reason.is_none() {
                    self.builder.warn(place, format_args!("{} is no known ending", excerpt(text)));
                }
                end_with(&mut self.builder, place, text, reason, outcome);
            }
        }
    }

    fn set_clock(&mut self, side: Side, left: u32) {
        // The time allowed is not written, but is whole minutes and the same for both sides.
        let others = self.seconds[side.other() as usize].map_or(0, |(allowed, _)| allowed);
        let allowed = left.div_ceil(60).saturating_mul(60).max(others);
        let (allowed, before) = self.seconds[side as usize].unwrap_or((allowed, allowed));
        self.seconds[side as usize] = Some((allowed, left));
        let [spent, total] =
            [before, allowed].map(|had| u64::from(had.saturating_sub(left)) * 1000);
        self.builder.set_clock(Clock::from_millis(spent, Some(total)));
    }
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut game = Game::new();
    for (number, line) in Lines::new(text, first_line) {
        let (place, (fields, words)) = (Place::Line(number), split(line));
        let is_outside = game.builder.ply() == 0 || has_ended(&game.builder);
        let quotes_field =
            || words.contains(",L") || words.contains("_WIN") || words.contains("DRAW_");
        if fields.is_empty() && is_outside && !quotes_field() {
            keep(&mut game.builder, words);
            continue;
        }
        for (index, (field, text)) in fields.into_iter().enumerate() {
            if game.is_ended_by(&field, index == 0) {
                found(std::mem::replace(&mut game, Game::new()).builder.finish());
            }
            game.read(place, field, text);
        }
        game.builder.unread(place, words);
    }
    if game.builder.ply() > 0 {
        found(game.builder.finish());
    }
}
