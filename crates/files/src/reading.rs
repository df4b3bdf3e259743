//! Reading that keeps what came before an error.

use std::io::{self, Read};

/// How an input ended, once it has.
pub(crate) type Ending = Option<io::Result<()>>;

/// Reads into some room until it has the bytes `wanted` or the input ends, and tells how many it has.
pub(crate) fn read_at_least(
    input: &mut dyn Read,
    room: &mut [u8],
    wanted: usize,
) -> (usize, Ending) {
    let mut length = 0;
    while length < wanted {
        match input.read(&mut room[length..]) {
            Ok(0) => return (length, Some(Ok(()))),
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return (length, Some(Err(error))),
        }
    }
    (length, None)
}

/// Reads until a buffer has a length. After an error, the buffer has what came before it.
pub(crate) fn fill(input: &mut dyn Read, buffer: &mut Vec<u8>, length: usize) -> io::Result<()> {
    let missing = length.saturating_sub(buffer.len());
    buffer.reserve(missing.min(1 << 20));
    input.take(missing as u64).read_to_end(buffer).map(drop)
}

/// The longest file that is read in one go if its extension names a format.
pub(crate) const PROMISED_HEAD: usize = 128 << 10;
