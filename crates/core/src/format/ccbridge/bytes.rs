//! Numbers and texts in CCBridge's binary files.

/// The little-endian number at an offset.
pub(super) fn number(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn put_number(bytes: &mut [u8], at: usize, number: u32) {
    bytes[at..at + 4].copy_from_slice(&number.to_le_bytes());
}

/// UTF-16 up to the first zero, after which a field holds rubbish.
pub(super) fn text(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    char::decode_utf16(units.take_while(|&unit| unit != 0))
        .map(|ch| ch.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

pub(super) fn utf16(text: &str) -> impl Iterator<Item = u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes)
}

/// Fills a field with as many whole pieces of a text as leave room for the zero that ends it, and
/// says whether those were all.
pub(super) fn put_text<'a>(field: &mut [u8], mut pieces: impl Iterator<Item = &'a str>) -> bool {
    field.fill(0);
    let mut length = 0;
    pieces.all(|piece| {
        let bytes: Vec<u8> = utf16(piece).collect();
        let fits = length + bytes.len() + 2 <= field.len() && piece != "\0";
        if fits {
            field[length..][..bytes.len()].copy_from_slice(&bytes);
            length += bytes.len();
        }
        fits
    })
}
