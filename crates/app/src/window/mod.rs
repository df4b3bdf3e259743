//! One window of the graphical interface: what it has open, and the answer to each request.

mod analysis;
mod browsing;
mod collections;
mod documents;
mod editing;
mod excerpt;
mod export;
mod following;
mod game;
mod games;
mod library;
mod requests;
mod saving;
mod selection;
mod session;
mod setup;
mod state;

pub use state::{Window, WindowStart};
