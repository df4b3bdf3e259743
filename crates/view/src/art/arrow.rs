//! Arrows and marks, for pictures. The web board draws its own.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use qifu_core::ShapeColor;

use super::shape::{Paint, Path, Shape, path};

/// How far an arrow's ends stay from the centres of their squares, so that pieces can be read.
const TAIL_GAP: f32 = 62.0;
const TIP_GAP: f32 = 24.0;
const HEAD_LENGTH: f32 = 78.0;
const HEAD_HALF_WIDTH: f32 = 50.0;
const SHAFT_HALF_WIDTH: f32 = 17.0;

/// An arrow from (0, 0) to a point, or a ring if that is (0, 0) too. A halo sets it off from black
/// pieces where there is no colour.
pub(crate) fn arrow(to: [i32; 2], color: ShapeColor, has_halo: bool) -> &'static [Shape] {
    type Key = ([i32; 2], u8, bool);
    // Scenes borrow their shapes for ever, and a board has only so many directions and lengths.
    static DRAWN: Mutex<BTreeMap<Key, &'static [Shape]>> = Mutex::new(BTreeMap::new());

    let role = match color {
        ShapeColor::Red => Paint::ArrowRed,
        ShapeColor::Blue => Paint::ArrowBlue,
        ShapeColor::Yellow => Paint::ArrowYellow,
        _ => Paint::ArrowGreen,
    };
    let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    drawn.entry((to, role as u8, has_halo)).or_insert_with(|| {
        let (outline, width) =
            if to == [0, 0] { (path().circle(0, 0, 108), 16) } else { (pointer(to), 0) };
        let halo = has_halo.then(|| outline.clone().stroke(Paint::Board, width + 8));
        Vec::from_iter(halo.into_iter().chain([outline.stroke(role, width)])).leak()
    })
}

fn pointer(to: [i32; 2]) -> Path {
    let [x, y] = to.map(|length| length as f32);
    let length = x.hypot(y);
    let point = |along: f32, aside: f32| {
        [x * along - y * aside, y * along + x * aside].map(|part| (part / length).round() as i32)
    };
    let tip = length - TIP_GAP;
    let neck = tip - HEAD_LENGTH;
    let half = [(TAIL_GAP, SHAFT_HALF_WIDTH), (neck, SHAFT_HALF_WIDTH), (neck, HEAD_HALF_WIDTH)];
    let one_side = half.iter().rev().map(|&(along, aside)| point(along, aside));
    let corners = one_side.chain(half.iter().map(|&(along, aside)| point(along, -aside)));
    let start = path().then('M', &point(tip, 0.0));
    corners.fold(start, |outline, corner| outline.then('L', &corner)).then('z', &[])
}
