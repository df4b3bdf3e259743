//! One game in binary: a CBR file, or a library's record.

use super::bytes::{number, text};
use super::layout::*;
use crate::record::Builder;
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{game_type, result};
use crate::{Field, Format, Piece, Place, Position, Record, Side, Square, Variant};

/// Reads the game that lies at `offset` in its file.
pub(super) fn read(format: Format, bytes: &[u8], offset: u64) -> Record {
    let mut builder = Builder::new(format, Variant::Xiangqi);
    let layout = if bytes.get(VERSION) == Some(&1) { &FIRST_VERSION } else { &SECOND_VERSION };
    match bytes.split_at_checked(layout.turn + MOVES) {
        Some((header, moves)) if header.starts_with(SIGNATURE) => {
            read_header(header, layout, &mut builder);
            let end = offset + bytes.len() as u64;
            read_moves(moves, end, layout, &mut builder);
        }
        Some(_) => {
            builder.error(Place::Byte(offset), "the library is damaged: a game should start here");
            builder.lose_start();
        }
        None => {
            let end = Place::Byte(offset + bytes.len() as u64);
            builder.error(end, "the file is cut short: a game is missing, with any that follow");
            builder.lose_start();
        }
    }
    builder.finish()
}

fn read_header(header: &[u8], layout: &Layout, builder: &mut Builder) {
    for &(name, field, at, size) in layout.tags {
        builder.tag(name, &preorder::plain(&text(&header[at..at + size])), field);
    }
    if let Some(code) = layout.ecco.and_then(|at| ecco(&header[at..at + 3])) {
        builder.tag("ECCO", code, Some(Field::OpeningCode));
    }
    builder.set_outcome(result::from_code(header[layout.result]));
    let state = &header[layout.turn..];
    let mut start = Position::empty(Variant::Xiangqi);
    for (index, &code) in (0..90).zip(&state[BOARD..]) {
        if let Some((point, piece)) = Square::new(index % 9, index / 9).zip(piece(code)) {
            start.put(point, Some(piece));
        }
    }
    start.set_turn(if state[0] == 2 { Side::Second } else { Side::First });
    start.move_number =
        u16::from_le_bytes([state[MOVE_NUMBER], state[MOVE_NUMBER + 1]]).max(1).into();
    builder.set_start(start);
    game_type::add_ccbridge(builder, header[layout.kind].into());
}

/// An opening's code, if the bytes are one.
pub(super) fn ecco(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| matches!(bytes, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']))
}

fn piece(code: u8) -> Option<Piece> {
    let side = Side::BOTH.get(usize::from(code >> 4).checked_sub(1)?)?;
    Some(Piece::new(*side, *KINDS.get(usize::from(code & 0xf).checked_sub(1)?)?))
}

/// `end` is the offset in the file at which `rest` ends.
fn read_moves(mut rest: &[u8], end: u64, layout: &Layout, builder: &mut Builder) {
    let mut tree = Preorder::default();
    while tree.wants_more(builder) {
        let place = Place::Byte(end - rest.len() as u64);
        let Some(&[flags, _, from, to]) = rest.split_off(..4) else {
            return builder.error(place, "the game is cut short before its moves end");
        };
        let listed = Listed {
            place,
            from: (layout.point)(from),
            to: (layout.point)(to),
            has_next: flags & IS_LAST == 0,
            has_alternative: flags & HAS_ALTERNATIVE != 0,
        };
        tree.add(builder, listed, "");
        if flags & HAS_COMMENT != 0 {
            let Some(comment) = take_comment(&mut rest) else {
                let cause =
                    "a comment runs past the end of the game, which is cut short or damaged";
                return builder.error(place, cause);
            };
            preorder::comment_with_entities(builder, &text(comment));
        }
    }
}

fn take_comment<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = number(rest.split_off(..4)?, 0)?;
    rest.split_off(..length as usize)
}
