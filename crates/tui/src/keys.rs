//! From the terminal's keys to the table of commands, and the line that shows them.

use qifu_view::command::{Binding, Command, Prominence, Scope};
use qifu_view::width;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::text::{Line, Span};

use crate::context::Context;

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

/// Does to a field's text what one of the erasing commands asks.
pub(crate) fn erase(command: Command, text: &mut String) {
    if command == Command::EraseAll { text.clear() } else { _ = text.pop() }
}

/// The keys worth showing, on at most so many lines. Those that lead on to the rest always fit.
pub(crate) fn hints(
    scope: Scope,
    columns: u16,
    lines: usize,
    context: &Context,
) -> Vec<Line<'static>> {
    let hint = |binding: &Binding| {
        let key = Span::styled(format!(" {}", binding.keys[0]), context.theme.key);
        [key, Span::styled(format!(" {} ", context.say(binding.name)), context.theme.detail)]
    };
    let set = |bindings: &[&Binding]| {
        let mut lines: Vec<Line> = Vec::new();
        for hint in bindings.iter().map(|binding| hint(binding)) {
            let needed: usize = hint.iter().map(|span| width(&span.content)).sum();
            match lines.last_mut() {
                Some(line) if line.width() + needed <= columns.into() => line.extend(hint),
                _ => lines.push(Line::from_iter(hint)),
            }
        }
        lines
    };
    let mut shown: Vec<&Binding> =
        scope.bindings().filter(|binding| binding.prominence >= Prominence::Hinted).collect();
    while set(&shown).len() > lines {
        shown.remove(
            shown.iter().rposition(|binding| binding.prominence == Prominence::Hinted).unwrap_or(0),
        );
    }
    set(&shown)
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
