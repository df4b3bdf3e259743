//! A line of moves as an animated GIF.

use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use qifu_core::{Node, Record};
use qifu_view::{Diagram, Scene, Style};
use tiny_skia::{IntRect, Pixmap};

use crate::canvas::{Canvas, union};
use crate::palette::{Histogram, Palette, TRANSPARENT};
use crate::{MAX_GIF_MOVES, RenderError};

/// How much longer the last position stays before the animation starts again.
const PAUSE: Duration = Duration::from_secs(3);

/// Writes the line that goes on from a node as a looping GIF, with a delay between moves.
///
/// ```
/// use std::time::Duration;
///
/// use qifu_core::Format;
/// use qifu_view::Style;
///
/// let record = &Format::Pgn.read("1. h2e2 h9g7 *")[0];
/// let style = Style::default().at_width(200);
/// let mut bytes = Vec::new();
/// qifu_render::gif(record, record.root(), style, Duration::from_secs(1), &mut bytes)?;
/// assert!(bytes.starts_with(b"GIF89a"));
/// # Ok::<(), qifu_render::RenderError>(())
/// ```
///
/// # Errors
///
/// If the width is not one of [`WIDTHS`](crate::WIDTHS), the line has over [`MAX_GIF_MOVES`], or `out`
/// refuses the bytes.
pub fn gif(
    record: &Record,
    from: Node,
    style: Style,
    delay: Duration,
    out: impl Write,
) -> Result<(), RenderError> {
    animate(&Diagram::new(record, from, style), from, delay, out)
}

/// The same, from a diagram of that node.
pub(crate) fn animate(
    start: &Diagram,
    from: Node,
    delay: Duration,
    out: impl Write,
) -> Result<(), RenderError> {
    let moves: Vec<_> = from.line().filter(|node| node.played().is_some()).collect();
    if moves.len() > MAX_GIF_MOVES {
        return Err(RenderError::TooLong(moves.len()));
    }
    let mut canvas = Canvas::new(&start.scene())?;
    let (width, height) = (canvas.whole().width() as u16, canvas.whole().height() as u16);

    // The palette goes first in the file. Painting twice saves keeping every frame until it is known.
    let mut histogram = Histogram::default();
    changes(&mut canvas, start, &moves).flatten().for_each(|(_, pixmap)| histogram.count(&pixmap));
    let palette = histogram.palette();

    let mut encoder =
        Encoder::new(out, width, height, &palette.colours).map_err(RenderError::output)?;
    encoder.set_repeat(Repeat::Infinite).map_err(RenderError::output)?;
    for (number, patches) in changes(&mut canvas, start, &moves).enumerate() {
        let stay = if number == moves.len() { delay.saturating_add(PAUSE) } else { delay };
        encoder.write_frame(&frame(&patches, &palette, stay)).map_err(RenderError::output)?;
    }
    encoder.into_inner().map(drop).map_err(RenderError::output)
}

/// A part of the picture, painted afresh.
type Patch = (IntRect, Pixmap);

/// The whole of the first picture, and then what each move changes.
fn changes(
    canvas: &mut Canvas,
    start: &Diagram,
    moves: &[Node],
) -> impl Iterator<Item = Vec<Patch>> {
    let (mut diagram, mut scene) = (start.clone(), start.scene());
    let first = vec![(canvas.whole(), canvas.paint(&scene, canvas.whole()))];
    std::iter::once(first).chain(moves.iter().map(move |&node| {
        diagram.advance(node);
        let before = std::mem::replace(&mut scene, diagram.scene());
        let parts = differences(canvas, &before, &scene);
        parts.into_iter().map(|part| (part, canvas.paint(&scene, part))).collect()
    }))
}

fn differences(canvas: &mut Canvas, before: &Scene, after: &Scene) -> Vec<IntRect> {
    let mut parts: Vec<IntRect> = Vec::new();
    for (one, other) in [(before, after), (after, before)] {
        let changed = one.items.iter().filter(|item| !other.items.contains(item));
        for bounds in changed.filter_map(|item| canvas.bounds(item)) {
            match parts.iter_mut().find(|part| part.intersect(&bounds).is_some()) {
                Some(part) => *part = union(*part, bounds),
                None => parts.push(bounds),
            }
        }
    }
    parts
}

/// The rectangle round some patches, clear between them.
fn frame(patches: &[Patch], palette: &Palette, stay: Duration) -> Frame<'static> {
    let [left, top, width, height] = match patches.iter().map(|patch| patch.0).reduce(union) {
        Some(all) => [all.x() as usize, all.y() as usize, all.width() as _, all.height() as _],
        None => [0, 0, 1, 1],
    };
    let mut buffer = vec![TRANSPARENT; width * height];
    for (part, pixmap) in patches {
        let (x, y) = (part.x() as usize - left, part.y() as usize - top);
        let indexes = palette.indexes(pixmap);
        for (row, line) in (y..).zip(indexes.chunks(part.width() as usize)) {
            buffer[row * width + x..][..line.len()].copy_from_slice(line);
        }
    }
    Frame {
        // Browsers slow down anything under two hundredths of a second.
        delay: u16::try_from(stay.as_millis() / 10).unwrap_or(u16::MAX).max(2),
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: buffer.into(),
        ..Frame::default()
    }
}
