//! The boxes that ask for a change to a game.

use qifu_app::{ANNOTATIONS, BoardMove, Change, endings, header_fields};
use qifu_core::{Node, Outcome, Piece, Record, Side, Variant};
use qifu_view::command::Command;
use qifu_view::{Message, face};

use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{Choice, Form, Lines};
use crate::keys::name_of;
use crate::screen::Next;

const RESULTS: [Outcome; 4] =
    [Outcome::Unknown, Outcome::Win(Side::First), Outcome::Win(Side::Second), Outcome::Draw];

pub(super) fn promotion(piece: Piece, plain: BoardMove, context: &Context) -> Next {
    let promoted = Piece::new(piece.side(), piece.kind().promoted().unwrap_or(piece.kind()));
    let label =
        |piece, words| format!("{}  {}", face(piece, context.settings.pieces), context.say(words));
    let answer = |promotes| Answer::Change(Change::Move(BoardMove { promotes, ..plain.clone() }));
    Choice::new(context.say(Message::AskPromotion))
        .answer(label(promoted, Message::WithPromotion), answer(true))
        .answer(label(piece, Message::WithoutPromotion), answer(false))
        .open()
}

pub(super) fn annotation(node: Node, context: &Context) -> Next {
    let add = |choice: Choice, &(mark, sign, name): &(u8, &str, Message)| {
        let tick = if node.annotations().contains(&mark) { " ✓" } else { "" };
        let label = format!("{sign:<3} {}{tick}", context.say(name));
        choice.answer(label, Answer::Change(Change::Annotate(mark)))
    };
    ANNOTATIONS.iter().fold(Choice::new(name_of(Command::Annotate, context)), add).open()
}

pub(super) fn ending(variant: Variant, context: &Context) -> Next {
    let add = |choice: Choice, (number, &(_, name))| {
        choice.answer(context.say(name), Answer::Change(Change::End(number)))
    };
    let choice = Choice::new(name_of(Command::EndLine, context));
    endings(variant).iter().enumerate().fold(choice, add).open()
}

pub(super) fn bookmark(node: Node, context: &Context) -> Next {
    let name = node.bookmarks().first().map_or("", |name| name);
    let form = one_line(Command::Bookmark, (Message::ExportName, name), Change::Bookmark, context);
    form.advising(context.say(Message::BookmarkAdvice)).open()
}

pub(super) fn shape(variant: Variant, context: &Context) -> Next {
    let [mark, arrow] = if variant == Variant::Xiangqi { ["e4", "h2e2"] } else { ["55", "7776"] };
    let form = one_line(Command::Draw, (Message::SquaresField, ""), Change::DrawTyped, context);
    form.advising(context.language.fill(Message::ShapeAdvice, &[&mark, &arrow])).open()
}

fn one_line(
    command: Command,
    (label, text): (Message, &str),
    change: fn(String) -> Change,
    context: &Context,
) -> Form {
    let line = Lines::default().typed(context.say(label), text);
    Form::new(name_of(command, context), line, move |lines, _| {
        Next::Answer(Answer::Change(change(lines[0].text.clone())))
    })
}

/// Every header, and two lines for one more.
pub(super) fn headers(record: &Record, context: &Context) -> Next {
    let fields = header_fields(record, context.language);
    let result_row = fields.iter().position(|field| field.name == "Result");
    let names: Vec<String> = fields.iter().map(|field| field.name.clone()).collect();
    let result = |outcome| match outcome {
        Outcome::Unknown => "*".to_owned(),
        _ => context.language.result(outcome, record.variant(), record.is_handicap()),
    };
    let mut lines = Lines::default();
    for (row, field) in fields.iter().enumerate() {
        lines = match RESULTS.iter().position(|&it| it == record.outcome()) {
            Some(place) if Some(row) == result_row => {
                lines.chosen(&field.label, RESULTS.map(result).into(), place)
            }
            _ => lines.typed(&field.label, &field.value),
        };
    }
    let lines = lines.typed(context.say(Message::NewHeaderName), "");
    let lines = lines.typed(context.say(Message::NewHeaderValue), "");
    let form = Form::new(name_of(Command::EditHeaders, context), lines, move |lines, context| {
        let changed = names.iter().zip(lines).enumerate().filter(|(_, (_, line))| line.is_changed);
        let mut pairs = Vec::from_iter(changed.map(|(row, (name, line))| {
            let is_result = Some(row) == result_row;
            let value = if is_result { RESULTS[line.chosen].as_str() } else { line.text.trim() };
            [name.clone(), value.to_owned()]
        }));
        match [0, 1].map(|n| lines[names.len() + n].text.trim()) {
            [_, ""] => {}
            ["", _] => {
                context.complain(context.say(Message::HeaderNeedsName));
                return Next::Redraw;
            }
            pair => pairs.push(pair.map(str::to_owned)),
        }
        Next::Answer(Answer::Change(Change::Headers(pairs)))
    });
    form.guarded().open()
}

/// Where a text that was pasted on a game is to go.
pub(super) fn pasted(text: &str, context: &Context) -> Next {
    Choice::new(context.say(Message::PasteTitle))
        .answer(context.say(Message::PasteIntoGame), Answer::Change(Change::Paste(text.to_owned())))
        .answer(context.say(Message::PasteAsNewGame), Answer::Open(text.to_owned()))
        .open()
}
