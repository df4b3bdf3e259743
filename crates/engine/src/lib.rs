//! Talking to an engine in USI, UCI or UCCI, and judging moves by its scores.
//!
//! It starts no process: a [`Transport`] brings the lines. Whatever an engine says is checked, so a
//! move that comes out of here is legal.

mod dialect;
mod engine;
mod error;
mod hello;
mod info;
mod judging;
mod transport;

pub use dialect::Protocol;
pub use engine::{Engine, Limit, Question};
pub use error::Error;
pub use info::Line;
pub use judging::{Judgement, winning_chances};
pub use transport::{Received, Transport};
