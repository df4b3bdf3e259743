//! The names of a game's moves, for programs. Only an opening's `name` follows the language.

use qifu_core::Side;
use qifu_openings::{Naming, Opening};
use qifu_view::Language;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct OpeningEntry {
    code: &'static str,
    name: &'static str,
}

impl OpeningEntry {
    pub(crate) fn new(opening: Opening, language: Language) -> OpeningEntry {
        OpeningEntry { code: opening.code(), name: &opening.names()[language as usize] }
    }
}

#[derive(Serialize)]
struct BySide<T> {
    first: Vec<T>,
    second: Vec<T>,
}

#[derive(Serialize)]
struct ReachedEntry {
    name: &'static str,
    ply: usize,
}

#[derive(Serialize)]
pub(super) struct Names {
    opening: Option<OpeningEntry>,
    castles: BySide<&'static str>,
    strategies: BySide<&'static str>,
    reached: BySide<ReachedEntry>,
}

impl Names {
    pub(super) fn new(naming: &Naming, language: Language) -> Names {
        let codes = |is_castle| {
            let of = |side| {
                naming.of_side(side).map(|it| it.feature).filter(|it| it.is_castle() == is_castle)
            };
            let [first, second] = Side::BOTH.map(|side| of(side).map(|it| it.code()).collect());
            BySide { first, second }
        };
        let [first, second] = Side::BOTH.map(|side| {
            naming
                .of_side(side)
                .map(|it| ReachedEntry { name: it.feature.code(), ply: it.ply })
                .collect()
        });
        Names {
            opening: naming.opening.map(|it| OpeningEntry::new(it, language)),
            castles: codes(true),
            strategies: codes(false),
            reached: BySide { first, second },
        }
    }
}
