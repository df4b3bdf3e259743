//! What engines make of a position, and of a whole game.

mod advice;
mod analyser;
mod annotating;
mod background;
mod graph;
mod journal;
mod report;

pub(crate) use advice::written;
pub use advice::{Advice, AdviceLine, Adviser};
pub use analyser::{Analyser, AnalysisOptions};
pub use background::{ANALYSIS_TIMES, GameAnalysis};
pub(crate) use graph::better_move;
pub use graph::{GameGraph, GraphPoint, SideReport};
pub use report::{AnalysedMove, Analysis};
