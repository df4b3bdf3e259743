/// A text encoding.
pub enum Encoding {}
