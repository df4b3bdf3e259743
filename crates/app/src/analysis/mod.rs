//! Analysing whole games with an engine.

mod analyser;
mod annotating;
mod journal;
mod report;

pub use analyser::{Analyser, AnalysisOptions};
pub use report::{AnalysedMove, Analysis};
