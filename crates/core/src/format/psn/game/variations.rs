//! Variations, in brackets or under `Variation:`.

use super::Game;
use crate::Place;
use crate::record::limits;

impl Game<'_, '_> {
    /// Keeps the comments of a variation that has had no move.
    pub(super) fn keep_opening(&mut self) {
        self.opening.take().into_iter().flatten().for_each(|text| self.comment(text));
    }

    pub(super) fn open(&mut self, place: Place) {
        self.keep_opening();
        let mark = self.builder.mark();
        if self.open.len() <= 2 * limits::DEPTH && self.builder.back() {
            self.open.push((mark, self.numbers.clone()));
            self.opening = Some(Vec::new());
        } else {
            self.builder
                .error(place, "this variation is left out: it replaces no move, or lies too deep");
            self.adrift = 1;
        }
    }

    pub(super) fn close(&mut self, place: Place) {
        let Some((mark, numbers)) = self.open.pop() else {
            return self.builder.warn(place, "this ) closes no variation");
        };
        self.builder.restore(mark);
        self.numbers = numbers;
        self.keep_opening();
    }

    /// Cuts the line that was read last back to before a move, as KIF's 変化 does.
    pub(super) fn branch(&mut self, place: Place, number: u32) {
        self.keep_opening();
        let Some(ply) = self.numbers.ply_of(number).filter(|&ply| ply <= self.moves_made()) else {
            // No bracket ends it, only the next variation.
            self.adrift = usize::MAX / 2;
            let cause = format_args!("this variation is left out: no line leads to move {number}");
            return self.builder.error(place, cause);
        };
        while self.builder.ply() > ply && self.builder.back() {}
        (self.adrift, self.opening, self.is_over) = (0, Some(Vec::new()), false);
    }
}
