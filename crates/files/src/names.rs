//! What the names of files say.

use std::cmp::Ordering;

/// What follows the last dot, if it could be a file type's: `001-1.古谱的启示` has no ending.
pub(crate) fn ending(path: &str) -> Option<&str> {
    let (_, ending) = path.rsplit_once('.')?;
    ((1..=8).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some(ending)
}

/// A path without the `.gz`, `.xz` or the like of a compressed file.
pub(crate) fn uncompressed(mut path: &str) -> &str {
    while let Some(ending) = ending(path).filter(|ending| is_among(ending, "gz zst zstd xz bz2")) {
        path = &path[..path.len() - ending.len() - 1];
    }
    path
}

/// Whether a name is that of a document or a program, which may be an archive inside.
pub(crate) fn is_package(path: &str) -> bool {
    const PACKAGES: &str = "docx docm dotx xlsx xlsm xlsb pptx ppsx vsdx odt ods odp odg pages \
        numbers key epub xps ofd cbz kmz svgz xmind jar war aar apk aab xapk ipa appx msix xpi \
        vsix nupkg whl egg crate gem npz pt nnue";
    ending(path).is_some_and(|ending| is_among(ending, PACKAGES))
}

pub(crate) fn is_among(ending: &str, endings: &str) -> bool {
    endings.split(' ').any(|other| other.eq_ignore_ascii_case(ending))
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
            character => (character.to_ascii_lowercase(), 0, &piece[..0]),
        })
    }
    // A folder's names mostly start alike, and no thread can read until they are sorted.
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = a[..shared].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1);
    pieces(&a[start..]).cmp(pieces(&b[start..])).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_counts_whole_where_names_differ_inside_it() {
        let names =
            ["1", "19", "100", "a", "a02", "a2", "A3", "a19", "a19b", "a100", "a100-9", "a100-10"];
        for (i, a) in names.iter().enumerate() {
            for (j, b) in names.iter().enumerate() {
                assert_eq!(natural_order(a.as_bytes(), b.as_bytes()), i.cmp(&j), "{a} and {b}");
            }
        }
    }
}
