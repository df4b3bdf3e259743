//! A position as a picture.

mod diagram;
mod markup;
mod scene;

pub use diagram::{Diagram, Style};
pub use scene::{Placed, Scene};
