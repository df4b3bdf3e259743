//! Talking to an engine in USI, UCI or UCCI, judging moves by its scores, and refereeing its games.
//!
//! It starts no process: a [`Transport`] brings the lines. Whatever an engine says is checked, so a
//! move that comes out of here is legal.

mod dialect;
mod engine;
mod error;
mod graph;
mod hello;
mod info;
mod judging;
mod referee;
mod transport;

pub use dialect::Protocol;
pub use engine::{Engine, Limit, Question};
pub use error::Error;
pub use graph::{Graph, Point, Summary};
pub use hello::EngineOption;
pub use info::Line;
pub use judging::{Judgement, score_text, winning_chances};
pub use referee::{Rule, end_by_rule, may_declare};
pub use transport::{Received, Transport};
