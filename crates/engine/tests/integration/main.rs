//! The crate's integration tests, in one binary so that they link once.

mod graph;
mod referee;
mod scripted;
