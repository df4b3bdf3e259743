//! The crate's integration tests, in one binary so that they link once.

mod archives;
mod encodings;
mod packed_by_others;
mod streaming;
mod support;
