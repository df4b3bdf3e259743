//! "Copy as": a game, its position or some of its moves, in any text format and notation.

use qifu_core::{Format, Node, NodeId, Notation, Position, Record, Variant, Writer};
use qifu_render::Clipping;
use qifu_view::{Language, Message};
use serde::{Deserialize, Serialize};

use crate::error::Error;

/// What can be copied of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Copyable {
    /// The position on the board, as FEN or SFEN.
    Position,
    /// The game, in its usual format.
    Game,
    /// A `<qifu-board>` tag.
    Tag,
    /// A [`CopyChoice`]: a part, and the index of one of its forms.
    As(CopyPart, usize),
}

/// A part of a game, as seen from the node on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum CopyPart {
    /// All of it, with its headers.
    Game,
    /// The position.
    Position,
    /// The line that leads to the node.
    Before,
    /// All that follows the node.
    After,
}

/// The ways to copy one part of a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyGroup {
    /// The part's name.
    pub title: String,
    /// The commonest first.
    pub choices: Vec<CopyChoice>,
}

/// One line of the menu.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyChoice {
    /// The format's name, with the notation's where there are several.
    pub title: String,
    /// What to ask for.
    pub what: Copyable,
}

/// A way to write a part.
#[derive(Clone, Copy)]
enum Form {
    Plain(Notation),
    Pgn(Notation),
    File(Format),
}

impl CopyPart {
    fn title(self) -> Message {
        match self {
            CopyPart::Game => Message::CopyWholeGame,
            CopyPart::Position => Message::CopyBoard,
            CopyPart::Before => Message::CopyMovesBefore,
            CopyPart::After => Message::CopyMovesAfter,
        }
    }

    fn forms(self, variant: Variant) -> Vec<Form> {
        let is_text = |format: &Format| format.variant() == variant && !format.is_binary();
        let formats = Format::WRITABLE.iter().copied().filter(is_text);
        let (positions, games): (Vec<_>, Vec<_>) = formats.partition(|format| format.is_position());
        if self == CopyPart::Position {
            return positions.into_iter().chain(games).map(Form::File).collect();
        }
        let notations = Notation::ALL.iter().copied().filter(|it| it.variant() == variant);
        // Coordinates are for programs, which want a format round them.
        let is_typed = |it: &Notation| {
            !matches!(it, Notation::Iccs | Notation::Uci | Notation::Algebraic | Notation::Usi)
        };
        let mut forms: Vec<_> = notations.clone().filter(is_typed).map(Form::Plain).collect();
        forms.extend(games.iter().filter(|&&it| it != Format::Pgn).copied().map(Form::File));
        forms.extend(notations.filter(|_| games.contains(&Format::Pgn)).map(Form::Pgn));
        forms
    }
}

impl Form {
    fn writer(self) -> Writer {
        match self {
            Form::Plain(notation) => Writer::plain(notation),
            Form::File(format) => Writer::new(format),
            Form::Pgn(notation) => {
                let mut writer = Writer::new(Format::Pgn);
                writer.notation = Some(notation);
                writer
            }
        }
    }

    /// Its name in a sentence.
    fn name(self, language: Language) -> &'static str {
        match self {
            Form::Plain(_) => language.say(Message::PlainText),
            _ => self.writer().format.title(),
        }
    }

    fn title(self, language: Language) -> String {
        let name = self.name(language);
        match self {
            Form::Plain(it) | Form::Pgn(it) => format!("{name} · {}", notation_title(it, language)),
            Form::File(Format::DhtmlXq) => language.fill(Message::ForForums, &[&name]),
            Form::File(_) => name.to_owned(),
        }
    }
}

fn notation_title(notation: Notation, language: Language) -> String {
    let message = match notation {
        Notation::Chinese => Message::InSimplified,
        Notation::Traditional => Message::InTraditional,
        Notation::Algebraic => Message::InAlgebraic,
        Notation::Japanese => Message::InJapanese,
        Notation::Western => Message::InWestern,
        Notation::Numeric => Message::InNumeric,
        Notation::Kawasaki => Message::InKawasaki,
        _ => return notation.name().to_uppercase(),
    };
    language.say(message).to_owned()
}

pub(crate) fn choices(record: &Record, node: NodeId, language: Language) -> Vec<CopyGroup> {
    let node = record.node(node);
    let parts = [
        (CopyPart::Game, true),
        (CopyPart::Position, true),
        (CopyPart::Before, node.parent().is_some()),
        (CopyPart::After, node.children().any(|next| next.played().is_some())),
    ];
    let group = |(part, _): (CopyPart, bool)| {
        let forms = part.forms(record.variant()).into_iter().enumerate();
        let choice = |(index, form): (usize, Form)| CopyChoice {
            title: form.title(language),
            what: Copyable::As(part, index),
        };
        CopyGroup {
            title: language.say(part.title()).to_owned(),
            choices: forms.map(choice).collect(),
        }
    };
    parts.into_iter().filter(|&(_, has_it)| has_it).map(group).collect()
}

pub(crate) fn clipping(
    record: &Record,
    node: Node,
    (part, index): (CopyPart, usize),
    language: Language,
) -> Result<Clipping, Error> {
    let form = *part.forms(record.variant()).get(index).ok_or(Error::Stale)?;
    let writer = form.writer();
    let own = match part {
        CopyPart::Game => None,
        CopyPart::Position if writer.format.is_position() => Some(Record::new(&node.position())),
        CopyPart::Position => Some(Record::new(&without_counters(node.position()))),
        CopyPart::Before => Some(node.moves_before()),
        CopyPart::After => Some(node.moves_after()),
    };
    let news =
        language.fill(Message::CopiedPartAs, &[&language.say(part.title()), &form.title(language)]);
    Ok(Clipping::written(
        own.as_ref().unwrap_or(record),
        writer,
        form.name(language),
        news,
        language,
    )?)
}

/// A position that is passed on as a game is the start of one.
fn without_counters(position: Position) -> Position {
    let fields = if position.variant() == Variant::Shogi { 3 } else { 2 };
    let fen = position.fen();
    let start: Vec<_> = fen.split(' ').take(fields).collect();
    Position::from_fen(&start.join(" ")).unwrap_or(position)
}
