//! What a row keeps of a game's opening.

use qifu_core::{Field, Record};
use qifu_openings::{Features, Naming, Opening};

/// What a game's moves are called, in a fixed size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Named {
    /// Its opening.
    pub opening: Option<Opening>,
    /// Each side's strategies and castles.
    pub features: [Features; 2],
}

impl From<&Naming> for Named {
    fn from(naming: &Naming) -> Named {
        Named { opening: naming.opening, features: naming.features() }
    }
}

/// What a record's own headers call its opening, strategies and castles.
pub fn opening_headers(record: &Record) -> String {
    let tags = record.tags().filter(|tag| match tag.field {
        Some(field) => matches!(field, Field::Opening | Field::OpeningCode),
        None => ["戦型", "戦法", "囲い", "Variation"].iter().any(|end| tag.name.ends_with(end)),
    });
    tags.map(|tag| tag.value).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" / ")
}
