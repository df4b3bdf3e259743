//! QQ's `.che`: a 1, the number of plies, then ten numbers for each.

use crate::record::Builder;
use crate::text::{Lines, excerpt, is_blank};
use crate::xiangqi::preorder;
use crate::{Format, Place, Record, Square, Variant};

/// The piece, 32, the side, the rank and file that it leaves and that it goes to, 0, the ply, 0.
const FIELDS: usize = 10;

pub(super) fn sniff(head: &str) -> bool {
    let numbers = || words(head, 1).map(|(_, word)| word.parse::<u32>().ok());
    head.starts_with('1')
        && matches!(
            numbers().take(2 + FIELDS).collect::<Option<Vec<_>>>().as_deref(),
            Some([1, _, ..32, 32, 0 | 1, ..10, ..9, ..10, ..9, _, 1, _])
        )
}

fn words(text: &str, first_line: u64) -> impl Iterator<Item = (Place, &str)> {
    Lines::new(text, first_line).flat_map(|(number, line)| {
        let words = line.split(is_blank).filter(|word| !word.is_empty());
        words.map(move |word| (Place::Line(number), word))
    })
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut words = words(text, first_line).peekable();
    let (Some((_, "1")), Some((mut place, count))) = (words.next(), words.next()) else { return };
    let Ok(count) = count.parse::<u32>() else { return };
    let mut builder = Builder::new(Format::Che, Variant::Xiangqi);
    let mut expected = 1;
    while let Some(&(at, _)) = words.peek().filter(|_| !builder.is_full()) {
        place = at;
        let fields: Vec<&str> = words.by_ref().take(FIELDS).map(|(_, word)| word).collect();
        let numbers: Option<Vec<u32>> = fields.iter().map(|word| word.parse().ok()).collect();
        let Some(&[_, 32, _, rank, file, to_rank, to_file, _, ply, _]) = numbers.as_deref() else {
            let rest = excerpt(&fields.join(" ")).into_owned();
            builder.error(place, format_args!("the moves cannot be read from \"{rest}\" on"));
            return found(builder.finish());
        };
        builder.check_number(place, ply, expected);
        expected = ply.saturating_add(1);
        let (from, to) = (point(file, rank), point(to_file, to_rank));
        preorder::play(&mut builder, place, from, to, &fields[3..7].join(" "));
    }
    let listed = builder.ply();
    if listed < count && !builder.is_full() {
        builder.error(place, format_args!("the file promises {count} moves, and has {listed}"));
    } else if listed > count {
        builder.warn(place, format_args!("the file promises {count} moves, and has {listed}"));
    }
    found(builder.finish());
}

/// Programs differ on whether file 0 is at Red's left or right. No file says which: either gives a legal game.
fn point(file: u32, rank: u32) -> Option<Square> {
    Square::new(file.try_into().ok()?, 9u32.checked_sub(rank)? as u8)
}
