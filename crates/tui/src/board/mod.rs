//! A board in the best style that fits.

mod blocks;
mod marks;
mod paint;
mod picture;
mod stamp;
mod subject;
#[cfg(test)]
mod tests;

use blocks::Scale;
use marks::Marks;
use paint::Paints;
use picture::{Fit, Picture};
use qifu_core::{Position, Variant};
use qifu_settings::BoardStyle;
use qifu_view::art::PieceSet;
use qifu_view::{Spacing, plain, width};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
pub(crate) use subject::Subject;

use crate::context::Context;

/// A way to draw a board with characters.
#[derive(Clone, Copy)]
enum Cells {
    Blocks(Scale),
    Text(Spacing),
}

impl Cells {
    /// The largest that the settings allow and the room holds, or else the smallest.
    fn choose(room: Rect, variant: Variant, context: &Context) -> (Cells, Size) {
        let has_blocks = match context.settings.board {
            BoardStyle::Text => false,
            BoardStyle::Auto => context.has_colour,
            _ => true,
        };
        let blocks = Scale::all(variant).iter().filter(|_| has_blocks).copied().map(Cells::Blocks);
        let measured = |cells: Cells| (cells, cells.size(variant));
        (blocks.chain([Spacing::Roomy, Spacing::Normal].map(Cells::Text)).map(measured))
            .find(|(_, size)| size.width <= room.width && size.height <= room.height)
            .unwrap_or_else(|| measured(Cells::Text(Spacing::Tight)))
    }

    fn of_square(self, variant: Variant, (column, row): (u8, u8)) -> Rect {
        match self {
            Cells::Blocks(scale) => scale.cells(variant, column, row),
            Cells::Text(spacing) => {
                let [x, y, width, height] = spacing.cells(variant, column, row);
                Rect { x, y, width, height }
            }
        }
    }

    fn size(self, variant: Variant) -> Size {
        match self {
            Cells::Blocks(scale) => scale.size(variant),
            Cells::Text(spacing) => {
                let start = Position::start(variant);
                let lines = qifu_view::board(&start, None, false, spacing, PieceSet::Characters);
                Size::new(width(&plain(&lines[0])) as u16, lines.len() as u16)
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct BoardView {
    picture: Picture,
    /// Where the alternatives were last drawn.
    choices: Vec<(Rect, usize)>,
}

impl BoardView {
    /// The columns and rows that the board would take of this much room.
    pub(crate) fn size(&self, room: Rect, variant: Variant, context: &Context) -> (u16, u16) {
        let (_, cells) = Cells::choose(room, variant, context);
        // With room for both, nothing moves when a box covers the picture.
        let picture = Fit::of(room, variant, context).map_or(cells, |fit| fit.cells);
        (cells.width.max(picture.width), cells.height.max(picture.height))
    }

    /// Whether a picture has become ready, so that the board is to be drawn again. Call it from `Screen::poll`.
    pub(crate) fn poll(&mut self) -> bool {
        self.picture.poll()
    }

    /// Whether a picture is being made.
    pub(crate) fn is_busy(&self) -> bool {
        self.picture.is_busy()
    }

    /// The alternative that is drawn at a place on the screen, by its place in their list.
    pub(crate) fn choice_at(&self, at: ratatui::layout::Position) -> Option<usize> {
        self.choices.iter().find(|(cells, _)| cells.contains(at)).map(|&(_, index)| index)
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        subject: Subject,
        context: &mut Context,
    ) {
        let (area, variant) = (area.intersection(frame.area()), subject.position.variant());
        self.choices.clear();
        if let Some(fit) = Fit::of(area, variant, context)
            && !context.is_covered
            // A picture always has both stands.
            && subject.stands == [true; 2]
            && self.picture.draw(
                frame,
                place(fit.cells, area),
                subject.clone(),
                fit,
                context.pictures,
            )
        {
            return;
        }
        let (has_colour, paints) = (context.has_colour, Paints::new(variant, context.has_colour));
        let (style, size) = Cells::choose(area, variant, context);
        let area = place(size, area);
        match style {
            Cells::Blocks(scale) => blocks::draw(frame.buffer_mut(), area, &subject, scale, paints),
            Cells::Text(spacing) => {
                let lines = text_board(&subject, spacing).into_iter().map(|line| paints.line(line));
                frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), area);
            }
        }
        // A terminal fills the other half of an overwritten wide character with wood, unless that
        // cell is written too, and it is written only if it differs from a blank one.
        let edge = Rect { x: area.right(), width: 1, ..area }.intersection(frame.area());
        frame.buffer_mut().set_style(edge, Style { bg: None, ..paints.grid(false) });
        let cells = &|square| {
            let cells = style.of_square(variant, subject.seen(square));
            Rect { x: area.x + cells.x, y: area.y + cells.y, ..cells }
        };
        let (buffer, subject) = (frame.buffer_mut(), &subject);
        self.choices = Marks { buffer, area, subject, cells, has_colour }.draw();
    }
}

fn text_board(subject: &Subject, spacing: Spacing) -> Vec<qifu_view::Line> {
    let Subject { position, last_move, flipped, pieces, stands, .. } = subject;
    let mut lines = qifu_view::board(position, *last_move, *flipped, spacing, *pieces);
    // Shogi's hands are the first line and the last.
    for (line, side) in [(0, subject.near().other()), (lines.len() - 1, subject.near())] {
        if !stands[side as usize] && position.variant() == Variant::Shogi {
            let blank = " ".repeat(width(&plain(&lines[line])));
            lines[line].truncate(1);
            lines[line][0].text = blank;
        }
    }
    lines
}

/// At the top of an area, in the middle.
fn place(size: Size, area: Rect) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    Rect::new(x, area.y, size.width, size.height).intersection(area)
}
