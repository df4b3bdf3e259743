//! Forced mates in which every attacking move checks, in both games. It has no clock and does no I/O.
//!
//! Every legal defence counts, useless interpositions too. A mating pawn drop is no mate, and nor
//! is checking for ever.
//!
//! ```
//! use qifu_core::Position;
//! use qifu_solver::{Limits, Solver};
//!
//! let problem = Position::from_fen("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1")?;
//! let mut solver = Solver::new(&problem, Limits::default());
//! assert_eq!(solver.shortest(&problem).unwrap().unwrap().len(), 3);
//! # Ok::<(), qifu_core::FenError>(())
//! ```

mod answer;
mod children;
mod closure;
mod hand;
mod mates;
mod reply;
mod search;
mod table;

pub use answer::{Cook, Fault};
pub use reply::Reply;
pub use search::{GaveUp, Limits, Solver};
