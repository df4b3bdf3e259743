//! The colours, all from the 256-colour palette, which nearly every terminal has.

use qifu_core::{Side, Variant};
use qifu_settings::ThemeName;
use qifu_view::Role;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

/// The styles of everything off the board.
#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// The screen's own text and background.
    pub base: Style,
    pub detail: Style,
    pub rule: Style,
    pub key: Style,
    pub strong: Style,
    pub error: Style,
    pub warning: Style,
    /// The selected row or move.
    pub current: Style,
    /// A folder's name, and an archive's.
    pub folder: Style,
    pub archive: Style,
    /// The bars of the first player's wins, the draws and the second player's wins.
    pub results: [Style; 3],
    /// Those of one player's wins, draws and losses.
    pub own_results: [Style; 3],
    variation: Style,
    /// Black on wood, since on a dark ground the filled ▲ would look the white one.
    side_mark: Option<Style>,
}

impl Theme {
    pub(crate) fn new(name: ThemeName, has_colour: bool) -> Theme {
        let pick = |[dark, light, classic]: [u8; 3]| match name {
            ThemeName::Light => Color::Indexed(light),
            ThemeName::Classic => Color::Indexed(classic),
            _ => Color::Indexed(dark),
        };
        let plain = Style::new();
        let ink_or =
            |colours, otherwise| if has_colour { plain.fg(pick(colours)) } else { otherwise };
        let ink = |colours| ink_or(colours, plain);
        let on = |ground, style: Style| if has_colour { style.bg(pick(ground)) } else { style };

        // The dark theme keeps the terminal's own ground, so its inks must read on white too.
        let detail = ink_or([244, 242, 110], plain.dim());
        let (red, blue, amber) = ([167, 160, 210], [32, 25, 87], ink([172, 130, 221]));
        Theme {
            base: match name {
                ThemeName::Dark => plain,
                _ => on([16, 255, 18], ink([252, 235, 253])),
            },
            detail,
            rule: ink_or([240, 248, 33], plain.dim()),
            key: ink([173, 94, 227]).bold(),
            strong: plain.bold(),
            error: ink_or(red, plain.underlined()),
            warning: amber,
            // Reversed, so that it shows without colour too.
            current: on([16, 16, 16], ink([180, 222, 44])).reversed(),
            folder: ink(blue).bold(),
            archive: amber,
            results: [ink(red), detail, ink(blue)],
            own_results: [ink([71, 28, 120]), detail, ink(red)],
            variation: ink(blue),
            side_mark: (has_colour && name != ThemeName::Light)
                .then(|| plain.fg(Color::Indexed(16)).bg(Color::Indexed(180))),
        }
    }

    /// A line of the heading, the status or the move list.
    pub(crate) fn text_line(&self, line: qifu_view::Line, variant: Variant) -> Line<'static> {
        let span = |span: qifu_view::Span| {
            let style = match span.role {
                _ if span.is_marked => self.current,
                Role::Player(Side::First) if variant == Variant::Xiangqi => self.results[0].bold(),
                Role::Player(_) | Role::Result => self.strong,
                Role::Detail => self.detail,
                Role::Variation => self.variation,
                Role::Unplayed => self.error,
                Role::Annotation => self.warning.bold(),
                // Chinese and Japanese type has no italics, only a slant that looks broken.
                Role::Comment if span.text.chars().all(|ch| ch < '\u{2e80}') => {
                    Style::new().italic()
                }
                _ => Style::new(),
            };
            if span.is_marked {
                vec![Span::styled(span.text, style)]
            } else {
                self.spans(&span.text, style)
            }
        };
        line.into_iter().flat_map(span).collect()
    }

    /// A text in a style, with shogi's marks for the sides in their own colours.
    pub(crate) fn spans(&self, text: &str, style: Style) -> Vec<Span<'static>> {
        const MARKS: [char; 4] = ['▲', '△', '☗', '☖'];
        let mut spans = Vec::new();
        for part in text.split_inclusive(MARKS) {
            let (words, mark) = part.split_at(part.trim_end_matches(MARKS).len());
            spans.push(Span::styled(words.to_owned(), style));
            spans.push(Span::styled(mark.to_owned(), self.side_mark.unwrap_or(style)));
        }
        spans
    }
}
