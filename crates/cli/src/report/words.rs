//! Words that several reports share.

use qifu_core::{Side, Variant};
use qifu_view::{Language, grouped, side_name};

pub(super) fn side_names(variant: Variant) -> [&'static str; 2] {
    Side::BOTH.map(|side| side_name(side, variant, Language::English))
}

/// `1 game`, `2,500 games`.
pub(crate) fn counted((count, noun): (u64, &str)) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
