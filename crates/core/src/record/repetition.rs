use super::{Node, Outcome};
use crate::{Side, Variant};

impl Node<'_> {
    /// Shogi's rule of repetition: if the position after this move stands for the fourth time, a
    /// draw, or a loss for a side that has checked with every move since the first time.
    ///
    /// Xiangqi's rules of repetition differ between federations and need an arbiter, so there the
    /// answer is always `None`.
    pub fn repetition(self) -> Option<Outcome> {
        if self.record.variant() != Variant::Shogi || self.played().is_none() {
            return None;
        }
        let target = self.position();
        let path: Vec<Node> = self.ancestors().collect();
        let mut position = self.record.start().clone();
        let mut times = 0;
        let mut always_checks = [true; 2];
        for node in path.iter().rev() {
            node.advance(&mut position);
            if times > 0 {
                always_checks[node.side() as usize] &= position.in_check();
            }
            times += usize::from(position.repeats(&target));
        }
        let checker = Side::BOTH.into_iter().find(|&side| always_checks[side as usize]);
        (times >= 4).then(|| checker.map_or(Outcome::Draw, |side| Outcome::Win(side.other())))
    }
}
