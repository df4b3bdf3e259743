//! A game's moves off its main line.

use std::iter;
use std::ops::ControlFlow;

use qifu_core::{Node, Position, Record};

use crate::bytes::{Packer, Unpacker};
use crate::error::Result;
use crate::key::key_of;
use crate::line::{Line, Ply, pack_plies, unpack_plies};

/// A position in a variation has a key of its own, so that it costs a search of main lines nothing.
pub(crate) fn variation_key(position: &Position) -> u64 {
    !key_of(position)
}

/// Each variation's moves, with the number of plies before it. As in a KIF file, those are the first
/// plies of the line that came last.
#[derive(Default)]
pub(crate) struct Variations(Vec<(u32, Vec<Ply>)>);

impl Variations {
    pub(crate) fn of(record: &Record) -> Variations {
        let (mut all, mut waiting) =
            (Vec::new(), Vec::from_iter(record.root().next().map(|it| (0, it))));
        while let Some((before, first)) = waiting.pop() {
            let mut plies = Vec::new();
            for (depth, node) in
                (before..).zip(iter::successors(Some(first), |it: &Node| it.next()))
            {
                waiting.extend(node.alternative().map(|other| (depth, other)));
                let Some(m) = node.played() else { break };
                plies.push(Ply::new(node.side(), m));
            }
            all.push((before, plies));
        }
        // The first is the main line.
        Variations(all.into_iter().skip(1).filter(|(_, plies)| !plies.is_empty()).collect())
    }

    /// Visits each position of each variation, from where it branches off, with the way there and
    /// the next move.
    pub(crate) fn walk<T>(
        &self,
        line: &Line,
        mut visit: impl FnMut(&Position, &[Ply], Ply) -> ControlFlow<T>,
    ) -> Option<T> {
        let (mut positions, mut way) = (vec![line.start.clone()], Vec::new());
        let main = self.0.first().map(|_| (0, &line.plies));
        let lines = main.into_iter().chain(self.0.iter().map(|(before, plies)| (*before, plies)));
        for (number, (before, plies)) in lines.enumerate() {
            positions.truncate(before as usize + 1);
            way.truncate(before as usize);
            for ply in plies.iter().copied().chain([Ply::END]) {
                let mut position = positions.last()?.clone();
                if number > 0
                    && let ControlFlow::Break(found) = visit(&position, &way, ply)
                {
                    return Some(found);
                }
                if ply.played().is_none_or(|m| position.replay(ply.side(), m).is_err()) {
                    break;
                }
                positions.push(position);
                way.push(ply);
            }
        }
        None
    }

    pub(crate) fn keys(&self, line: &Line) -> Vec<u64> {
        let mut keys = Vec::new();
        self.walk(line, |position, _, _| {
            keys.push(variation_key(position));
            ControlFlow::<()>::Continue(())
        });
        keys
    }

    pub(crate) fn pack(&self, out: &mut Packer) {
        out.number(self.0.len() as u64);
        for (before, plies) in &self.0 {
            out.number(*before);
            pack_plies(plies, out);
        }
    }

    pub(crate) fn unpack(input: &mut Unpacker) -> Result<Variations> {
        let all = (0..input.number::<u32>()?).map(|_| Ok((input.number()?, unpack_plies(input)?)));
        all.collect::<Result<_>>().map(Variations)
    }
}
