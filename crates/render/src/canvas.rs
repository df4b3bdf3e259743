//! Painting a scene, or a part of one, in pixels.

use std::collections::HashMap;

use qifu_view::art::Shape;
use qifu_view::{Placed, Scene};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Color, FillRule, IntRect, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::{RenderError, WIDTHS, lettering};

/// Paints scenes of one size, and keeps the outlines that it has parsed.
pub(crate) struct Canvas {
    whole: IntRect,
    scale: Transform,
    /// By each shape's address, which is fixed since scenes borrow them for ever.
    outlines: HashMap<*const Shape, Option<Path>>,
    /// The caption's lines and their colours, which are the same in every scene.
    caption: Vec<(Path, [u8; 4])>,
}

impl Canvas {
    pub(crate) fn new(scene: &Scene) -> Result<Canvas, RenderError> {
        let [width, height] = scene.pixels;
        let whole = IntRect::from_xywh(0, 0, width, height)
            .filter(|_| u16::try_from(width).is_ok_and(|width| WIDTHS.contains(&width)))
            .ok_or(RenderError::Width)?;
        let [x, y] = [0, 1].map(|axis| scene.pixels[axis] as f32 / scene.size[axis] as f32);
        let mut caption = Vec::new();
        for line in &scene.caption {
            caption.extend(lettering::outline(line)?.map(|outline| (outline, line.colour)));
        }
        Ok(Canvas { whole, caption, scale: Transform::from_scale(x, y), outlines: HashMap::new() })
    }

    pub(crate) fn whole(&self) -> IntRect {
        self.whole
    }

    /// The pixels of a part of a scene. They are all opaque.
    pub(crate) fn paint(&mut self, scene: &Scene, part: IntRect) -> Pixmap {
        let mut pixmap =
            Pixmap::new(part.width(), part.height()).expect("a part is no larger than the canvas");
        pixmap.fill(colour(scene.backdrop));
        for item in &scene.items {
            if self.bounds(item).and_then(|bounds| bounds.intersect(&part)).is_none() {
                continue;
            }
            let place = self.place(item).post_translate(-part.x() as f32, -part.y() as f32);
            for shape in item.shapes {
                let mut paint = Paint::default();
                paint.set_color(colour(item.colour(shape)));
                if let Some(outline) = self.outline(shape) {
                    pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
                }
            }
        }
        let place = self.scale.post_translate(-part.x() as f32, -part.y() as f32);
        for (outline, ink) in &self.caption {
            let mut paint = Paint::default();
            paint.set_color(colour(*ink));
            pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
        }
        pixmap
    }

    /// The pixels that an item may touch.
    pub(crate) fn bounds(&mut self, item: &Placed) -> Option<IntRect> {
        let place = self.place(item);
        let bounds = |shape| self.outline(shape)?.bounds().transform(place)?.round_out();
        item.shapes.iter().filter_map(bounds).reduce(union)?.intersect(&self.whole)
    }

    fn place(&self, item: &Placed) -> Transform {
        let ([x, y], turn) = (item.at, if item.is_turned { -1.0 } else { 1.0 });
        self.scale.pre_translate(x as f32, y as f32).pre_scale(turn, turn)
    }

    fn outline(&mut self, shape: &'static Shape) -> Option<&Path> {
        self.outlines.entry(shape).or_insert_with(|| outline(shape)).as_ref()
    }
}

/// The smallest rectangle that holds two others.
pub(crate) fn union(a: IntRect, b: IntRect) -> IntRect {
    let (left, top) = (a.left().min(b.left()), a.top().min(b.top()));
    IntRect::from_ltrb(left, top, a.right().max(b.right()), a.bottom().max(b.bottom())).unwrap_or(a)
}

fn colour([red, green, blue, opacity]: [u8; 4]) -> Color {
    Color::from_rgba8(red, green, blue, opacity)
}

/// The area that a shape covers, whether it is filled or stroked.
fn outline(shape: &Shape) -> Option<Path> {
    use SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};

    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(&*shape.d) {
        match segment.ok()? {
            MoveTo { x, y } => path.move_to(x as f32, y as f32),
            LineTo { x, y } => path.line_to(x as f32, y as f32),
            Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            ClosePath => path.close(),
        }
    }
    match shape.stroke {
        0 => path.finish(),
        width => path.finish()?.stroke(&Stroke { width: width.into(), ..Stroke::default() }, 2.0),
    }
}
