//! Words that several reports share.

use qifu_view::{grouped, width};

/// `1 game`, `2,500 games`: English, to be translated with the message that it is part of.
pub(crate) fn counted((count, noun): (u64, &str)) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Text at the right of so many columns. `format!` would count a wide character as one.
pub(crate) fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}
