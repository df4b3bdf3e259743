//! The crate's integration tests, in one binary so that they link once.

mod book;
mod diagram;
mod front_ends;
mod solutions;
mod view;
mod words;
