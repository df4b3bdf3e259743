//! What the names of files say.

use std::cmp::Ordering;

/// What follows the last dot, if it could be a file type's: `001-1.古谱的启示` has no ending.
pub(crate) fn ending(path: &str) -> Option<&str> {
    let (_, ending) = path.rsplit_once('.')?;
    ((1..=8).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some(ending)
}

/// Whether a name is an operating system's or a tool's bookkeeping, which may mimic a record's.
pub(crate) fn is_litter(name: &[u8]) -> bool {
    name.starts_with(b"._") || matches!(name, b".git" | b".svn" | b".hg" | b"__MACOSX")
}

/// Orders names as people count: `2.pgn` comes before `10.pgn`.
pub(crate) fn natural_order(a: &[u8], b: &[u8]) -> Ordering {
    fn pieces(name: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
        name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| match piece[0] {
            b'0'..=b'9' => {
                let value = &piece[piece.iter().take_while(|&&digit| digit == b'0').count()..];
                (b'0', value.len(), value)
            }
            sign => (sign.to_ascii_lowercase(), 0, &piece[..0]),
        })
    }
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}
