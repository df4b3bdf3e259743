//! What each key does. The hints at the foot of the screen come from the same tables.

use qifu_view::{Go, Language, Message};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode::{self, *};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::table::Question;
use crate::theme;

#[derive(Clone, Copy)]
pub(crate) enum GameCommand {
    Go(Go),
    Scroll(isize),
    Flip,
    Notation,
    /// To the game so many rows away in the table.
    Game(isize),
    Table,
    Quit,
}

#[derive(Clone, Copy)]
pub(crate) enum TableCommand {
    Rows(isize),
    Pages(isize),
    Open,
    Ask(Question),
    Result,
    Clear,
    Sort,
    Reverse,
    Quit,
}

#[derive(Clone, Copy)]
pub(crate) enum PromptCommand {
    Apply,
    Cancel,
    Erase,
}

/// Keys that belong together, and their hint. Keys that everybody tries need none.
pub(crate) type Binding<C> = (&'static [(KeyCode, C)], Option<Message>);

pub(crate) const GAME: &[Binding<GameCommand>] = {
    use GameCommand as C;
    &[
        (&[(Left, C::Go(Go::Back)), (Right, C::Go(Go::Next))], Some(Message::KeyMove)),
        (
            &[(Up, C::Go(Go::PreviousVariation)), (Down, C::Go(Go::NextVariation))],
            Some(Message::KeyVariation),
        ),
        (
            &[(Char('['), C::Go(Go::PreviousBranch)), (Char(']'), C::Go(Go::NextBranch))],
            Some(Message::KeyBranch),
        ),
        (&[(Home, C::Go(Go::Start)), (End, C::Go(Go::End))], Some(Message::KeyEnds)),
        (&[(Char('j'), C::Scroll(1)), (Char('k'), C::Scroll(-1))], Some(Message::KeyScroll)),
        (&[(Char('f'), C::Flip)], Some(Message::KeyFlip)),
        (&[(Char('n'), C::Notation)], Some(Message::KeyNotation)),
        (&[(PageUp, C::Game(-1)), (PageDown, C::Game(1))], Some(Message::KeyGame)),
        (&[(Esc, C::Table)], Some(Message::KeyTable)),
        (&[(Char('q'), C::Quit)], Some(Message::KeyQuit)),
    ]
};

pub(crate) const TABLE: &[Binding<TableCommand>] = {
    use TableCommand as C;
    &[
        (&[(Up, C::Rows(-1)), (Down, C::Rows(1))], None),
        (&[(Char('k'), C::Rows(-1)), (Char('j'), C::Rows(1))], None),
        (&[(PageUp, C::Pages(-1)), (PageDown, C::Pages(1))], None),
        (&[(Home, C::Rows(isize::MIN)), (End, C::Rows(isize::MAX))], None),
        (&[(Enter, C::Open)], Some(Message::KeyOpen)),
        (&[(Char('/'), C::Ask(Question::Player))], Some(Message::KeyPlayer)),
        (&[(Char('r'), C::Result)], Some(Message::KeyResult)),
        (&[(Char('y'), C::Ask(Question::Years))], Some(Message::KeyYears)),
        (&[(Char('e'), C::Ask(Question::Rating))], Some(Message::KeyRating)),
        (&[(Char('c'), C::Clear)], Some(Message::KeyClear)),
        (&[(Char('s'), C::Sort), (Char('S'), C::Reverse)], Some(Message::KeySort)),
        (&[(Char('q'), C::Quit)], Some(Message::KeyQuit)),
        (&[(Esc, C::Quit)], None),
    ]
};

pub(crate) const PROMPT: &[Binding<PromptCommand>] = &[
    (&[(Enter, PromptCommand::Apply)], Some(Message::KeyApply)),
    (&[(Esc, PromptCommand::Cancel)], Some(Message::KeyCancel)),
    (&[(Backspace, PromptCommand::Erase)], None),
];

pub(crate) fn command<C: Copy>(bindings: &[Binding<C>], pressed: KeyCode) -> Option<C> {
    let mut keys = bindings.iter().flat_map(|(keys, _)| keys.iter());
    keys.find(|(key, _)| *key == pressed).map(|&(_, command)| command)
}

/// Draws the hints at the foot of the screen, and returns the room above them.
pub(crate) fn draw<C>(frame: &mut Frame, bindings: &[Binding<C>], language: Language) -> Rect {
    let area = frame.area();
    let mut lines: Vec<Line> = Vec::new();
    for (keys, hint) in bindings {
        let Some(hint) = hint else { continue };
        let names: Vec<String> = keys.iter().map(|&(key, _)| name(key)).collect();
        let hint = Line::from(vec![
            Span::styled(format!(" {}", names.join(" ")), theme::KEY),
            Span::styled(format!(" {} ", language.say(*hint)), theme::DETAIL),
        ]);
        match lines.last_mut() {
            Some(line) if line.width() + hint.width() <= area.width.into() => line.extend(hint),
            _ => lines.push(hint),
        }
    }
    let height = (lines.len() as u16).min(area.height / 6);
    let above = Rect { height: area.height - height, ..area };
    frame.render_widget(Paragraph::new(lines), Rect { y: above.bottom(), height, ..area });
    above
}

fn name(key: KeyCode) -> String {
    match key {
        Left => "←".into(),
        Right => "→".into(),
        Up => "↑".into(),
        Down => "↓".into(),
        PageUp => "PgUp".into(),
        PageDown => "PgDn".into(),
        Enter => "Enter".into(),
        _ => key.to_string(),
    }
}
