//! The form in which a game's headers are edited.

use qifu_core::{Field, Record, Side};
use qifu_view::{Language, Message};
use serde::Serialize;

/// One line of the form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeaderField {
    /// The name to set it by.
    pub name: String,
    /// What to call it.
    pub label: String,
    /// Its text, which may be empty. The result's is `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub value: String,
}

/// The usual headers, whether the record has them or not, and then all of its others.
pub fn header_fields(record: &Record, language: Language) -> Vec<HeaderField> {
    let say = |message| language.say(message).to_owned();
    let [first, second] =
        Side::BOTH.map(|side| language.side(side, record.variant(), record.is_handicap()));
    let rating = |side: &str| language.fill(Message::RatingOf, &[&side]);
    let usual = [
        (Field::Title, "Title", say(Message::Title)),
        (Field::Event, "Event", say(Message::Event)),
        (Field::First, "First", first.to_owned()),
        (Field::Second, "Second", second.to_owned()),
        (Field::FirstRating, "FirstRating", rating(first)),
        (Field::SecondRating, "SecondRating", rating(second)),
        (Field::Date, "Date", say(Message::Date)),
        (Field::Site, "Site", say(Message::Site)),
        (Field::Round, "Round", say(Message::Round)),
        (Field::TimeControl, "TimeControl", say(Message::TimeControl)),
        (Field::Opening, "Opening", say(Message::Opening)),
        (Field::Annotator, "Annotator", say(Message::Annotator)),
        (Field::Author, "Author", say(Message::Author)),
    ];
    let line = |name: &str, label: &str, value: &str| HeaderField {
        name: name.to_owned(),
        label: label.to_owned(),
        value: value.to_owned(),
    };
    let mut fields: Vec<_> =
        usual.iter().map(|(it, name, label)| line(name, label, record.field(*it))).collect();
    fields.push(line("Result", language.say(Message::Result), record.outcome().as_str()));
    let is_shown =
        |field: Field, value| usual.iter().any(|it| it.0 == field) && record.field(field) == value;
    let others =
        record.tags().filter(|tag| !tag.field.is_some_and(|field| is_shown(field, tag.value)));
    fields.extend(others.map(|tag| line(tag.name, tag.name, tag.value)));
    fields
}
