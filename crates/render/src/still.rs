use png::{ColorType, Encoder, Filter};
use qifu_view::Diagram;

use crate::RenderError;
use crate::canvas::Canvas;

/// A diagram as a PNG file.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::{Diagram, Style};
///
/// let record = &Format::Pgn.read("1. h2e2 *")[0];
/// let style = Style::default().at_width(200);
/// let bytes = qifu_render::png(&Diagram::new(record, record.at_ply(1), style))?;
/// assert!(bytes.starts_with(b"\x89PNG"));
/// # Ok::<(), qifu_render::RenderError>(())
/// ```
///
/// # Errors
///
/// If the style's width is not one of [`WIDTHS`](crate::WIDTHS).
pub fn png(diagram: &Diagram) -> Result<Vec<u8>, RenderError> {
    let scene = diagram.scene();
    let mut canvas = Canvas::new(&scene)?;
    let pixmap = canvas.paint(&scene, canvas.whole());
    let mut rgb = Vec::with_capacity(pixmap.data().len());
    pixmap.data().chunks_exact(4).for_each(|pixel| rgb.extend_from_slice(&pixel[..3]));

    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgb);
    // Flat colours and repeated pieces compress best as they are.
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(RenderError::output)?;
    writer.write_image_data(&rgb).and_then(|()| writer.finish()).map_err(RenderError::output)?;
    Ok(bytes)
}
