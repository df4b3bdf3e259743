//! Each workflow, tested once, in a host that has everything in memory.

mod browsing;
mod conversion;
mod editing;
mod export;
mod export_choices;
mod games;
mod host;
mod library;
mod opening;
mod settings;
mod setup;
