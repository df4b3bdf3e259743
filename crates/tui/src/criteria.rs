//! The form for all the filters, and the line that shows those in force.

use qifu_app::{Criteria, Narrowed};
use qifu_view::command::Command;
use qifu_view::{Message, printable};
use ratatui::text::{Line, Span};

use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{Form, Lines};
use crate::keys::name_of;
use crate::screen::Next;

pub(crate) fn ask(criteria: &Criteria, narrowed: Narrowed, context: &Context) -> Next {
    let mut fields = narrowed.fields(context.language);
    fields.retain(|field| field.is_offered || !criteria.get(field.name).is_empty());
    let lines = fields.iter().fold(Lines::default(), |lines, field| {
        let (value, names) =
            (criteria.get(field.name), field.choices.iter().map(|it| it.1.clone()));
        match field.choices.iter().position(|it| it.0 == value) {
            Some(place) => lines.chosen(field.label, names.collect(), place),
            None => lines.typed(field.label, value),
        }
    });
    let mut advice = context.say(Message::FiltersAdvice).to_owned();
    if fields.iter().any(|field| field.name == "material") {
        advice += &format!("\n{}", context.say(Message::MaterialAdvice));
    }
    let form = Form::new(name_of(Command::Filters, context), lines, move |lines, _| {
        Next::Answer(Answer::Criteria(fields.iter().zip(lines).fold(
            Criteria::default(),
            |all, (field, line)| {
                all.with(field.name, field.choices.get(line.chosen).map_or(&*line.text, |it| it.0))
            },
        )))
    });
    form.advising(advice).open()
}

pub(crate) fn line(words: Vec<(&str, String)>, context: &Context) -> Line<'static> {
    let spans = words.into_iter().flat_map(|(name, value)| {
        let value = Span::styled(printable(&value).into_owned(), context.theme.strong);
        [Span::styled(format!("{name}: "), context.theme.detail), value, Span::raw("   ")]
    });
    spans.collect()
}
