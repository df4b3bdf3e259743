//! The user's engines, and having one think.

mod list;
mod settings;
mod stop;
mod thinker;

pub use list::EngineConfig;
pub(crate) use list::{first_to_play, no_engine};
pub use settings::{EngineRow, OptionRow};
pub(crate) use stop::Stop;
pub(crate) use thinker::{Job, Thinker, Thought};
