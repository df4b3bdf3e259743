//! An open file, as the walk over paths and archives hands it on.

use std::io::Read;
use std::ops::ControlFlow;

use crate::ReadError;
use crate::archive::Packed;
use crate::source::Source;

/// An open file.
pub(crate) struct Found<'a> {
    pub source: Source,
    pub content: &'a mut dyn Read,
    /// The content once more, still compressed, for another thread to unpack.
    pub packed: Option<Packed>,
}

/// Takes each open file, or the reason why one could not be opened.
pub(crate) type Visit<'a> = dyn FnMut(Result<Found, ReadError>) -> ControlFlow<()> + 'a;
