//! JSON, for JKF and 81Dojo. What comes before any damage is kept.

mod documents;
mod strings;
mod value;

pub(super) use documents::Documents;
pub(super) use strings::quoted;
pub(super) use value::Value;
