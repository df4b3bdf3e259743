//! The colours. They are from the 256-colour palette, which nearly every terminal has, and those
//! off the board read on both dark and light backgrounds.

use qifu_core::{Side, Variant};
use qifu_view::Role;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

const WOOD: Color = Color::Indexed(180);
const GRAIN: Color = Color::Indexed(94);
const IVORY: Color = Color::Indexed(230);
const INK: Color = Color::Indexed(16);
const VERMILION: Color = Color::Indexed(160);
const CORAL: Color = Color::Indexed(210);
const EBONY: Color = Color::Indexed(237);
const LACQUER: Color = Color::Indexed(52);
const TINT: Color = Color::Indexed(150);
const DARK_TINT: Color = Color::Indexed(22);

const BOARD: Style = Style::new().fg(GRAIN).bg(WOOD);
pub(crate) const DETAIL: Style = Style::new().fg(Color::Indexed(244));
pub(crate) const RULE: Style = Style::new().fg(Color::Indexed(240));
pub(crate) const KEY: Style = Style::new().fg(Color::Indexed(173)).bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const ERROR: Style = Style::new().fg(Color::Indexed(167));
pub(crate) const WARNING: Style = Style::new().fg(Color::Indexed(172));
/// Reversed, so that it shows without colour too.
pub(crate) const CURRENT: Style = Style::new().fg(WOOD).bg(INK).reversed();

/// A line of a board.
pub(crate) fn board_line(line: qifu_view::Line, variant: Variant) -> Line<'static> {
    let span = |span: qifu_view::Span| {
        let style = board_style(span.role, variant, span.is_marked);
        Span::styled(span.text, style)
    };
    line.into_iter().map(span).collect()
}

fn board_style(role: Role, variant: Variant, is_marked: bool) -> Style {
    let light = Style::new().fg(INK).bg(if is_marked { TINT } else { IVORY }).bold();
    // Both shogi players have the same characters, so gote's are on dark tiles.
    let dark = Style::new().fg(IVORY).bg(if is_marked { DARK_TINT } else { EBONY }).bold();
    match (role, variant) {
        (Role::Piece(Side::Second), Variant::Shogi) => dark,
        (Role::Promoted(Side::Second), _) => dark.fg(CORAL),
        (Role::Piece(Side::First), Variant::Xiangqi) | (Role::Promoted(_), _) => {
            light.fg(VERMILION)
        }
        (Role::Piece(_), _) => light,
        (Role::Label, _) => BOARD.fg(LACQUER),
        _ if is_marked => BOARD.bg(TINT),
        _ => BOARD,
    }
}

/// A line of the heading, the status or the move list.
pub(crate) fn text_line(line: qifu_view::Line, variant: Variant) -> Line<'static> {
    let span = |span: qifu_view::Span| {
        let style = if span.is_marked { CURRENT } else { text_style(span.role, variant) };
        Span::styled(span.text, style)
    };
    line.into_iter().map(span).collect()
}

fn text_style(role: Role, variant: Variant) -> Style {
    match role {
        Role::Player(Side::First) if variant == Variant::Xiangqi => ERROR.bold(),
        Role::Player(_) | Role::Result => STRONG,
        Role::Detail => DETAIL,
        Role::Variation => Style::new().fg(Color::Indexed(68)),
        Role::Unplayed => ERROR,
        Role::Annotation => WARNING.bold(),
        Role::Comment => Style::new().fg(Color::Indexed(72)).italic(),
        _ => Style::new(),
    }
}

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
}

impl Theme {
    pub(crate) fn new(_name: qifu_settings::ThemeName, _has_colour: bool) -> Theme {
        Theme {
            base: Style::new(),
            detail: DETAIL,
            rule: RULE,
            key: KEY,
            strong: STRONG,
            error: ERROR,
            warning: WARNING,
            current: CURRENT,
            folder: Style::new().fg(Color::Indexed(68)).bold(),
            archive: WARNING,
            results: [ERROR, DETAIL, Style::new().fg(Color::Indexed(68))],
        }
    }

    /// A line of the heading, the status or the move list.
    pub(crate) fn text_line(&self, line: qifu_view::Line, variant: Variant) -> Line<'static> {
        text_line(line, variant)
    }
}
