//! What both kinds of sheet are told.

use qifu_core::{Notation, Variant};
use qifu_view::{Language, Style, tree_notation};

use super::figures::Figures;
use crate::html;

pub(crate) struct SheetOptions<'a> {
    /// The title that was asked for, or nothing.
    pub title: &'a str,
    pub language: Language,
    pub style: Style,
    pub notation: Option<Notation>,
    /// The ply of the main line at which a problem is set.
    pub ply: Option<usize>,
    /// Each game's file, where that is known.
    pub file_names: &'a [String],
}

impl SheetOptions<'_> {
    /// The notation that was asked for, or else the reader's, which names squares as a diagram does.
    pub(super) fn notation(&self, variant: Variant) -> Notation {
        let usual = match (self.language, variant) {
            (Language::English, Variant::Xiangqi) => Notation::Wxf,
            (Language::English, Variant::Shogi) => Notation::Numeric,
            (Language::Japanese, Variant::Xiangqi) => Notation::Traditional,
            (language, _) => tree_notation(variant, language),
        };
        self.notation.filter(|notation| notation.variant() == variant).unwrap_or(usual)
    }

    pub(super) fn document(&self, title: &str, figures: &Figures, body: &str) -> String {
        let head = html::head(self.language, title, "", include_str!("sheet.css"));
        format!("{head}{}\n{body}</html>\n", figures.definitions())
    }
}
