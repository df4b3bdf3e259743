//! A library's header, and the slots of its index.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::bytes::{number, put_number, put_text};
use super::layout::{ID, TITLE};

pub(super) const SIGNATURE: &[u8] = b"CCBridgeLibrary\0";
pub(super) const SLOT_COUNT: usize = 60;
/// Where the header ends and the slots start.
pub(super) const INDEX: usize = 66624;
pub(super) const SLOT: usize = 276;
pub(super) const BLOCK: usize = 4096;

/// A slot's numbers: its state, its place in CCBridge's list, and its game's blocks and bytes.
pub(super) const STATE: usize = 0;
pub(super) const PLACE: usize = 4;
pub(super) const BLOCKS: usize = 8;
const LENGTH: usize = 12;
pub(super) const SLOT_ID: Range<usize> = 20..100;

pub(super) const FREE: u32 = 0;
pub(super) const DELETED: u32 = 5;
pub(super) const LIVE: u32 = 7;

/// How many slots a library of so many games has, as CCBridge starts with 128.
pub(super) fn room_for(games: usize) -> usize {
    games.max(1).next_multiple_of(128)
}

/// Makes a header say that there are so many slots, and that none is of a deleted game.
pub(super) fn set_slots(header: &mut [u8], slots: usize) {
    put_number(header, 52, i32::MAX as u32);
    put_number(header, 56, 0);
    put_number(header, SLOT_COUNT, slots as u32);
}

/// The slot of a game in CBR.
pub(super) fn slot_of(game: &[u8], place: usize) -> [u8; SLOT] {
    let mut slot = [0; SLOT];
    put_number(&mut slot, STATE, LIVE);
    put_number(&mut slot, PLACE, place as u32);
    put_number(&mut slot, BLOCKS, game.len().div_ceil(BLOCK) as u32);
    put_number(&mut slot, LENGTH, game.len() as u32);
    if let Some((id, title)) = game.get(ID).zip(game.get(TITLE)) {
        put_text(&mut slot[SLOT_ID], [id_text(id).as_str()].into_iter());
        let length = 2 * title.chunks_exact(2).take_while(|unit| unit != &[0, 0]).count();
        slot[SLOT_ID.end..][..length].copy_from_slice(&title[..length]);
    }
    slot
}

/// A game in CBR, out of a library of that game alone if it is in one.
pub(super) fn lone_game(bytes: &[u8]) -> &[u8] {
    let inside = || {
        let blocks = bytes.get(INDEX + SLOT * room_for(1)..)?;
        blocks.get(..number(bytes, INDEX + LENGTH)? as usize)
    };
    bytes.starts_with(SIGNATURE).then(inside).flatten().unwrap_or(bytes)
}

/// A game with an identity of its own, since a library may hold the same game twice.
pub(super) fn with_new_id(game: &[u8], salt: impl Hash) -> Vec<u8> {
    let mut game = game.to_vec();
    if let Some(id) = game.get_mut(ID) {
        let new = new_id((&*id, salt));
        id.copy_from_slice(&new);
    }
    game
}

/// A GUID as Windows stores it. It is a hash, so that the same games give the same file.
pub(super) fn new_id(seed: impl Hash) -> [u8; 16] {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    let high = hasher.finish();
    hasher.write_u8(0);
    let mut id = (u128::from(high) << 64 | u128::from(hasher.finish())).to_le_bytes();
    (id[7], id[8]) = (id[7] & 0x0f | 0x40, id[8] & 0x3f | 0x80);
    id
}

fn id_text(id: &[u8]) -> String {
    let groups: [&[usize]; 5] =
        [&[3, 2, 1, 0], &[5, 4], &[7, 6], &[8, 9], &[10, 11, 12, 13, 14, 15]];
    let digits = |group: &[usize]| group.iter().map(|&at| format!("{:02X}", id[at])).collect();
    format!("{{{}}}", groups.map::<_, String>(digits).join("-"))
}
