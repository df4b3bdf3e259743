//! How the versions after 10 disguise the board, the moves and the comments.

use std::array;
use std::borrow::Cow;

use super::layout::{HEADER, PLAIN, POSITIONS, VERSION, point};
use crate::xiangqi::slots::Slots;

const MASK: usize = 3;
const EXTRA_BITS: usize = 8;
const SEEDS: usize = 12;
const PHRASE: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

/// What is added to each kind of value. For a plain file, nothing.
#[derive(Default)]
pub(super) struct Keys {
    pub(super) is_enciphered: bool,
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) length: u32,
    position: u8,
    rotation: usize,
    pad: [u8; 32],
}

impl Keys {
    pub(super) fn new(header: &[u8; HEADER]) -> Keys {
        if header[VERSION] <= PLAIN {
            return Keys::default();
        }
        let seed = |index: usize| header[SEEDS + index];
        let mix =
            |seed: u8, factor: u8| ((54 * u32::from(seed).pow(2) + 221) * u32::from(factor)) as u8;
        let position = mix(seed(1), seed(1));
        let from = mix(seed(2), position);
        Keys {
            is_enciphered: true,
            from,
            to: mix(seed(3), from),
            length: u32::from(u16::from_be_bytes([seed(0), seed(1)])) % 32000 + 767,
            position,
            rotation: if header[VERSION] > 11 { usize::from(position) + 1 } else { 0 },
            pad: array::from_fn(|i| {
                PHRASE[i] & (seed(i % 4) & header[MASK] | header[EXTRA_BITS + i % 4])
            }),
        }
    }

    pub(super) fn slots(&self, header: &[u8; HEADER]) -> Slots {
        array::from_fn(|slot| {
            let stored = (slot + 32 - self.rotation % 32) % 32;
            point(header[POSITIONS + stored].wrapping_sub(self.position))
        })
    }

    /// Deciphers all that follows the header.
    pub(super) fn body<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let mut body = Cow::Borrowed(bytes);
        if self.is_enciphered {
            for block in body.to_mut().chunks_mut(self.pad.len()) {
                block
                    .iter_mut()
                    .zip(self.pad)
                    .for_each(|(byte, pad)| *byte = byte.wrapping_sub(pad));
            }
        }
        body
    }
}
