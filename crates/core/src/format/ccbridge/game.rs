//! One game in binary: a CBR file, or a library's record.

use super::bytes::number;
use crate::Field::{self, *};
use crate::record::Builder;
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{game_type, result};
use crate::{Format, Kind, Piece, Place, Position, Record, Side, Square, Variant};

pub(super) const SIGNATURE: &[u8] = b"CCBridge Record\0";
const VERSION: usize = 19;

const IS_LAST: u8 = 1;
const HAS_ALTERNATIVE: u8 = 2;
const HAS_COMMENT: u8 = 4;

/// Where a version keeps things.
struct Layout {
    /// Each header's name, meaning, offset and size.
    tags: &'static [(&'static str, Option<Field>, usize, usize)],
    result: Option<usize>,
    kind: Option<usize>,
    turn: usize,
    point: fn(u8) -> Option<Square>,
}

/// Offsets from the side to move, which the versions share.
const MOVE_NUMBER: usize = 4;
const BOARD: usize = 8;
const MOVES: usize = 102;

const FIRST_VERSION: Layout = Layout {
    tags: &[("Title", Some(Title), 52, 128)],
    result: None,
    kind: None,
    turn: 1856,
    point: |byte| Square::new(byte / 16, byte % 16),
};

const SECOND_VERSION: Layout = Layout {
    tags: &[
        ("Title", Some(Title), 180, 128),
        ("Folder", None, 308, 256),
        ("Source", None, 564, 64),
        ("EventType", None, 628, 64),
        ("Event", Some(Event), 692, 64),
        ("Round", Some(Round), 756, 64),
        ("Group", Some(Group), 820, 32),
        ("Table", Some(Table), 852, 32),
        ("Date", Some(Date), 884, 64),
        ("Site", Some(Site), 948, 64),
        ("TimeControl", Some(TimeControl), 1012, 64),
        ("Red", Some(First), 1076, 64),
        ("RedTeam", Some(FirstTeam), 1140, 64),
        ("RedTime", Some(FirstTime), 1204, 64),
        ("RedElo", Some(FirstRating), 1268, 32),
        ("Black", Some(Second), 1300, 64),
        ("BlackTeam", Some(SecondTeam), 1364, 64),
        ("BlackTime", Some(SecondTime), 1428, 64),
        ("BlackElo", Some(SecondRating), 1492, 32),
        ("Annotator", Some(Annotator), 1652, 64),
        ("Author", Some(Author), 1780, 64),
    ],
    result: Some(2076),
    kind: Some(2040),
    turn: 2112,
    point: |byte| Square::new(byte % 9, byte / 9),
};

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
    if let Some(at) = layout.result {
        builder.set_outcome(result::from_code(header[at]));
    }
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
    if let Some(at) = layout.kind {
        game_type::add_ccbridge(builder, header[at].into());
    }
}

fn piece(code: u8) -> Option<Piece> {
    use Kind::*;
    const KINDS: [Kind; 7] = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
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

/// UTF-16 up to the first zero, after which a field holds rubbish.
fn text(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    char::decode_utf16(units.take_while(|&unit| unit != 0))
        .map(|ch| ch.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
