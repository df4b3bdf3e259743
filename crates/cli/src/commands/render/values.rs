//! The values of the options.

use std::time::Duration;

use qifu_core::{Shape, Variant};
use qifu_render::Medium;

/// What `--to` takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Making {
    File(Medium),
    Embed,
}

impl Making {
    pub(super) const ALL: &[Making] = &[
        Making::File(Medium::Svg),
        Making::File(Medium::Png),
        Making::File(Medium::Gif),
        Making::File(Medium::Html),
        Making::File(Medium::Json),
        Making::Embed,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Making::File(medium) => medium.ending(),
            Making::Embed => "embed",
        }
    }
}

/// What a page's reader does with its games.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Mode {
    View,
    Solve,
}

/// An arrow or a mark, with the game whose squares it names.
#[derive(Clone, Copy)]
pub(super) struct Drawn {
    pub(super) variant: Variant,
    pub(super) shape: Shape,
}

fn drawn(text: &str) -> Option<Drawn> {
    let of = |variant| Some(Drawn { variant, shape: Shape::parse(variant, text.trim())? });
    Variant::BOTH.into_iter().find_map(of)
}

pub(super) fn arrow(text: &str) -> Result<Drawn, &'static str> {
    let arrow = drawn(text).filter(|drawn| drawn.shape.from.is_some());
    arrow.ok_or(
        "an arrow is two squares, such as h2e2 or 7776; G, R, B or Y before them is its colour",
    )
}

pub(super) fn mark(text: &str) -> Result<Drawn, &'static str> {
    let mark = drawn(text).filter(|drawn| drawn.shape.from.is_none());
    mark.ok_or("a mark is one square, such as e2 or 76; G, R, B or Y before it is its colour")
}

pub(super) fn caption(text: &str) -> Result<String, &'static str> {
    let fits = text.chars().count() <= 300 && text.lines().count() <= 10;
    fits.then(|| text.to_owned()).ok_or("a caption has at most 300 characters, in at most 10 lines")
}

pub(super) fn width(text: &str) -> Result<u16, String> {
    let width = text.parse().ok().filter(|width| qifu_render::WIDTHS.contains(width));
    width.ok_or_else(|| qifu_render::RenderError::Width.to_string())
}

pub(super) fn delay(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.02..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a delay is in seconds, from 0.02 to 60")
}
