//! The board's own colours, which are the same in every theme.

use qifu_core::{Piece, ShapeColor, Side, Variant};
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

/// The colours of check, an arrow or a mark.
#[derive(Clone, Copy)]
pub(super) struct Tint {
    /// For wood and light pieces.
    light: u8,
    /// For gote's tiles, and for lines on the wood.
    dark: u8,
}

impl Tint {
    pub(super) const CHECK: Tint = Tint { light: 210, dark: 124 };
    pub(super) const CHOICE: Tint = Tint::of(ShapeColor::Blue);
    pub(super) const HELD: Tint = Tint::of(ShapeColor::Yellow);
    pub(super) const TARGET: Tint = Tint::of(ShapeColor::Green);

    pub(super) const fn of(color: ShapeColor) -> Tint {
        match color {
            ShapeColor::Red => Tint { light: 217, dark: 124 },
            ShapeColor::Blue => Tint { light: 153, dark: 19 },
            ShapeColor::Yellow => Tint { light: 226, dark: 130 },
            _ => Tint { light: 120, dark: 28 },
        }
    }

    /// What a piece's body, or the bare wood, becomes.
    pub(super) fn over(self, body: Color) -> Color {
        // A square can be tinted twice, as a target is that a drag has reached.
        let is_tinted_dark = |&it| Tint::of(it).ink() == body;
        let is_dark =
            matches!(body, EBONY | DARK_TINT) || ShapeColor::ALL.iter().any(is_tinted_dark);
        Color::Indexed(if is_dark { self.dark } else { self.light })
    }

    pub(super) fn ink(self) -> Color {
        Color::Indexed(self.dark)
    }

    /// The style of an arrow's head, or its number.
    pub(super) fn badge(self) -> Style {
        Style::new().fg(IVORY).bg(self.ink()).bold()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Paints {
    variant: Variant,
    has_colour: bool,
}

impl Paints {
    pub(super) fn new(variant: Variant, has_colour: bool) -> Paints {
        Paints { variant, has_colour }
    }

    /// A line of a text board.
    pub(super) fn line(self, line: qifu_view::Line) -> Line<'static> {
        let span = |span: qifu_view::Span| {
            let style = match span.role {
                Role::Piece(side) => self.piece(side, false, span.is_marked),
                Role::Promoted(side) => self.piece(side, true, span.is_marked),
                Role::Label => self.label(),
                _ => self.grid(span.is_marked),
            };
            Span::styled(span.text, style)
        };
        line.into_iter().map(span).collect()
    }

    pub(super) fn grid(self, is_marked: bool) -> Style {
        match (self.has_colour, is_marked) {
            (true, _) => Style::new().fg(GRAIN).bg(if is_marked { TINT } else { WOOD }),
            (false, true) => Style::new().reversed(),
            (false, false) => Style::new(),
        }
    }

    pub(super) fn label(self) -> Style {
        if self.has_colour { Style::new().fg(LACQUER).bg(WOOD) } else { Style::new() }
    }

    /// The character on a disc or a tile, and the block characters that make up its body.
    pub(super) fn solid(self, piece: Piece, is_marked: bool) -> (Style, Style) {
        let face = self.piece(piece.side(), piece.kind().is_promoted(), is_marked);
        match face.bg {
            Some(body) => (face, Style::new().fg(body).bg(WOOD)),
            None => (face.reversed(), Style::new()),
        }
    }

    pub(super) fn piece(self, side: Side, is_promoted: bool, is_marked: bool) -> Style {
        if !self.has_colour {
            let style = if side == Side::First { Style::new() } else { Style::new().reversed() };
            return if is_marked { style.bold().underlined() } else { style };
        }
        let light = Style::new().fg(INK).bg(if is_marked { TINT } else { IVORY }).bold();
        // Both shogi players have the same characters, so gote's are on dark tiles.
        let dark = Style::new().fg(IVORY).bg(if is_marked { DARK_TINT } else { EBONY }).bold();
        match (self.variant, side, is_promoted) {
            (Variant::Shogi, Side::Second, false) => dark,
            (Variant::Shogi, Side::Second, true) => dark.fg(CORAL),
            (Variant::Xiangqi, Side::First, _) | (_, _, true) => light.fg(VERMILION),
            _ => light,
        }
    }
}
