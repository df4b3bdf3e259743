//! A board in the best style that fits.

mod blocks;
mod cells;
mod marks;
mod paint;
mod picture;
mod places;
mod stamp;
mod subject;
#[cfg(test)]
mod tests;

use cells::Cells;
use marks::Marks;
use paint::Paints;
use picture::{Fit, Picture};
use places::Drawn;
use qifu_core::{Piece, Variant};
use qifu_view::{Spacing, plain, width};
use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
pub(crate) use subject::{Place, Subject};

use crate::context::Context;

#[derive(Default)]
pub(crate) struct BoardView {
    picture: Picture,
    /// Where the alternatives were last drawn.
    choices: Vec<(Rect, usize)>,
    /// What was last drawn, where, and how.
    drawn: Option<(Subject, Rect, Drawn)>,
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
    pub(crate) fn choice_at(&self, at: Position) -> Option<usize> {
        self.choices.iter().find(|(cells, _)| cells.contains(at)).map(|&(_, index)| index)
    }

    /// The square or the hand that is drawn at a place on the screen.
    pub(crate) fn place_at(&self, at: Position) -> Option<Place> {
        let (subject, area, drawn) = self.drawn.as_ref().filter(|it| it.1.contains(at))?;
        drawn.place_at(Position::new(at.x - area.x, at.y - area.y), subject)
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
            self.drawn = Some((subject, place(fit.cells, area), Drawn::Picture(fit)));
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
        let cells = &|square| {
            let cells = style.of_square(variant, subject.seen(square));
            Rect { x: area.x + cells.x, y: area.y + cells.y, ..cells }
        };
        let buffer = frame.buffer_mut();
        let mut marks = Marks { buffer, area, subject: &subject, cells, has_colour };
        self.choices = marks.draw();
        let hands = subject.held.map(|_| style.of_hands(&subject)).unwrap_or_default();
        let held = hands.into_iter().find(|&(_, place)| Some(place) == subject.held);
        marks.draw_holding(held.map(|(it, _)| Rect { x: area.x + it.x, y: area.y + it.y, ..it }));
        self.drawn = Some((subject, area, Drawn::Cells(style)));
    }
}

/// A piece on its own, in two columns or four.
pub(crate) fn lone_piece(
    piece: Piece,
    columns: u16,
    is_marked: bool,
    context: &Context,
) -> Span<'static> {
    let paints = Paints::new(piece.kind().variant(), context.has_colour);
    let (face, edge) =
        (qifu_view::face(piece, context.settings.pieces), if columns > 2 { " " } else { "" });
    Span::styled(format!("{edge}{face}{edge}"), paints.piece(piece.side(), false, is_marked))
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
