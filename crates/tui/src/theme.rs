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
    variation: Style,
    comment: Style,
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

        let detail = ink_or([245, 242, 110], plain.dim());
        let (red, blue, amber) = ([167, 160, 210], [74, 25, 87], ink([179, 130, 221]));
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
            variation: ink(blue),
            comment: ink([108, 22, 151]).italic(),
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
                Role::Comment => self.comment,
                _ => Style::new(),
            };
            Span::styled(span.text, style)
        };
        line.into_iter().map(span).collect()
    }
}
