//! A game against an engine, a second try or a drill: starting one, and how it stands.

use qifu_app::{MatchOptions, Standing, Tone, match_choices};
use qifu_core::Position;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, fit, width, wrap};
use ratatui::text::{Line, Span};

use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{Form, Lines};
use crate::keys::name_of;
use crate::screen::Next;

/// The level that is offered first, from 0.
const USUAL_LEVEL: usize = 2;

pub(super) fn ask_for_match(position: &Position, context: &Context) -> Next {
    let choices = match_choices(position, context.language);
    let lines = Lines::default()
        .chosen(
            context.say(Message::MatchSide),
            choices.sides.map(str::to_owned).into(),
            choices.turn,
        )
        .chosen(context.say(Message::MatchLevel), choices.levels, USUAL_LEVEL)
        .chosen(
            context.say(Message::MatchClock),
            choices.clocks.iter().map(|it| it.0.clone()).collect(),
            0,
        )
        .chosen(
            context.say(Message::MatchStart),
            choices.starts.iter().map(|it| it.0.clone()).collect(),
            0,
        );
    let form = Form::new(name_of(Command::PlayEngine, context), lines, move |lines, _| {
        Next::Answer(Answer::Match(MatchOptions {
            side: lines[0].chosen,
            level: lines[1].chosen + 1,
            clock: choices.clocks[lines[2].chosen].1,
            fen: choices.starts[lines[3].chosen].1.clone(),
        }))
    });
    form.open()
}

/// The lines above the moves.
pub(super) fn lines(standing: &Standing, columns: usize, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let mut lines = vec![Line::styled(standing.title.clone(), theme.detail)];
    for clock in &standing.clocks {
        let time = format!(" {} ", clock.time);
        let style = match (clock.is_low, clock.is_running) {
            (true, _) => theme.error.reversed(),
            (_, true) => theme.current,
            _ => theme.strong,
        };
        let name = fit(&clock.name, columns.saturating_sub(width(&time)));
        lines.push(Line::from(vec![Span::raw(name), Span::styled(time, style)]));
    }
    let style = match standing.tone {
        Tone::Plain => theme.strong,
        Tone::Right => theme.key,
        Tone::Wrong => theme.error.bold(),
    };
    lines.push(Line::default());
    lines.extend(
        wrap(&standing.text, columns).iter().map(|line| Line::from(theme.spans(line, style))),
    );
    for offer in &standing.offers {
        let key = Scope::Game
            .bindings()
            .find(|it| it.command == offer.command)
            .map_or("", |it| it.keys[0]);
        lines.push(Line::from(vec![
            Span::styled(fit(key, 7), theme.key),
            Span::styled(offer.label, theme.detail),
        ]));
    }
    lines.push(Line::default());
    lines
}
