//! The crate's integration tests, in one binary so that they link once.

mod export;
mod pages;
mod palette;
mod pictures;
mod sheets;
