//! The older kind of CBL: one zlib stream that holds the library's headers, then its games.
//!
//! Numbers are little-endian, and a string is four bytes of length and then GBK. A game is:
//!
//! | Size | Holds |
//! |---|---|
//! | 4 | Its length, these four bytes included |
//! | 32 | The pieces in XQF's order, each as 16 × column + row counted from 1, or 0 |
//! | 12 | Its type; a number that is 0 in every known file; the first move's number |
//! | 7 strings | The title, and six headers whose meanings are not known |
//! | 4 | The result |
//! | 5 strings | The annotator, an address, the author, an address, the game's comment |
//! | 39 | A flag; when it was made, and last changed |
//! | 4 | The number of moves |
//! | 6 each | The ply (2); two points as 16 × column + row; the move's notation (2) |
//! | the rest | A line of comment for each move, in which `\|\|` is a line break |

use std::array;
use std::borrow::Cow;

use crate::format::decoder::Decoder;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use crate::entities::without_entities;
use crate::format::xqf;
use crate::record::Builder;
use crate::xiangqi::{game_type, preorder, result, slots};
use crate::{Encoding, Field, Format, Place, Record, Square, Variant, limits};

pub(super) const SIGNATURE: &[u8] = b"CCBridge\x15\0\0\0";

/// The signature, the version and the unpacked size.
const HEADER: usize = 20;
const TWO_DATES: usize = 38;

/// A place in the unpacked bytes is none in the file, so every problem is put at the stream's start.
const PLACE: Place = Place::Byte(HEADER as u64);

/// Gives every game, and returns their encoding if there is one.
pub(super) fn read(
    bytes: &[u8],
    decoder: &Decoder,
    found: &mut dyn FnMut(Record),
) -> Option<Encoding> {
    let (unpacked, is_whole) = unpack(bytes.get(HEADER..).unwrap_or_default());
    let mut library = Fields(&unpacked);
    let about = library.about();
    let encoding = decoder
        .encoding
        .unwrap_or_else(|| xqf::encoding(about.iter().flat_map(|&(_, strings)| strings)));
    let text = |bytes| xqf::text(bytes, encoding, decoder.decode);
    let (mut games, mut is_damaged) = (0, about.is_none());
    while !library.0.is_empty() && !is_damaged {
        let mut builder = Builder::new(Format::Cbl, Variant::Xiangqi);
        let game =
            library.number().and_then(|length| library.take((length as usize).checked_sub(4)?));
        is_damaged = game.and_then(|game| read_game(Fields(game), &text, &mut builder)).is_none();
        if !is_damaged {
            found(builder.finish());
            games += 1;
        }
    }
    if is_damaged || !is_whole || about.is_some_and(|(promised, _)| games < promised) {
        let mut builder = Builder::new(Format::Cbl, Variant::Xiangqi);
        let fault = match unpacked.len() {
            ..limits::BYTES => "is cut short or damaged".to_owned(),
            _ => format!("may unpack to {} MB", limits::BYTES >> 20),
        };
        let cause = format_args!("the library {fault}: any games from here on are left out");
        builder.error(Place::Byte(bytes.len() as u64), cause);
        builder.lose_start();
        found(builder.finish());
        games += 1;
    }
    (games > 0).then_some(encoding)
}

/// As much as can be unpacked, and whether that is all.
fn unpack(mut packed: &[u8]) -> (Vec<u8>, bool) {
    let (mut state, mut unpacked) = (InflateState::new_boxed(DataFormat::Zlib), Vec::new());
    let mut buffer = vec![0; 32 << 10];
    loop {
        let step = inflate(&mut state, packed, &mut buffer, MZFlush::None);
        packed = &packed[step.bytes_consumed..];
        unpacked.extend_from_slice(&buffer[..step.bytes_written]);
        if step.status != Ok(MZStatus::Ok) || unpacked.len() >= limits::BYTES {
            return (unpacked, step.status == Ok(MZStatus::StreamEnd));
        }
    }
}

fn read_game<'a>(
    mut game: Fields<'a>,
    text: &dyn Fn(&'a [u8]) -> Cow<'a, str>,
    builder: &mut Builder,
) -> Option<()> {
    let pieces = game.take(32)?;
    let (kind, _, move_number) = (game.number()?, game.number()?, game.number()?);
    let slots = array::from_fn(|slot| point(pieces[slot].wrapping_sub(0x11)));
    let mut start = slots::position(slots, builder, PLACE);
    start.move_number = move_number.max(1);
    builder.set_start(start);

    let plain = |bytes| without_entities(&text(bytes));
    builder.tag("Title", &plain(game.string()?), Some(Field::Title));
    for number in 1..=6 {
        builder.tag(&format!("Header{number}"), &plain(game.string()?), None);
    }
    builder.set_outcome(result::from_code(game.number()?.try_into().unwrap_or(0)));
    for (name, field) in [("Annotator", Field::Annotator), ("Author", Field::Author)] {
        builder.tag(name, &plain(game.string()?), Some(field));
        builder.tag(&format!("{name}URL"), &plain(game.string()?), None);
    }
    game_type::add_ccbridge(builder, kind);
    // A second byte in GBK can be a bar, so bars are looked for only in the decoded text.
    let comment = |bytes| plain(bytes).replace("||", "\n");
    preorder::comment(builder, &comment(game.string()?));
    game.take(1 + TWO_DATES)?;

    let count = game.number()? as usize;
    let moves = game.take(count.checked_mul(6)?)?;
    let mut comments = game.0.split(|&byte| byte == b'\n');
    for entry in moves.chunks_exact(6).take(limits::MOVES + 1) {
        // A variation follows the line that it leaves, and starts at a ply that has been met.
        let ply = u32::from(u16::from_le_bytes([entry[0], entry[1]]));
        while builder.ply() >= ply && builder.back() {}
        builder.check_number(PLACE, ply, builder.ply() + 1);
        preorder::play(builder, PLACE, point(entry[2]), point(entry[3]), "");
        preorder::comment(builder, &comment(comments.next().unwrap_or_default()));
    }
    comments.for_each(|line| builder.unread(PLACE, &comment(line)));
    Some(())
}

fn point(byte: u8) -> Option<Square> {
    Square::new(byte / 16, byte % 16)
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn number(&mut self) -> Option<u32> {
        self.take(4)?.try_into().ok().map(u32::from_le_bytes)
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.take(length as usize)
    }

    /// Passes the library's own headers. Gives its number of games, its name and its description.
    fn about(&mut self) -> Option<(u32, [&'a [u8]; 2])> {
        let name = self.string()?;
        (0..4).try_for_each(|_| self.string().map(drop))?;
        self.take(TWO_DATES)?;
        Some((self.number()?, [name, self.string()?]))
    }
}
