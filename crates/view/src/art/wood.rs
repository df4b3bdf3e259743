//! The slab that a board or a stand is cut from.

use super::shape::{Paint, Shape, path};

/// The width of the border round a slab.
pub(super) const FRAME: i32 = 14;

/// A framed slab with its top left corner at (0, 0).
pub(super) fn slab(width: i32, height: i32) -> Vec<Shape> {
    let panel = |inset: i32, reach| {
        let (right, bottom) = (width - inset, height - inset);
        path().rounded(&[[inset, inset], [right, inset], [right, bottom], [inset, bottom]], reach)
    };
    vec![
        panel(0, 30).fill(Paint::Frame),
        panel(FRAME, 18).fill(Paint::Board),
        grain(width, height, 150, 7),
        grain(width, height, 22, 3),
        grain(width, height, 13, 11),
    ]
}

/// Streaks from top to bottom, up to a breadth, that swell and sway as straight-cut wood does.
fn grain(width: i32, height: i32, breadth: i32, mut seed: u32) -> Shape {
    let mut below = |limit: i32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as i32 % limit
    };
    let length = height - 2 * FRAME;
    let (third, mut streaks) = (length / 3, path());
    let mut x = FRAME + 20 + below(40);
    while x + breadth + 20 < width - FRAME {
        let (top, bottom, sway) = (below(breadth), below(breadth), below(30) + 10);
        streaks = streaks
            .then('M', &[x, FRAME])
            .then('c', &[sway, third, -sway, 2 * third, 0, length])
            .then('h', &[bottom])
            .then('c', &[-sway, -third, sway + top - bottom, -2 * third, top - bottom, -length])
            .then('z', &[]);
        x += breadth + 30 + below(110);
    }
    streaks.fill(Paint::Grain)
}
