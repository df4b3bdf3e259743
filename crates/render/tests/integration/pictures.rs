//! PNG and GIF files, decoded again.

use std::io::Cursor;
use std::time::Duration;

use qifu_core::{Format, Record};
use qifu_render::{MAX_GIF_MOVES, RenderError};
use qifu_view::art::{Paint, Theme};
use qifu_view::{Diagram, Style};

/// A promotion with a capture, a second capture, and a drop.
const SHOGI: &str = "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e";

fn small() -> Style {
    Style::default().at_width(260)
}

fn still(record: &Record, ply: usize, style: Style) -> (png::OutputInfo, Vec<u8>) {
    let bytes = qifu_render::png(&Diagram::new(record, record.at_ply(ply), style)).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap(), pixels)
}

fn frames(record: &Record) -> Result<Vec<gif::Frame<'static>>, RenderError> {
    let mut bytes = Vec::new();
    qifu_render::gif(record, record.root(), small(), Duration::from_millis(500), &mut bytes)?;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    Ok(options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect())
}

#[test]
fn a_png_has_the_width_and_the_theme_asked_for() {
    for &theme in Theme::ALL {
        let (info, pixels) = still(&Format::Usi.read(SHOGI)[0], 3, small().in_theme(theme));
        assert_eq!((info.width, info.height), (260, if theme == Theme::Print { 243 } else { 218 }));
        for role in [Paint::Board, Paint::Piece] {
            assert!(pixels.chunks(3).any(|pixel| *pixel == theme.colour(role)[..3]));
        }
    }
}

#[test]
fn each_frame_of_a_gif_leaves_the_picture_of_its_position() {
    for record in [
        &Format::Usi.read(SHOGI)[0],
        &Format::Pgn.read("1. h2e2 {[%cal Re2e6][%csl Bb9]} h9g7 2. e2e6 1-0")[0],
    ] {
        let frames = frames(record).unwrap();
        assert_eq!(frames.len(), record.plies() + 1);
        let mut screen = vec![0; 260 * usize::from(frames[0].height) * 3];
        for (ply, frame) in frames.iter().enumerate() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
                let start = ((top + at / width) * 260 + left + at % width) * 3;
                screen[start..start + 3].copy_from_slice(&pixel[..3]);
            }
            let (_, expected) = still(record, ply, small());
            let worst = screen.iter().zip(expected).map(|(a, b)| a.abs_diff(b)).max().unwrap();
            assert!(worst < 48, "ply {ply} is off by {worst}");
        }
    }
}

#[test]
fn a_gif_stores_only_changes_and_pauses_at_the_end() {
    let frames = frames(&Format::Pgn.read("1. h2e2 h9g7 *")[0]).unwrap();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [50, 50, 350]);
    assert!(frames[1].buffer.len() * 10 < frames[0].buffer.len());
}

#[test]
fn a_caption_is_painted_or_names_the_character_that_no_font_has() {
    let record = &Format::Pgn.read("1. h2e2 *")[0];
    let png = |caption| {
        qifu_render::png(&Diagram::new(record, record.root(), small()).with_caption(caption))
    };
    assert!(matches!(png("\u{10fffd}"), Err(RenderError::NoFont('\u{10fffd}'))));
    match (png("A"), png("B")) {
        (Ok(one), Ok(other)) => assert_ne!(one, other),
        (one, _) => assert!(matches!(one, Err(RenderError::NoFont('A'))), "only for want of fonts"),
    }
}

#[test]
fn enormous_pictures_are_refused() {
    let moves = " 5i5h 5a5b 5h5i 5b5a".repeat(MAX_GIF_MOVES / 4 + 1);
    let record = &Format::Usi.read(&format!("position startpos moves{moves}"))[0];
    assert!(matches!(frames(record), Err(RenderError::TooLong(2004))));
    for width in [0, u16::MAX] {
        let diagram = Diagram::new(record, record.root(), small().at_width(width));
        assert!(matches!(qifu_render::png(&diagram), Err(RenderError::Width)));
    }
}
