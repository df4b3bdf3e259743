//! Writes one game, in the second version.

use super::bytes::{put_number, put_text, text, utf16};
use super::game::ecco;
use super::layout::*;
use super::slot::new_id;
use crate::format::dhtmlxq;
use crate::format::draft::Draft;
use crate::xiangqi::preorder::escaped;
use crate::xiangqi::{game_type, headers, result};
use crate::{Field, Loss, Node, Position, Record, Side, Square};

const STATE: usize = SECOND_VERSION.turn;
const HEADER: usize = STATE + MOVES;
const OFF_BOARD: u8 = 0xff;
/// The result of a game whose lines end differently, which Qifu reads as none.
const SEVERAL_RESULTS: u8 = 4;

pub(crate) fn write(record: &Record, draft: &mut Draft) -> Vec<u8> {
    let mut bytes = vec![0; HEADER];
    bytes[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
    bytes[VERSION] = 2;
    bytes[RESULT] = result::code(record.outcome());
    put_tags(&mut bytes, record, draft);
    put_start(&mut bytes[STATE..], record.start(), draft);
    add_node(&mut bytes, record.root());
    record.walk_lines(|node, _| add_node(&mut bytes, node));
    let respelt = record.nodes().filter(|node| node.comment().contains('\0')).count();
    draft.losses.extend((respelt > 0).then_some(Loss::CommentSigns(respelt)));
    let id = new_id(&bytes);
    bytes[ID].copy_from_slice(&id);
    bytes
}

/// A game as [`Writer`](crate::Writer) has written it in CBR, with all that Qifu does not read of
/// the CBR that it replaces: its identity, when it was made, and its authors' addresses.
pub fn rewrite_cbr(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = new.to_vec();
    let is_game =
        |bytes: &[u8]| bytes.len() >= HEADER && bytes.starts_with(SIGNATURE) && bytes[VERSION] != 1;
    if !is_game(old) || !is_game(new) {
        return bytes;
    }
    bytes[..STATE].copy_from_slice(&old[..STATE]);
    let mut renew = |at: usize, size: usize, has_changed: bool| {
        if has_changed {
            bytes[at..at + size].copy_from_slice(&new[at..at + size]);
        }
    };
    for &(.., at, size) in SECOND_VERSION.tags {
        renew(at, size, text(&old[at..at + size]) != text(&new[at..at + size]));
    }
    renew(ECCO, 4, ecco(&old[ECCO..][..3]) != ecco(&new[ECCO..][..3]));
    renew(KIND, 4, old[KIND] != 0 || new[KIND] > 1);
    renew(RESULT, 4, (old[RESULT], new[RESULT]) != (SEVERAL_RESULTS, 0));
    bytes
}

fn put_tags(header: &mut [u8], record: &Record, draft: &mut Draft) {
    let rows = SECOND_VERSION.tags;
    let name_of = |field| match field {
        Field::OpeningCode => Some("ECCO"),
        _ => rows.iter().find(|row| row.1 == Some(field)).map(|row| row.0),
    };
    let is_own = |name: &str| rows.iter().any(|row| row.0 == name && row.1.is_none());
    let (tags, mut lost) = headers::rename(record, name_of, is_own);
    header[KIND] = game_type::usual_ccbridge_code(record.start());
    if let Some(tag) = record.tags().find(game_type::is_type)
        && let Some((code, is_exact)) = game_type::ccbridge_code(tag.value)
    {
        header[KIND] = code;
        lost.retain(|&name| name != tag.name);
        draft.losses.extend((!is_exact).then(|| Loss::TagChanged(tag.name.to_owned())));
    }
    for tag in tags {
        match rows.iter().find(|row| row.0 == tag.name) {
            Some(&(.., at, size)) if header[at..at + 2] == [0, 0] => {
                let is_whole = put_text(&mut header[at..at + size], escaped(tag.value));
                draft.losses.extend((!is_whole).then(|| Loss::TagChanged(tag.name.to_owned())));
            }
            None if ecco(tag.value.as_bytes()).is_some() => {
                header[ECCO..][..3].copy_from_slice(tag.value.as_bytes());
            }
            _ => lost.push(tag.name),
        }
    }
    lost.into_iter().for_each(|name| draft.lose_tag(name));
}

fn put_start(state: &mut [u8], start: &Position, draft: &mut Draft) {
    let side_code = |side| if side == Side::First { 1 } else { 2 };
    state[0] = side_code(start.turn());
    let number = u16::try_from(start.move_number).ok();
    put_number(state, MOVE_NUMBER, number.unwrap_or(1).into());
    if number.is_none() || start.quiet_plies > 0 {
        draft.losses.push(Loss::Start("the move counters of the start position"));
    }
    for (point, piece) in start.pieces() {
        let kind = KINDS.iter().position(|&kind| kind == piece.kind()).unwrap_or(0) as u8;
        state[BOARD + usize::from(byte(point))] = (side_code(piece.side()) << 4) + kind + 1;
    }
    put_number(state, VIEWER_STATE, u32::MAX);
}

fn byte(point: Square) -> u8 {
    9 * point.row() + point.column()
}

fn add_node(bytes: &mut Vec<u8>, node: Node) {
    let [from, to] = match node.parent() {
        Some(_) => dhtmlxq::points_of(node).map(|point| point.map_or(OFF_BOARD, byte)),
        None => [0, 0],
    };
    // A zero would end the text.
    let comment: String = escaped(node.comment()).collect();
    let comment: Vec<u8> = utf16(&comment.replace('\n', "\r\n").replace('\0', " ")).collect();
    let flags = node.next().map_or(IS_LAST, |_| 0)
        | node.alternative().map_or(0, |_| HAS_ALTERNATIVE)
        | comment.first().map_or(0, |_| HAS_COMMENT);
    bytes.extend([flags, 0, from, to]);
    if !comment.is_empty() {
        bytes.extend((comment.len() as u32).to_le_bytes());
        bytes.extend(comment);
    }
}
