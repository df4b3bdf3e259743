//! CCM, of the China Games Centre (中国游戏中心): a few bytes for each move, in one of two layouts.

use crate::record::Builder;
use crate::xiangqi::{START, preorder};
use crate::{Field, Format, Move, Place, Record, Square, Variant};

const SIGNATURE: [u8; 4] = [1, 0, 0x12, 0];

#[derive(Clone, Copy)]
struct Layout {
    header: usize,
    /// The size of a move.
    size: usize,
    /// Where a move has the column and the row that it leaves, and those that it goes to.
    points: [usize; 4],
}

/// The signature, the time and the number of moves come first.
const WITH_HEADER: Layout = Layout { header: 12, size: 9, points: [3, 4, 5, 6] };
const BARE: Layout = Layout { header: 0, size: 7, points: [3, 5, 4, 6] };

impl Layout {
    fn of(bytes: &[u8]) -> Layout {
        if bytes.starts_with(&SIGNATURE) { WITH_HEADER } else { BARE }
    }

    /// The two points of each whole move. If Red starts from the top, the board is turned round.
    fn moves(self, bytes: &[u8]) -> impl Iterator<Item = [Option<Square>; 2]> {
        let moves = bytes.get(self.header..).unwrap_or_default().chunks_exact(self.size);
        let is_turned = moves.clone().next().is_some_and(|first| first[self.points[1]] < 5);
        let point = move |column: u8, row: u8| match is_turned {
            true => Square::new(8u8.wrapping_sub(column), 9u8.wrapping_sub(row)),
            false => Square::new(column, row),
        };
        moves.map(move |entry| {
            let [column, row, to_column, to_row] = self.points.map(|at| entry[at]);
            [point(column, row), point(to_column, to_row)]
        })
    }
}

/// Four bytes are a weak signature and the bare layout has none, so the first moves must be legal.
pub(super) fn sniff(bytes: &[u8]) -> bool {
    /// Enough that no other file passes by chance.
    const TRIED: usize = 4;
    let layout = Layout::of(bytes);
    let length = promised(bytes).map(|moves| layout.header as u64 + layout.size as u64 * moves);
    if length == Some(bytes.len() as u64) {
        return true;
    }
    let moves = || layout.moves(bytes).take(TRIED).map(|[from, to]| Some(Move::new(from?, to?)));
    let is_whole = layout.header > 0 || bytes.len().is_multiple_of(layout.size);
    if moves().next().flatten().is_none() || (!is_whole && moves().count() < TRIED) {
        return false;
    }
    let mut position = START.clone();
    moves().all(|m| m.is_some_and(|m| position.is_legal(m) && position.play(m).is_ok()))
}

/// The number of moves in the header, if there is a header.
fn promised(bytes: &[u8]) -> Option<u64> {
    header_number(bytes, 8).map(u64::from)
}

fn header_number(bytes: &[u8], at: usize) -> Option<u32> {
    let bytes = bytes.starts_with(&SIGNATURE).then_some(bytes)?;
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn read(bytes: &[u8], found: &mut dyn FnMut(Record)) {
    let mut builder = Builder::new(Format::Ccm, Variant::Xiangqi);
    let layout = Layout::of(bytes);
    if let Some(seconds) = header_number(bytes, 4).filter(|&seconds| seconds > 0) {
        builder.tag("Date", &time_in_china(seconds), Some(Field::Date));
    }
    let mut at = layout.header;
    for [from, to] in layout.moves(bytes) {
        if builder.is_full() {
            return found(builder.finish());
        }
        preorder::play(&mut builder, Place::Byte(at as u64), from, to, "");
        at += layout.size;
    }
    let (place, listed) = (Place::Byte(at as u64), u64::from(builder.ply()));
    let count = promised(bytes).unwrap_or(listed);
    if listed < count || at != bytes.len() {
        builder.error(place, "the file ends before its moves do");
    } else if listed > count {
        builder.warn(place, format_args!("the file promises {count} moves, and has {listed}"));
    }
    found(builder.finish());
}

/// A Unix time on the clocks of the server's players, eight hours ahead of UTC.
fn time_in_china(seconds: u32) -> String {
    let seconds = u64::from(seconds) + 8 * 3600;
    let (mut year, mut month, mut day) = (1970, 1, seconds / 86400);
    loop {
        let length = match month {
            // The only hundredth years that 32 bits reach are 2000, a leap year, and 2100.
            2 => 28 + u64::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let Some(rest) = day.checked_sub(length) else { break };
        (year, month, day) = (year + month / 12, month % 12 + 1, rest);
    }
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{year}-{month:02}-{:02} {hour:02}:{minute:02}:{second:02}", day + 1)
}
