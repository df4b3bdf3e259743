//! Finding a game again in a file that may have changed.

use std::ops::ControlFlow;

use super::{Address, Anchor, Likeness, Original};

/// What has become of a game.
#[derive(Debug)]
pub enum Found {
    /// Nobody else has touched its file.
    Same(Address),
    /// Another program has changed the file, but not this game.
    Intact(Address),
    /// The game itself has been changed.
    Edited(Address),
    /// No game of the file is surely it.
    Gone,
}

impl Original {
    /// The game with a number, as it is now.
    pub fn anchor(&self, number: u32) -> Option<Anchor> {
        let address = Address::new(self.path.clone(), self.stamp(), number);
        let stretch = self.stretch(&address).ok()?;
        stretch.anchor(&address)
    }

    /// Looks for a game that was read earlier.
    pub fn find(&self, anchor: &Anchor) -> Found {
        let Some(address) = anchor.address.follow(&self.options.journal, self.stamp()) else {
            return Found::Gone;
        };
        if address.stamp == self.stamp() {
            let digest = self.stretch(&address).ok().and_then(|stretch| {
                stretch.index_of(address.number).map(|index| stretch.digests[index])
            });
            if digest == Some(anchor.likeness.whole) {
                return Found::Same(address);
            }
            // Our own writes lead to it for sure: it was open twice, and the other has been saved.
            if digest.is_some() && address.stamp != anchor.address.stamp {
                return Found::Edited(address);
            }
        }
        self.search(anchor, address.number)
    }

    fn search(&self, anchor: &Anchor, number: u32) -> Found {
        let (mut intact, mut in_place, mut count) = (None::<Address>, None, 0);
        let mut alike = Vec::new();
        let old = anchor.likeness;
        self.each_game(
            |record| Likeness::of(&record),
            |game, new| {
                count += 1;
                let Some(address) = game.address() else { return ControlFlow::Break(()) };
                let distance = |it: &Address| it.number.abs_diff(number);
                if new == old {
                    intact = intact.take().into_iter().chain([address]).min_by_key(distance);
                } else if anchor.twins.contains(&new.whole) {
                    // It was there before, as another game.
                } else if address.number == number && (anchor.is_alone || new.resembles(&old)) {
                    in_place = Some((address, new.resembles(&old)));
                } else if (new.headers, new.line) == (old.headers, old.line) && alike.len() < 2 {
                    alike.push(address);
                }
                ControlFlow::Continue(())
            },
        );
        match (intact, in_place, alike.len()) {
            (Some(address), ..) => Found::Intact(address),
            (_, Some((address, resembles)), 0) if resembles || count == 1 => Found::Edited(address),
            (_, None, 1) => Found::Edited(alike.remove(0)),
            _ => Found::Gone,
        }
    }
}
