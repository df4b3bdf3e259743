//! Decoding GBK, Big5 and Shift_JIS by remembering what `encoding_rs` has said of each pair of bytes.
//! Records use few characters again and again, so this is about twice as fast.

use std::sync::atomic::{AtomicU32, Ordering};

/// How much UTF-8 is made, and checked, at a time.
const BLOCK: usize = 1024;

/// For each pair, 0 or else its character: up to three bytes of UTF-8, and then their number.
pub(crate) struct Pairs([AtomicU32; 1 << 15]);

impl Pairs {
    pub(crate) const fn new() -> Pairs {
        Pairs([const { AtomicU32::new(0) }; 1 << 15])
    }

    /// Decodes as `tables` does, which must be the same each time.
    pub(crate) fn decode(
        &self,
        mut bytes: &[u8],
        tables: &'static encoding_rs::Encoding,
    ) -> String {
        let mut text = String::with_capacity(bytes.len() / 2 * 3 + 1);
        let mut block = [0; BLOCK + 8];
        while let length @ 1.. = self.fill(&mut block, &mut bytes, tables) {
            text.push_str(simdutf8::basic::from_utf8(&block[..length]).unwrap_or_default());
        }
        // From the first thing that is no such pair, the library does the rest.
        match *bytes {
            [] => {}
            [last @ ..0x80] => text.push(last.into()),
            _ => text.push_str(&tables.decode_without_bom_handling(bytes).0),
        }
        text
    }

    /// Takes ASCII and known pairs off the front of some bytes, and tells how much UTF-8 they made.
    #[inline(never)]
    fn fill(
        &self,
        block: &mut [u8; BLOCK + 8],
        bytes: &mut &[u8],
        tables: &'static encoding_rs::Encoding,
    ) -> usize {
        let (mut rest, mut length) = (*bytes, 0);
        while let (Some(room), &[lead, trail, ..]) = (block.get_mut(length..length + 8), rest) {
            if lead < 0x80 {
                // Eight bytes are copied, of which those up to the next pair count.
                let eight = rest.first_chunk().copied().unwrap_or([lead, 0x80, 0, 0, 0, 0, 0, 0]);
                let high_bits = u64::from_le_bytes(eight) & u64::from_le_bytes([0x80; 8]);
                let run = high_bits.trailing_zeros() as usize / 8;
                room.copy_from_slice(&eight);
                (rest, length) = (&rest[run..], length + run);
                continue;
            }
            let slot = &self.0[usize::from(u16::from_be_bytes([lead, trail]) & 0x7fff)];
            let character = match slot.load(Ordering::Relaxed) {
                0 => learn(slot, [lead, trail], tables),
                character => character,
            };
            if character == 0 {
                break;
            }
            room[..4].copy_from_slice(&character.to_le_bytes());
            (rest, length) = (&rest[2..], length + (character >> 24) as usize);
        }
        *bytes = rest;
        length
    }
}

/// Fills a slot in and gives its value, which stays 0 unless the pair is one character.
#[cold]
#[inline(never)]
fn learn(slot: &AtomicU32, pair: [u8; 2], tables: &'static encoding_rs::Encoding) -> u32 {
    let text = tables.decode_without_bom_handling_and_without_replacement(&pair);
    let Some(text) = text.filter(|text| text.chars().count() == 1 && text.len() <= 3) else {
        return 0;
    };
    let mut character = [0, 0, 0, text.len() as u8];
    character[..text.len()].copy_from_slice(text.as_bytes());
    slot.store(u32::from_le_bytes(character), Ordering::Relaxed);
    u32::from_le_bytes(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_is_decoded_as_the_library_decodes_it() {
        for tables in [encoding_rs::GBK, encoding_rs::BIG5, encoding_rs::SHIFT_JIS] {
            let pairs = Box::new(Pairs::new());
            for [lead, trail] in (0x8000..=0xffff).map(u16::to_be_bytes) {
                let bytes = [b'a', lead, trail, lead, trail, b'0', lead];
                assert_eq!(
                    pairs.decode(&bytes, tables),
                    tables.decode_without_bom_handling(&bytes).0
                );
            }
        }
    }
}
