//! Ways of writing one move. Each game's own are in its `notation` module.

mod any;
mod coordinates;
mod dispatch;
mod names;

pub(crate) use coordinates::coordinates;
pub use names::Notation;
