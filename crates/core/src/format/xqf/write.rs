//! Writes version 10, which is not enciphered and which every program reads.

use super::layout::{self, HEADER, SIGNATURE, TAGS, Text, byte};
use crate::format::dhtmlxq;
use crate::format::draft::Draft;
use crate::xiangqi::preorder::escaped;
use crate::xiangqi::{game_type, headers, result, slots, start};
use crate::{Format, Loss, Node, Record, Side, Tag, Unwritable};

const ABSENT: u8 = 0xff;
const OFF_BOARD: u8 = 90;

pub(crate) fn write(record: &Record, draft: &mut Draft) -> Result<Vec<u8>, Unwritable> {
    let mut bytes = header(record, draft)?;
    add_node(&mut bytes, record.root(), draft);
    record.walk_lines(|node, _| add_node(&mut bytes, node, draft));
    Ok(bytes)
}

fn header(record: &Record, draft: &mut Draft) -> Result<Vec<u8>, Unwritable> {
    let position = record.start();
    let slots = slots::of(position).map_err(|why| Unwritable::Start(Format::Xqf, why))?;
    draft.losses.extend(start::lost_counters(position));
    let mut header = vec![0; HEADER];
    header[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
    header[layout::VERSION] = layout::PLAIN;
    header[layout::POSITIONS..][..slots.len()]
        .copy_from_slice(&slots.map(|point| point.map_or(ABSENT, byte)));
    header[layout::TURN] = u8::from(position.turn() == Side::Second);
    header[layout::RESULT] = result::code(record.outcome());
    header[layout::KIND] = game_type::usual_xqf_code(position);
    layout::ENCODING.write(&mut header, draft.encoding().name().as_bytes());

    let row = |field| TAGS.iter().find(|&&(_, known, _)| Some(known) == field);
    let (tags, mut lost) = headers::rename(record, |field| Some(row(Some(field))?.0), |_| false);
    if let Some(tag) = record.tags().find(game_type::is_type)
        && let Some((code, is_exact)) = game_type::xqf_code(tag.value)
    {
        header[layout::KIND] = code;
        lost.retain(|&name| name != tag.name);
        draft.losses.extend((!is_exact).then(|| Loss::TagChanged(tag.name.to_owned())));
    }
    lost.into_iter().for_each(|name| draft.lose_tag(name));
    for tag in tags {
        if let Some(&(.., text)) = row(tag.field) {
            text.write(&mut header, &fitted(tag, text, draft));
        }
    }
    Ok(header)
}

/// As many whole characters of a header as its field holds.
fn fitted(tag: Tag, text: Text, draft: &mut Draft) -> Vec<u8> {
    let mut bytes = Vec::new();
    for ch in escaped(tag.value) {
        let encoded = draft.encode(ch);
        if bytes.len() + encoded.len() >= text.size {
            draft.losses.push(Loss::TagChanged(tag.name.to_owned()));
            break;
        }
        bytes.extend(encoded);
    }
    bytes
}

fn add_node(bytes: &mut Vec<u8>, node: Node, draft: &mut Draft) {
    let [from, to] = match node.parent() {
        Some(_) => dhtmlxq::points_of(node).map(|point| point.map_or(OFF_BOARD, byte)),
        None => [0, 0],
    };
    let flags = node.next().map_or(0, |_| layout::HAS_NEXT)
        | node.alternative().map_or(0, |_| layout::HAS_ALTERNATIVE);
    let comment = match node.comment() {
        "" => Vec::new(),
        text => draft.encode(&escaped(text).collect::<String>().replace('\n', "\r\n")),
    };
    bytes.extend([from + layout::FROM_BIAS, to + layout::TO_BIAS, flags, 0]);
    bytes.extend((comment.len() as u32).to_le_bytes());
    bytes.extend(comment);
}
