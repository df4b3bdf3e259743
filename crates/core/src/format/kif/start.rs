//! The start position, from the handicap's name, the diagram and the lines on whose turn it is.

use super::diagram::{Diagram, Fault};
use super::entry::without_remark;
use super::line::Line;
use crate::record::Builder;
use crate::shogi::handicap::Handicap;
pub(super) use crate::shogi::headers::HANDICAP_KEYS;
use crate::shogi::names::scan_side;
use crate::shogi::relatives;
use crate::shogi::scanner::Scanner;
use crate::text::{excerpt, is_blank};
use crate::{Place, Position, Side, Variant};

/// What the lines before the first move have said about the position.
pub(super) struct Start<'a> {
    handicap: Option<(Place, &'a str)>,
    diagram: Diagram,
    /// Where the diagram's last line was.
    drawn_at: Option<Place>,
    frames: usize,
    is_faulty: bool,
    turn: Option<Side>,
    /// The moves made before the diagram, and who made the last.
    elapsed: (u32, Option<Side>),
}

impl<'a> Start<'a> {
    pub(super) fn new() -> Self {
        Start {
            handicap: None,
            diagram: Diagram::new(),
            drawn_at: None,
            frames: 0,
            is_faulty: false,
            turn: None,
            elapsed: (0, None),
        }
    }

    pub(super) fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    pub(super) fn elapsed(&self) -> u32 {
        self.elapsed.0
    }

    /// Whether a diagram leaves it to the first move to show whose turn it is.
    pub(super) fn is_turn_open(&self) -> bool {
        self.diagram.has_board() && self.turn.is_none()
    }

    /// Takes a line if it is about the start.
    pub(super) fn read(&mut self, builder: &mut Builder, place: Place, line: &Line<'a>) -> bool {
        match *line {
            Line::Header(key, value) | Line::Typed(key, value) if HANDICAP_KEYS.contains(&key) => {
                let name = without_remark(value).split(|c| is_blank(c) || "(（".contains(c)).next();
                self.handicap = name.filter(|name| !name.is_empty()).map(|name| (place, name));
            }
            Line::Header("手番", value) => match scan_side(&mut Scanner::new(value)) {
                Some(side) => self.turn = Some(side),
                None => return false,
            },
            Line::Turn(side) => self.turn = Some(side),
            Line::Elapsed(count, side) => self.elapsed = (count, side),
            Line::Frame => {
                self.frames += 1;
                self.diagram.add_frame();
                self.note(builder, place, Ok(()));
            }
            Line::Rank(text) => {
                let outcome = self.diagram.add_rank(text);
                self.note(builder, place, outcome);
            }
            Line::Hand(side, text) => {
                let outcome = self.diagram.add_hand(side, text);
                self.note(builder, place, outcome);
            }
            _ => return false,
        }
        true
    }

    /// Reports a diagram's first fault; later ones mostly follow from it.
    fn note(&mut self, builder: &mut Builder, place: Place, outcome: Result<(), Fault>) {
        self.drawn_at = Some(place);
        if let Err(fault) = outcome
            && !std::mem::replace(&mut self.is_faulty, true)
        {
            builder.error(place, fault);
        }
    }

    /// The game other than shogi that the header or the size of the board shows, and where.
    fn other_game(&self, is_handicap: bool) -> Option<(Place, &'static str)> {
        let named = self.handicap.filter(|_| !is_handicap).and_then(|(place, name)| {
            // With a diagram, any word will do for shogi itself.
            let is_variant =
                name.ends_with("将棋") && !name.contains('詰') && !self.diagram.has_board();
            Some((place, relatives::named(name).or(is_variant.then_some(relatives::UNNAMED))?))
        });
        named.or_else(|| self.drawn_at.zip(self.diagram.other_game()))
    }

    /// Gives the record its start. Where that is unknown the board is empty, never a guess.
    pub(super) fn settle(&mut self, builder: &mut Builder, moves_before: u32) {
        let named = self.handicap.and_then(|(_, name)| Handicap::named(name));
        if let Some((place, game)) = self.other_game(named.is_some()) {
            builder.refuse(place, game);
        }
        let named = named.map(Handicap::position);
        let implied = self.elapsed.1.map(Side::other).or(named.as_ref().map(Position::turn));
        // Two borders and the file numbers, with no rank that could be read between them.
        let is_drawn = self.diagram.has_board() || self.frames >= 3;
        let mut position = match (self.drawn_at, named, self.handicap) {
            (Some(place), named, _)
                if is_drawn || (named.is_none() && !self.diagram.is_empty()) =>
            {
                self.note(builder, place, self.diagram.check());
                self.diagram.position(None)
            }
            (_, Some(named), _) if self.diagram.is_empty() => named,
            (_, Some(named), _) => self.diagram.position(Some(&named)),
            (_, None, Some((place, name))) => {
                let name = excerpt(name);
                builder.error(place, format_args!("{name} is no known handicap; add a diagram"));
                return builder.lose_start();
            }
            (_, None, None) => Position::start(Variant::Shogi),
        };
        position.set_turn(self.turn.or(implied).unwrap_or(Side::First));
        position.move_number = moves_before.saturating_add(1);
        builder.set_start(position);
    }
}
