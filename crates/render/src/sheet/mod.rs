//! Sheets to print, as HTML that needs no script.

mod figures;
mod moves;
mod options;
mod problems;
mod score;

pub(crate) use moves::score_sheet;
pub(crate) use options::SheetOptions;
pub(crate) use problems::worksheet;
use qifu_core::Record;

/// A kind of sheet to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sheet {
    /// A worksheet of numbered diagrams, with the answers on a last page.
    Problems,
    /// A score sheet, with diagrams at the commented moves.
    Moves,
}

impl Sheet {
    /// Every kind.
    pub const ALL: &[Sheet] = &[Sheet::Problems, Sheet::Moves];

    /// Whether a record belongs on it. One with neither moves nor a position is no problem.
    pub fn suits(self, record: &Record) -> bool {
        self != Sheet::Problems || problems::is_problem(record)
    }

    /// Its name in options.
    pub const fn name(self) -> &'static str {
        match self {
            Sheet::Problems => "problems",
            Sheet::Moves => "moves",
        }
    }
}
