//! Following a shogi game, and noting what each side reaches.

use qifu_core::{Kind, Move, Position, Side, Square};

use crate::shogi_table::{Placed, TABLE, Way, slot};

const DEPTH: usize = 80;

/// One side's pieces, with the board turned so that it is sente.
struct Camp {
    kinds: [Option<Kind>; 81],
    bishops: u8,
    reached: u64,
}

fn seen_by(side: Side, square: Square) -> usize {
    if side == Side::First { square.index() } else { 80 - square.index() }
}

/// The kind of game, and each feature that a side has reached, with the ply.
pub(crate) fn classify(
    start: &Position,
    moves: impl Iterator<Item = Move>,
) -> (Option<u16>, Vec<(Side, u8, usize)>) {
    let (table, mut found, mut plies) = (&*TABLE, Vec::new(), 0);
    let mut camps = Side::BOTH.map(|_| Camp { kinds: [None; 81], bishops: 0, reached: 0 });
    for (at, piece) in start.pieces() {
        camps[piece.side() as usize].kinds[seen_by(piece.side(), at)] = Some(piece.kind());
    }
    let turns = [start.turn(), start.turn().other()].into_iter().cycle();
    for (m, side) in moves.take(DEPTH).zip(turns) {
        plies += 1;
        let [own, other] = camps
            .get_disjoint_mut([side as usize, side.other() as usize])
            .expect("the sides differ");
        let (to, mut left) = (seen_by(side, m.to()), &[][..]);
        let kind = match m {
            Move::Drop { kind, .. } => {
                own.bishops = own.bishops.saturating_sub((kind == Kind::Bishop).into());
                kind
            }
            Move::Board { from, promote, .. } => {
                let Some(kind) = own.kinds[seen_by(side, from)].take() else { break };
                left = &table.on_departure[slot((kind, seen_by(side, from)))];
                kind.promoted().filter(|_| promote).unwrap_or(kind)
            }
        };
        own.kinds[to] = Some(kind);
        let taken = other.kinds[80 - to].take();
        let takes_bishop = taken.is_some_and(|it| it.unpromoted() == Kind::Bishop);
        own.bishops += u8::from(takes_bishop);
        let exchanged = if takes_bishop { &table.on_bishop[..] } else { &[] };
        let mut try_ways = |side, own: &mut Camp, other: &Camp, ways: &[usize]| {
            for way in ways.iter().map(|&number| &table.ways[number]) {
                if own.completes(way, other, plies, taken.is_some()) {
                    own.reached |= 1 << way.leads_to;
                    found.push((side, way.leads_to, plies));
                }
            }
        };
        for ways in [&table.on_arrival[slot((kind, to))][..], left, exchanged] {
            try_ways(side, own, other, ways);
        }
        try_ways(side.other(), other, own, exchanged);
    }
    let fits = |way: &&Way| {
        let have =
            |set: u64| camps.iter().filter(|camp| set == 0 || camp.reached & set != 0).count();
        have(way.either) > 0 && have(way.both) == 2 && plies >= way.from
    };
    (table.ways_to_kinds.iter().find(fits).map(|way| way.leads_to.into()), found)
}

impl Camp {
    /// A way that names a move is tried only straight after that move.
    fn completes(&self, way: &Way, other: &Camp, ply: usize, has_taken: bool) -> bool {
        let stands = |&(kind, square): &Placed| self.kinds[square] == Some(kind);
        self.reached & (way.unless | 1 << way.leads_to) == 0
            && self.reached & way.after == way.after
            && way.by.is_none_or(|last| ply <= last)
            && way.stands.iter().all(|any| any.iter().any(stands))
            && !way.lacks.iter().any(stands)
            && (has_taken || !way.takes)
            && (self.bishops > 0 || !way.bishops[0])
            && (other.bishops > 0 || !way.bishops[1])
    }
}
