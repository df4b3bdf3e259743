//! Check, arrows, marks and numbered alternatives, laid over a board of characters.

use qifu_core::Square;
use qifu_view::width;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::paint::Tint;
use super::subject::{Place, Subject};

/// Arrowheads by the signs of the step down and the step across.
const HEADS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "•", "→"], ["↙", "↓", "↘"]];

pub(super) struct Marks<'a> {
    pub buffer: &'a mut Buffer,
    /// As much of the board as is on the screen.
    pub area: Rect,
    pub subject: &'a Subject,
    /// The cells of a square's piece.
    pub cells: &'a dyn Fn(Square) -> Rect,
    pub has_colour: bool,
}

impl Marks<'_> {
    /// Gives the cells that stand for each alternative, with its place in their list.
    pub(super) fn draw(&mut self) -> Vec<(Rect, usize)> {
        let subject = self.subject;
        for shape in &subject.shapes {
            let tint = Tint::of(shape.color);
            self.tint(shape.from.unwrap_or(shape.to), tint);
            if let Some(from) = shape.from {
                let (tip, head) = self.shaft(from, shape.to, tint);
                self.point(tip, head, shape.to, tint);
            }
        }
        let choices = subject.choices.iter().take(9).enumerate();
        let choices = choices.filter_map(|(index, choice)| Some((index, (*choice)?)));
        // Every shaft comes first, so that none crosses a number.
        let tips: Vec<_> = choices
            .map(|(index, m)| {
                (index, m.to(), self.shaft(m.from().unwrap_or(m.to()), m.to(), Tint::CHOICE).0)
            })
            .collect();
        let mut targets: Vec<(Rect, usize)> = Vec::new();
        for &(index, to, ref tip) in &tips {
            // Two moves may go to one square, and digits that touch would read as one number.
            let is_taken = |at: &Position| {
                targets.iter().any(|(cell, _)| cell.y == at.y && cell.x.abs_diff(at.x) < 2)
            };
            let mut tip = tip.clone();
            tip.retain(|at| !is_taken(at));
            let at = self.point(tip, &(index + 1).to_string(), to, Tint::CHOICE);
            targets.extend(at.map(|at| (Rect::new(at.x, at.y, 1, 1), index)));
        }
        targets.extend(tips.iter().map(|&(index, to, _)| ((self.cells)(to), index)));
        subject.check().into_iter().for_each(|square| self.tint(square, Tint::CHECK));
        targets
    }

    /// Shows the piece that is held, where it may go, and where it is aimed. `in_hand` has its cells
    /// if it is not on a square.
    pub(super) fn draw_holding(&mut self, in_hand: Option<Rect>) {
        let subject = self.subject;
        if let Some(square) = subject.held.and_then(Place::square) {
            self.tint(square, Tint::HELD);
        } else if let Some(cells) = in_hand {
            let is_face = |&at: &Position| {
                self.buffer[at]
                    .symbol()
                    .starts_with(|sign: char| sign == '+' || sign.is_alphabetic())
            };
            let face = cells.intersection(self.area).positions().find(is_face);
            face.into_iter().for_each(|face| self.recolour(cells, face, Tint::HELD));
        }
        for &square in &subject.targets {
            let face = self.face(square);
            if subject.position.piece_at(square).is_some() {
                self.tint(square, Tint::TARGET);
            } else if self.area.contains(face) {
                let ink = Style::new().bold();
                self.write(
                    face,
                    "●",
                    if self.has_colour { ink.fg(Tint::TARGET.ink()) } else { ink },
                );
            }
        }
        match subject.aim {
            Some(square) if self.has_colour => self.tint(square, Tint::CHOICE),
            Some(square) => {
                for at in (self.cells)(square).intersection(self.area).positions() {
                    self.buffer[at].modifier.toggle(Modifier::REVERSED | Modifier::UNDERLINED);
                }
            }
            None => {}
        }
    }

    /// Recolours the piece on a square, or the wood there.
    fn tint(&mut self, square: Square, tint: Tint) {
        self.recolour((self.cells)(square), self.face(square), tint);
    }

    fn recolour(&mut self, cells: Rect, face: Position, tint: Tint) {
        let Some(body) = self.area.contains(face).then(|| self.buffer[face].bg) else { return };
        if !self.has_colour {
            self.buffer[face].set_style(Style::new().bold().underlined());
            return;
        }
        for at in cells.intersection(self.area).positions() {
            let cell = &mut self.buffer[at];
            for colour in [&mut cell.fg, &mut cell.bg].into_iter().filter(|colour| **colour == body)
            {
                *colour = tint.over(body);
            }
        }
    }

    /// Draws a line wherever no piece is in its way. Gives the cells that could hold its head, the
    /// best last, and that head.
    fn shaft(&mut self, from: Square, to: Square, tint: Tint) -> (Vec<Position>, &'static str) {
        let (start, end) = (self.face(from), self.face(to));
        let delta = |a: u16, b: u16| i32::from(b) - i32::from(a);
        let (across, down) = (delta(start.x, end.x), delta(start.y, end.y));
        let (stroke, steps) = match (across, down) {
            (_, 0) => ("━", across.abs()),
            (0, _) => ("┃", down.abs()),
            _ => ("•", down.abs().max(across.abs() / 2)),
        };
        let along = |start: u16, length: i32, step: i32| {
            (f32::from(start) + (length * step) as f32 / steps.max(1) as f32).round() as u16
        };
        let line = (steps.min(1)..=steps)
            .map(|step| Position::new(along(start.x, across, step), along(start.y, down, step)));
        let mut free: Vec<Position> = line.filter(|&at| self.is_free(at)).collect();
        let style =
            if self.has_colour { Style::new().fg(tint.ink()).bold() } else { Style::new().bold() };
        free.iter().filter(|_| steps > 0).for_each(|&at| self.write(at, stroke, style));
        let beside = Position::new(end.x + 1, end.y);
        if self.is_free(beside) {
            free.insert(free.len().saturating_sub(1), beside);
        }
        // Between two pieces that touch, the head stands beside the one that it points at.
        let cells = (self.cells)(to);
        let sides = [cells.x.saturating_sub(1), cells.right()].map(|x| Position::new(x, end.y));
        free.splice(..0, sides.into_iter().filter(|&at| self.is_free(at)));
        (free, HEADS[(down.signum() + 1) as usize][(across.signum() + 1) as usize])
    }

    /// Ends an arrow in the last of some cells, and tints a piece that it points at.
    fn point(
        &mut self,
        tip: Vec<Position>,
        head: &str,
        to: Square,
        tint: Tint,
    ) -> Option<Position> {
        if self.subject.position.piece_at(to).is_some() {
            self.tint(to, tint);
        }
        let style = if self.has_colour { tint.badge() } else { Style::new().reversed() };
        tip.last().copied().inspect(|&at| self.write(at, head, style))
    }

    fn write(&mut self, at: Position, text: &str, style: Style) {
        // A wide character, such as one of the river's, leaves its second cell bare.
        let beside = Position::new(at.x + 1, at.y);
        if width(self.buffer[at].symbol()) > 1 && self.area.contains(beside) {
            let wood = self.buffer[at].style();
            self.buffer[beside].set_symbol(" ").set_style(wood);
        }
        self.buffer[at].set_symbol(text).set_style(style);
    }

    fn is_free(&self, at: Position) -> bool {
        let mut pieces = self.subject.position.pieces();
        self.area.contains(at)
            && (at.x == 0 || width(self.buffer[(at.x - 1, at.y)].symbol()) < 2)
            && !pieces.any(|(square, _)| (self.cells)(square).contains(at))
    }

    /// Where a piece on a square has its character.
    fn face(&self, square: Square) -> Position {
        let cells = (self.cells)(square);
        let is_far = self
            .subject
            .position
            .piece_at(square)
            .is_some_and(|piece| piece.side() != self.subject.near());
        let down = if is_far { (cells.height - 1) / 2 } else { cells.height / 2 };
        Position::new(cells.x + (cells.width - 1) / 2, cells.y + down)
    }
}
