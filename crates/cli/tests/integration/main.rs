//! The crate's integration tests, in one binary so that they link once.

#[cfg(target_os = "linux")]
mod analyse;
mod as_saved;
mod cases;
mod commands;
mod convert;
mod embed;
mod encodings;
mod language;
mod limits;
mod manual;
mod overwriting;
mod preparing;
mod render;
mod scripts;
mod search;
mod solve;
mod store_faults;
mod support;
mod terminal;
mod terminal_editing;
mod titles;
