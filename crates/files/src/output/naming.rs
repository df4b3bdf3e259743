//! What a converted game's file is called, before `NewFolder` makes that safe and unique.

use qifu_core::Format;

use crate::names;

/// A title as one name that is not hidden, unless nothing of it is left.
pub(super) fn name_from_title(title: &str) -> Option<String> {
    let line = title.split_whitespace().collect::<Vec<_>>().join(" ");
    // PGN writes an unknown header as `?` or `-`.
    let name =
        Some(line.trim_matches(['.', ' '])).filter(|name| !matches!(*name, "" | "?" | "-"))?;
    Some(name.replace(['/', '\\'], "_"))
}

/// A path without the endings that told its format. `001-1.opening` keeps all of its name.
pub(super) fn stem(mut path: &str) -> &str {
    for wrappers in [&["gz", "zst", "xz", "bz2"][..], &["txt", "che", "htm", "html", "json", "xml"]]
    {
        let tells_format = |ending: &&str| {
            Format::from_ending(ending).is_some()
                || wrappers.iter().any(|e| e.eq_ignore_ascii_case(ending))
        };
        if let Some(ending) = names::ending(path).filter(tells_format) {
            path = &path[..path.len() - ending.len() - 1];
        }
    }
    if path == "-" { "game" } else { path }
}
