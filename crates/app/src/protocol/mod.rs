//! What the graphical interface and the app say to each other.
//!
//! A [`Reply`] has the name of the [`Request`] that it answers. `ui/protocol.d.ts` is generated from
//! these types by this crate's tests.
#![allow(missing_docs, reason = "most fields are plain from their names, as the page reads them")]

mod data;
mod editing;
pub(crate) mod place;
mod reply;
mod request;
mod selection;
mod setup;
mod tables;
#[cfg(test)]
mod typescript;

pub use data::*;
pub use editing::*;
pub use place::{Named, Place};
pub use reply::Reply;
pub use request::{Arrangement, Id, Request, Spot};
pub use selection::{GamesChange, Selection};
pub use setup::*;
pub use tables::*;
