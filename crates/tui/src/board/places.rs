//! From a cell of a drawn board to the square or the hand there.

use qifu_core::{Piece, Side, Square};
use qifu_view::art::{Art, art};
use qifu_view::{Diagram, Scene, Style};
use ratatui::layout::{Position, Rect};

use super::cells::Cells;
use super::picture::Fit;
use super::subject::{Place, Subject};

/// How a board was drawn.
#[derive(Clone, Copy)]
pub(super) enum Drawn {
    Cells(Cells),
    Picture(Fit),
}

impl Drawn {
    /// `at` is counted from the board's top left.
    pub(super) fn place_at(self, at: Position, subject: &Subject) -> Option<Place> {
        match self {
            Drawn::Cells(cells) => in_cells(cells, at, subject),
            Drawn::Picture(fit) => in_picture(fit, at, subject),
        }
    }
}

fn in_cells(cells: Cells, at: Position, subject: &Subject) -> Option<Place> {
    if let Some((_, place)) = cells.of_hands(subject).into_iter().find(|it| it.0.contains(at)) {
        return Some(place);
    }
    // A click on the line beside a square is meant for it. A cell is twice as high as it is wide.
    let distance = |to: Rect| {
        let across = to.x.saturating_sub(at.x).max(at.x.saturating_sub(to.right() - 1));
        let down = to.y.saturating_sub(at.y).max(at.y.saturating_sub(to.bottom() - 1));
        across.max(2 * down)
    };
    let variant = subject.position.variant();
    let squares =
        Square::all(variant).map(|it| (distance(cells.of_square(variant, subject.seen(it))), it));
    squares.filter(|it| it.0 <= 2).min_by_key(|it| it.0).map(|it| Place::Square(it.1))
}

fn in_picture(fit: Fit, at: Position, subject: &Subject) -> Option<Place> {
    let Subject { position, pieces, flipped, .. } = subject;
    let scene = Diagram::of_position(position.clone(), None, Style::new(*pieces, *flipped)).scene();
    let art = art(position.variant());
    let [x, y] = fit.middle_of(at, scene.size[0]);
    let stand = (scene.size[0] - art.width) / 2;
    if !(stand..stand + art.width).contains(&x) {
        let side = if x < stand { subject.near().other() } else { subject.near() };
        let held = in_stand(&scene, &art, [x, y], side, subject);
        return (stand > 0).then(|| held.map_or(Place::Stand(side), Place::Hand));
    }
    let step = |along: i32, axis: usize| {
        u8::try_from((along - art.origin[axis] + art.cell[axis] / 2).div_euclid(art.cell[axis]))
            .ok()
    };
    let seen = (step(x - stand, 0)?, step(y, 1)?);
    Square::all(position.variant()).find(|&square| subject.seen(square) == seen).map(Place::Square)
}

/// The piece of a side's hand whose face the picture has near a point.
fn in_stand(
    scene: &Scene,
    art: &Art,
    [x, y]: [i32; 2],
    side: Side,
    subject: &Subject,
) -> Option<Piece> {
    let stand = (scene.size[0] - art.width) / 2;
    let is_near = |[at_x, at_y]: [i32; 2]| {
        let is_on_stand = if x < stand { at_x < stand } else { at_x >= stand + art.width };
        is_on_stand && (at_y - y).abs() <= art.cell[1] / 2
    };
    subject.position.hand(side).map(|(kind, _)| Piece::new(side, kind)).find(|&piece| {
        let face = art.piece(piece).map(|drawing| &art.shapes[drawing.face(subject.pieces)][..]);
        scene.items.iter().any(|item| is_near(item.at) && Some(item.shapes) == face)
    })
}
