//! From the terminal's keys to the table of commands, and the line that shows them.

use qifu_view::command::{Binding, Command, Prominence, Scope};
use qifu_view::width;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::screen::Hint;

/// A key as the table of commands names it.
pub(crate) fn name(key: KeyEvent) -> String {
    let holds = |modifier| key.modifiers.contains(modifier);
    match key.code {
        // AltGr types characters such as `[`, but no plain letter.
        KeyCode::Char(character) if typed(key).is_some() && !character.is_ascii_alphabetic() => {
            key.code.to_string()
        }
        KeyCode::Char(character) if holds(KeyModifiers::CONTROL) => {
            format!("Ctrl+{}", character.to_ascii_uppercase())
        }
        KeyCode::Char(character) if holds(KeyModifiers::ALT) => {
            format!("Alt+{}", character.to_ascii_uppercase())
        }
        KeyCode::F(number) if holds(KeyModifiers::SHIFT) => format!("Shift+F{number}"),
        // Some terminals send Shift+F10 as a function key of its own.
        KeyCode::F(20 | 22) => "Shift+F10".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::Delete => "Delete".into(),
        KeyCode::BackTab => "Shift+Tab".into(),
        KeyCode::Enter => "Enter".into(),
        KeyCode::Backspace => "Backspace".into(),
        code => code.to_string(),
    }
}

/// The character that a key types. Windows reports AltGr as Ctrl and Alt together.
pub(crate) fn typed(key: KeyEvent) -> Option<char> {
    let is_chord =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|_| !is_chord)
}

/// Whether a key is one that no text field has a use for.
pub(crate) fn is_shortcut(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::F(_) | KeyCode::Char(_)) && typed(key).is_none()
}

/// What the table of commands calls one.
pub(crate) fn name_of(command: Command, context: &Context) -> &'static str {
    let mut all = [Scope::Game, Scope::Table].into_iter().flat_map(Scope::bindings);
    all.find(|binding| binding.command == command).map_or("", |binding| context.say(binding.name))
}

/// Does to a field's text what one of the erasing commands asks.
pub(crate) fn erase(command: Command, text: &mut String) {
    if command == Command::EraseAll { text.clear() } else { _ = text.pop() }
}

/// A scope's keys that are worth showing, on at most so many lines. Those that lead on to the rest
/// always fit.
pub(crate) fn hints(
    scope: Scope,
    columns: u16,
    lines: usize,
    context: &Context,
) -> Vec<Line<'static>> {
    let mut shown: Vec<&Binding> =
        scope.bindings().filter(|binding| binding.prominence >= Prominence::Hinted).collect();
    shown.sort_by_key(|binding| binding.prominence);
    // Nobody would guess that a game can be written in or analysed, so those keys are the last to go.
    let worth = |it: &Binding| {
        (
            it.prominence,
            matches!(it.command, Command::TypeMove | Command::Comment | Command::Engine),
        )
    };
    loop {
        let hints: Vec<Hint> = shown.iter().map(|it| (it.keys[0], it.name)).collect();
        let set = hint_lines(&hints, columns, context);
        match (0..shown.len()).rev().min_by_key(|&place| worth(shown[place])) {
            Some(_) if set.len() <= lines => return set,
            Some(least) if shown[least].prominence == Prominence::Hinted => shown.remove(least),
            Some(_) => shown.remove(0),
            None => return set,
        };
    }
}

pub(crate) fn hint_lines(hints: &[Hint], columns: u16, context: &Context) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for &(key, name) in hints {
        let hint = [
            Span::styled(format!(" {key}"), context.theme.key),
            Span::styled(format!(" {} ", context.say(name)), context.theme.detail),
        ];
        let needed: usize = hint.iter().map(|span| width(&span.content)).sum();
        match lines.last_mut() {
            Some(line) if line.width() + needed <= columns.into() => line.extend(hint),
            _ => lines.push(Line::from_iter(hint)),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_typed_with_altgr_is_that_sign() {
        let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
        let named = |character, modifiers| name(KeyEvent::new(KeyCode::Char(character), modifiers));
        for character in ['[', ']', '/', '?'] {
            assert_eq!(named(character, control | alt), character.to_string());
        }
        assert_eq!([named('[', control), named('[', alt)], ["Ctrl+[", "Alt+["]);
        assert_eq!(named('c', control | alt), "Ctrl+C");
    }
}
