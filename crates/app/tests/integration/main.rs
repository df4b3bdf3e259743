//! Each workflow, tested once, in a host that has everything in memory.

mod analysis;
mod board;
mod browsing;
mod collections;
mod conversion;
mod copying;
mod desk;
mod drill;
mod editing;
mod export;
mod export_choices;
mod games;
mod host;
mod library;
mod neighbours;
mod opening;
mod play;
mod players;
mod random_edits;
mod recovery;
mod saving;
mod scripted;
mod settings;
mod setup;
mod tables;
