//! The caller's means of decoding text.

use crate::Encoding;

/// Turns bytes in an encoding other than UTF-8 into text, with U+FFFD for what is not valid.
pub type Decode = fn(&[u8], Encoding) -> String;

/// How a binary format's strings are to be decoded.
pub(super) struct Decoder {
    pub decode: Decode,
    /// The encoding, if it is not to be detected.
    pub encoding: Option<Encoding>,
}
