//! The real drawing, made on another thread.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use image::RgbaImage;
use qifu_app::{SystemHost, Task};
use qifu_core::{Move, Position, Shape, ShapeColor, Square, Variant};
use qifu_settings::BoardStyle;
use qifu_view::art::art;
use qifu_view::{Diagram, Style};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui_image::Image;
use ratatui_image::protocol::Protocol;

use super::subject::{Place, Subject};
use crate::context::Context;
use crate::pictures::Pictures;

/// Below this many pixels of height, characters are easier to read than a picture.
const LEGIBLE: u32 = 280;
/// How long a board may be blank. A picture that comes sooner is spared a flash of characters.
const PATIENCE: Duration = Duration::from_millis(250);

/// How large a picture is.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fit {
    pub cells: Size,
    width: u16,
    /// A cell's width and height in pixels.
    cell: (u32, u32),
}

impl Fit {
    /// The largest picture in a room, if a picture is what is to be shown.
    pub(super) fn of(room: Rect, variant: Variant, context: &Context) -> Option<Fit> {
        let least = match context.settings.board {
            BoardStyle::Auto if context.has_colour => LEGIBLE,
            BoardStyle::Pictures if context.has_colour => 0,
            _ => return None,
        };
        let (cell, limit) = (context.pictures.cell()?, context.pictures.limit());
        let start = Diagram::of_position(Position::start(variant), None, Style::default());
        let [across, down] = start.scene().size.map(i32::unsigned_abs);
        // Sixel comes in bands of six pixels, and the last must not spill into the next row.
        let tallest = (u32::from(room.height) * cell.1).min(limit) / 6 * 6;
        let width = (u32::from(room.width) * cell.0).min(limit).min(tallest * across / down);
        let height = (width * down).div_ceil(across).next_multiple_of(6);
        let cells = Size::new(width.div_ceil(cell.0) as u16, height.div_ceil(cell.1) as u16);
        let width = width as u16;
        (height >= least && qifu_render::WIDTHS.contains(&width)).then_some(Fit {
            cells,
            width,
            cell,
        })
    }

    /// The middle of a cell, in units of which the picture has so many across.
    pub(super) fn middle_of(self, at: ratatui::layout::Position, across: i32) -> [i32; 2] {
        [(at.x, self.cell.0), (at.y, self.cell.1)].map(|(cells, pixels)| {
            let pixels = (f64::from(cells) + 0.5) * f64::from(pixels);
            (pixels * f64::from(across) / f64::from(self.width)) as i32
        })
    }
}

#[derive(Default)]
pub(super) struct Picture {
    shown: Option<Protocol>,
    /// What was last asked for.
    order: Option<(Subject, Fit)>,
    task: Option<Task<Option<Protocol>>>,
    /// When the picture that is being made will be late, until it is.
    late_at: Option<Instant>,
    /// With a bit that alternates, it names this board's pictures, so that the terminal keeps two.
    name: RandomState,
    is_odd: bool,
}

impl Picture {
    pub(super) fn poll(&mut self) -> bool {
        let Some(made) = Task::take(&mut self.task) else {
            return self.late_at.take_if(|at| *at <= Instant::now()).is_some();
        };
        (self.shown, self.late_at) = (made, None);
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Shows the last picture that is ready. One is made at a time, so a held key skips positions.
    /// Tells whether the area is seen to; if not, characters have to do.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        subject: Subject,
        fit: Fit,
        pictures: Pictures,
    ) -> bool {
        let order = Some((subject.clone(), fit));
        if self.task.is_none() && self.order != order {
            self.order = order;
            self.is_odd ^= true;
            self.late_at = Some(Instant::now() + PATIENCE);
            let id = (self.name.hash_one(self.is_odd) as u32).max(1);
            self.task = Some(Task::spawn(&SystemHost, move |_| make(subject, fit, pictures, id)));
        }
        let fits = |shown: &&Protocol| {
            shown.size().width <= area.width && shown.size().height <= area.height
        };
        let Some(shown) = self.shown.as_ref().filter(fits) else { return self.late_at.is_some() };
        frame.render_widget(Image::new(shown), area);
        true
    }
}

fn make(subject: Subject, fit: Fit, pictures: Pictures, id: u32) -> Option<Protocol> {
    let Subject { position, last_move, flipped, pieces, held, aim, .. } = subject.clone();
    let (captures, empty): (Vec<_>, Vec<_>) =
        subject.targets.iter().partition(|&&square| position.piece_at(square).is_some());
    let mark = |color| move |to| Shape { from: None, to, color };
    let arrow = |m: &Move| Shape { from: m.from(), to: m.to(), color: ShapeColor::Blue };
    let mut shapes = subject.shapes.clone();
    shapes.extend(captures.into_iter().map(mark(ShapeColor::Green)));
    shapes.extend(held.and_then(Place::square).map(mark(ShapeColor::Yellow)));
    shapes.extend(aim.map(mark(ShapeColor::Blue)));
    shapes.extend(subject.choices.iter().flatten().map(arrow));
    let style = Style::new(pieces, flipped).at_width(fit.width);
    let diagram = Diagram::of_position(position, last_move, style).with_shapes(&shapes);
    let mut image = image::load_from_memory(&qifu_render::png(&diagram).ok()?).ok()?;
    if !empty.is_empty() {
        image = with_dots(image.into_rgba8(), &empty, &subject, diagram.scene().size[0]).into();
    }
    pictures.encode(image, fit.cells, id)
}

/// Puts a dot on each square. A diagram has only rings, and a drop's sixty would hide the board.
fn with_dots(
    mut image: RgbaImage,
    squares: &[Square],
    subject: &Subject,
    across: i32,
) -> RgbaImage {
    const GREEN: [f32; 3] = [21.0, 120.0, 27.0];
    let (art, scale) = (art(subject.position.variant()), image.width() as f32 / across as f32);
    let radius = art.cell[0] as f32 * scale / 8.0;
    for &square in squares {
        let (column, row) = subject.seen(square);
        let x = (across - art.width) / 2 + art.origin[0] + art.cell[0] * i32::from(column);
        let [x, y] = [x, art.origin[1] + art.cell[1] * i32::from(row)].map(|it| it as f32 * scale);
        let near = |middle: f32| (middle - radius - 1.0) as u32..=(middle + radius + 1.0) as u32;
        for (left, top) in near(y).flat_map(|top| near(x).map(move |left| (left, top))) {
            let distance = (left as f32 + 0.5 - x).hypot(top as f32 + 0.5 - y);
            let cover = 0.8 * (radius + 0.5 - distance).clamp(0.0, 1.0);
            let Some(pixel) = image.get_pixel_mut_checked(left, top) else { continue };
            for (channel, green) in pixel.0.iter_mut().zip(GREEN) {
                *channel = (f32::from(*channel) * (1.0 - cover) + green * cover) as u8;
            }
        }
    }
    image
}
