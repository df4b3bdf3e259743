//! The way back to a member.

use std::io::{self, Read};

use super::compression::decompress;
use super::member::{Step, Use};
use super::{Input, rar, seven_z, zip};

/// Follows a route, and has `read` read what is at its end, from an offset.
pub(crate) fn follow(
    mut input: Input,
    route: &[Step],
    offset: u64,
    read: &mut Use,
) -> io::Result<()> {
    let Some((&step, rest)) = route.split_first() else {
        input.skip(offset)?;
        return read(&mut input);
    };
    let mut onward = |inner: &mut dyn Read| follow(Input::Stream(inner), rest, offset, read);
    match step {
        Step::Decompress(compression) => onward(&mut decompress(compression, input)?),
        Step::Slice { start, length } if rest.is_empty() => {
            input.skip(start.saturating_add(offset))?;
            read(&mut input.take(length.saturating_sub(offset)))
        }
        Step::Slice { start, length } => {
            input.skip(start)?;
            onward(&mut input.take(length))
        }
        Step::ZipEntry(start) => match input {
            Input::File(file) => zip::open_entry(file, start, &mut onward),
            Input::Stream(_) => Err(io::ErrorKind::NotSeekable.into()),
        },
        Step::ZipHeader(start) => {
            input.skip(start)?;
            zip::open_header(input, &mut onward)
        }
        Step::Rar(index) => rar::open(input, index, &mut onward),
        Step::SevenZ(index) => seven_z::open(input, index, &mut onward),
    }
}
