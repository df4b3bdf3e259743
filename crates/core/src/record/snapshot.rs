//! A record as plain data, whole, whatever its format could hold. The apps keep unsaved work so.
//!
//! Users' files hold this form. A change to it needs a new version of those files, and a migration.

use serde::{Deserialize, Serialize};

use super::{Builder, header_names};
use crate::{
    Action, Clock, Ending, Format, Move, Node, NodeId, Notation, Outcome, Place, Position, Problem,
    Record, Severity, Shape, ShapeColor, Side, Square, Unplayable, Variant, shogi, xiangqi,
};

const NOWHERE: Place = Place::Line(0);

#[rustfmt::skip]
const ENDINGS: [(&str, Ending); 17] = {
    use Ending::*;
    [
        ("resignation", Resignation), ("mate", Mate), ("time-up", TimeUp), ("foul-loss", FoulLoss),
        ("foul-win", FoulWin), ("declaration", Declaration), ("default-win", DefaultWin),
        ("default-loss", DefaultLoss), ("repetition", Repetition), ("impasse", Impasse), ("draw", Draw),
        ("move-limit", MoveLimit), ("suspended", Suspended), ("sealed", Sealed), ("no-mate", NoMate),
        ("take-back", TakeBack), ("other", Other),
    ]
};

/// A record as plain data. It is internal to Qifu's apps.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    format: String,
    start: String,
    result: String,
    flipped: bool,
    marker: Option<usize>,
    mystery_moves: bool,
    board_type: u8,
    /// Each header's name, its value, and PGN's name for its meaning if it has one.
    headers: Vec<(String, String, String)>,
    /// The root, and then a whole line at a time.
    nodes: Vec<Step>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a struct whose fields are left out while they have nothing to say.
macro_rules! sparse {
    (struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        struct $name { $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] $field: $type,)* }
    };
}

sparse! {
    struct Step {
        ply: u32,
        second: bool,
        /// In ICCS or USI. With neither this nor an ending, it could not be played.
        played: String,
        ending: String,
        text: String,
        comment_before: String,
        comment: String,
        annotations: Vec<u8>,
        bookmarks: Vec<String>,
        /// From, to and colour.
        shapes: Vec<(Option<usize>, usize, String)>,
        /// Milliseconds for the move, and so far.
        clock: Option<(u64, Option<u64>)>,
        /// Why it could not be played, and the line of the file.
        error: Option<(String, u64)>,
    }
}

impl Snapshot {
    /// A record's.
    pub fn of(record: &Record) -> Snapshot {
        let mut nodes = vec![Step::of(record.root(), record)];
        record.walk_lines(|node, _| nodes.push(Step::of(node, record)));
        let meaning = |field| header_names::usual(field, Format::Pgn);
        let headers = record.tags().map(|tag| {
            (tag.name.into(), tag.value.into(), tag.field.and_then(meaning).unwrap_or("").into())
        });
        Snapshot {
            format: record.format().name().into(),
            start: record.start().fen(),
            result: record.outcome().as_str().into(),
            flipped: record.flipped,
            marker: record.marker.map(Square::index),
            mystery_moves: record.mystery_moves,
            board_type: record.board_type,
            headers: headers.collect(),
            nodes,
        }
    }

    /// The record again, unless the start is damaged.
    pub fn record(&self) -> Option<Record> {
        let start = Position::from_fen(&self.start).ok()?;
        let format = Format::ALL.iter().find(|format| format.name() == self.format)?;
        let mut builder = Builder::new(*format, start.variant());
        builder.set_start(start.clone());
        for (name, value, meaning) in &self.headers {
            builder.tag(name, value, header_names::field(&header_names::plain(meaning)));
        }
        let mut problems = Vec::new();
        for (index, step) in self.nodes.iter().enumerate() {
            if index > 0 {
                while builder.ply() >= step.ply && builder.back() {}
                step.play(&mut builder);
            }
            step.add_notes(&mut builder);
            problems.extend(step.error.iter().map(|(cause, line)| Problem {
                node: Some(builder.node().id()),
                ..Problem::new(Place::Line(*line), Severity::Error, cause)
            }));
        }
        let outcomes = [Outcome::Win(Side::First), Outcome::Win(Side::Second), Outcome::Draw];
        let mut record = Record {
            outcome: outcomes.into_iter().find(|it| it.as_str() == self.result).unwrap_or_default(),
            flipped: self.flipped,
            marker: self.marker.and_then(square),
            mystery_moves: self.mystery_moves,
            board_type: self.board_type,
            problems,
            ..builder.record().clone()
        };
        (record.nodes[NodeId::ROOT.index()].side, record.start) = (start.turn(), start);
        Some(record)
    }
}

fn square(index: usize) -> Option<Square> {
    Square::from_index(index.try_into().ok()?)
}

impl Step {
    fn of(node: Node, record: &Record) -> Step {
        let millis = |time: std::time::Duration| time.as_millis() as u64;
        let shape =
            |it: &Shape| (it.from.map(Square::index), it.to.index(), it.color.name().into());
        let is_first_unplayed = node.is_unplayed() && !node.parent().is_some_and(Node::is_unplayed);
        let problems = if is_first_unplayed { record.problems() } else { &[] };
        let error = problems.iter().find(|problem| problem.node == Some(node.id()));
        let ending = ENDINGS.iter().find(|(_, ending)| node.action() == Action::End(*ending));
        Step {
            ply: node.ply(),
            second: node.side() == Side::Second,
            played: node.played().map(|m| m.coordinates(record.variant())).unwrap_or_default(),
            ending: ending.map_or("", |(name, _)| name).into(),
            text: node.text().into(),
            comment_before: node.comment_before().into(),
            comment: node.comment_after().into(),
            annotations: node.annotations().into(),
            bookmarks: node.bookmarks().into(),
            shapes: node.shapes().iter().map(shape).collect(),
            clock: node.clock().map(|clock| (millis(clock.spent()), clock.total().map(millis))),
            error: error.map(|problem| match problem.place {
                Place::Line(line) => (problem.cause.clone(), line),
                Place::Byte(_) => (problem.cause.clone(), 0),
            }),
        }
    }

    fn play(&self, builder: &mut Builder) {
        builder.set_turn(if self.second { Side::Second } else { Side::First });
        let position = builder.position();
        let m = match position.variant() {
            Variant::Xiangqi => xiangqi::notation::read(Notation::Iccs, position, &self.played),
            Variant::Shogi => shogi::notation::read(Notation::Usi, position, &self.played, None),
        };
        match (ENDINGS.iter().find(|(name, _)| *name == self.ending), m) {
            (Some(&(_, ending)), _) => builder.end(NOWHERE, &self.text, ending),
            (_, Ok(Move::Board { from, to, promote })) if from == to => {
                builder.point(NOWHERE, &self.text, to, promote)
            }
            _ => builder.play(NOWHERE, &self.text, |_| m.or(Err(Unplayable::NotAMove))),
        }
    }

    fn add_notes(&self, builder: &mut Builder) {
        if !self.comment_before.is_empty() {
            builder.comment(&self.comment_before);
            builder.end_comment_before();
        }
        if !self.comment.is_empty() {
            builder.comment(&self.comment);
        }
        self.annotations.iter().for_each(|&annotation| builder.annotate(annotation));
        self.bookmarks.iter().for_each(|name| builder.bookmark(name));
        for (from, to, color) in &self.shapes {
            let color = ShapeColor::ALL.iter().find(|it| it.name() == color).copied();
            let (from, color) = (from.and_then(square), color.unwrap_or_default());
            square(*to).into_iter().for_each(|to| builder.draw(Shape { from, to, color }));
        }
        if let Some((spent, total)) = self.clock {
            builder.set_clock(Clock::from_millis(spent, total));
        }
    }
}
