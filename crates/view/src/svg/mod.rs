//! A position as a picture.

mod book;
mod compose;
mod diagram;
mod layout;
mod markup;
mod scene;
mod wooden;

pub use diagram::{Diagram, Style};
pub use scene::{CaptionLine, Placed, Scene};
