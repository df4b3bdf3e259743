//! Makes a record of a file of any version.

use super::cipher::Keys;
use super::layout::{self, HEADER, SIGNATURE, TAGS, point};
use super::strings;
use crate::format::decoder::Decoder;
use crate::record::Builder;
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{game_type, result, slots};
use crate::{Encoding, Format, Place, Record, Side, Variant};

/// Versions 10 and 13 are line ends, so it takes a zero byte to tell the file from a text.
pub(crate) fn sniff(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(SIGNATURE), Some([..b' ', ..]))
        && bytes.iter().take(HEADER).any(|&byte| byte == 0)
}

pub(in crate::format) fn read(
    bytes: &[u8],
    decoder: &Decoder,
    found: &mut dyn FnMut(Record),
) -> Encoding {
    let mut builder = Builder::new(Format::Xqf, Variant::Xiangqi);
    let encoding = match bytes.split_first_chunk() {
        Some((header, body)) => read_game(header, body, decoder, &mut builder),
        None => {
            let end = Place::Byte(bytes.len() as u64);
            builder.error(end, "the file ends in the middle of its header");
            builder.lose_start();
            Encoding::Gbk
        }
    };
    found(builder.finish());
    encoding
}

fn read_game(
    header: &[u8; HEADER],
    body: &[u8],
    decoder: &Decoder,
    builder: &mut Builder,
) -> Encoding {
    let keys = Keys::new(header);
    let body = keys.body(body);
    let mut entries = Entries { keys: &keys, rest: &body, file_length: HEADER + body.len() };
    let encoding = decoder.encoding.or_else(|| named_encoding(header)).unwrap_or_else(|| {
        let tags = TAGS.iter().map(|(.., text)| text.read(header));
        strings::encoding(tags.chain(entries.clone().map(|entry| entry.comment)))
    });
    for (name, field, text) in TAGS {
        let value = strings::text(text.read(header), encoding, decoder.decode);
        builder.tag(name, &preorder::plain(&value), Some(field));
    }
    let start = slots::position(keys.slots(header), builder, Place::Byte(layout::POSITIONS as u64));
    builder.set_start(start);
    builder.set_turn(if header[layout::TURN] == 1 { Side::Second } else { Side::First });
    game_type::add_xqf(builder, header[layout::KIND]);
    builder.set_outcome(result::from_code(header[layout::RESULT]));

    let (mut tree, mut has_root) = (Preorder::default(), false);
    while tree.wants_more(builder) {
        let is_used_up = entries.rest.is_empty();
        let Some(entry) = entries.next() else {
            // Some programs save a position alone with the flag that says a move follows.
            let is_position = has_root && builder.record().node_count() == 1 && is_used_up;
            if !is_position {
                builder.error(entries.place(), "the file ends before its moves do");
            }
            break;
        };
        has_root = true;
        tree.add(builder, entry.listed, "");
        if !entry.comment.is_empty() && !entry.is_cut_off {
            preorder::comment_with_entities(
                builder,
                &strings::text(entry.comment, encoding, decoder.decode),
            );
        }
        if entry.is_cut_off {
            let cause = "a comment runs past the end of the file, which is cut short or damaged";
            builder.error(entry.listed.place, cause);
            break;
        }
    }
    encoding
}

fn named_encoding(header: &[u8; HEADER]) -> Option<Encoding> {
    let name = layout::ENCODING.read(header);
    Encoding::ALL.iter().copied().find(|encoding| encoding.name().as_bytes() == name)
}

/// The start or a move.
struct XqfMove<'a> {
    listed: Listed,
    comment: &'a [u8],
    is_cut_off: bool,
}

#[derive(Clone)]
struct Entries<'a> {
    keys: &'a Keys,
    rest: &'a [u8],
    file_length: usize,
}

impl<'a> Entries<'a> {
    fn place(&self) -> Place {
        Place::Byte((self.file_length - self.rest.len()) as u64)
    }

    fn word(&mut self) -> Option<[u8; 4]> {
        self.rest.split_off(..4)?.try_into().ok()
    }

    fn comment(&mut self) -> Option<&'a [u8]> {
        let length = u32::from_le_bytes(self.word()?).wrapping_sub(self.keys.length);
        self.rest.split_off(..length as usize)
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = XqfMove<'a>;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<XqfMove<'a>> {
        let place = self.place();
        let [from, to, flags, _] = self.word()?;
        let (next, alternative, has_comment) = if self.keys.is_enciphered {
            (0x80, 0x40, flags & 0x20 != 0)
        } else {
            (layout::HAS_NEXT, layout::HAS_ALTERNATIVE, true)
        };
        let listed = Listed {
            place,
            from: point(from.wrapping_sub(layout::FROM_BIAS).wrapping_sub(self.keys.from)),
            to: point(to.wrapping_sub(layout::TO_BIAS).wrapping_sub(self.keys.to)),
            has_next: flags & next != 0,
            has_alternative: flags & alternative != 0,
        };
        let comment = if has_comment { self.comment() } else { Some(&[][..]) };
        Some(XqfMove {
            listed,
            comment: comment.unwrap_or_default(),
            is_cut_off: comment.is_none(),
        })
    }
}
