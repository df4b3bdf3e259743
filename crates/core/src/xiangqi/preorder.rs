//! A tree that a file lists as a move, all that follows it, then its next alternative.

use crate::record::Builder;
use crate::{Move, Place, Square, Unplayable};

/// One move of such a list.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub(crate) place: Place,
    /// `None` for a point that is off the board.
    pub(crate) from: Option<Square>,
    pub(crate) to: Option<Square>,
    pub(crate) has_next: bool,
    pub(crate) has_alternative: bool,
}

/// Builds the tree from the list.
#[derive(Default)]
pub(crate) struct Preorder {
    /// The ply that the next move follows; `None` once the tree is complete.
    next: Option<u32>,
    /// The plies after which an alternative is still to come.
    forks: Vec<u32>,
    has_root: bool,
}

impl Preorder {
    /// Whether the list has to go on.
    pub(crate) fn wants_more(&self, builder: &Builder) -> bool {
        !self.has_root || (self.next.is_some() && !builder.is_full())
    }

    /// Makes the next entry a move, even if it is the first.
    pub(crate) fn do_without_root(&mut self) {
        self.has_root = true;
    }

    /// Adds a move and leaves the builder on it, for its comment. The first entry of a list stands
    /// for the start. `text` is how a move off the board is quoted.
    #[inline]
    pub(crate) fn add(&mut self, builder: &mut Builder, listed: Listed, text: &str) {
        if std::mem::replace(&mut self.has_root, true) {
            let ply = self.next.unwrap_or(0);
            while builder.ply() > ply && builder.back() {}
            self.forks.extend(listed.has_alternative.then_some(ply));
            play(builder, listed, text);
        }
        self.next = if listed.has_next { Some(builder.ply()) } else { self.forks.pop() };
    }
}

#[inline]
fn play(builder: &mut Builder, listed: Listed, text: &str) {
    // What a header says of the side to move is often wrong; the first move's piece is not.
    if builder.record().node_count() == 1
        && let Some(piece) = listed.from.and_then(|from| builder.position().piece_at(from))
    {
        builder.set_turn(piece.side());
    }
    match listed.from.zip(listed.to) {
        Some((from, to)) => builder.play(listed.place, "", |_| Ok(Move::new(from, to))),
        None => builder.play(listed.place, text, |_| Err(Unplayable::OffBoard)),
    }
}

/// Adds a comment to the current move, whatever its line ends.
pub(crate) fn comment(builder: &mut Builder, text: &str) {
    crate::text::Lines::new(crate::text::trim(text), 0).for_each(|(_, line)| builder.comment(line));
}
