//! The way back to a member.

use std::io::{self, BufReader, Read};

use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::input::Explained;
use super::kind::Compression;
use super::limits::MEMORY;
use super::{Input, rar, seven_z, zip};

/// One step from a file to what is in it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Decompress(Compression),
    /// A run of bytes, as a tar holds its members.
    Slice {
        start: u64,
        length: u64,
    },
    /// The member whose entry in the zip's directory starts here.
    ZipEntry(u64),
    /// The member whose local header starts here.
    ZipHeader(u64),
    /// The file with this index.
    SevenZ(usize),
    /// The member with this index.
    Rar(usize),
}

/// Does something with a member's bytes.
pub(super) type Use<'a> = dyn FnMut(&mut dyn Read) -> io::Result<()> + 'a;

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

pub(super) fn decompress<'a>(
    compression: Compression,
    input: impl Read + 'a,
) -> io::Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        Compression::Gzip => Box::new(Explained(MultiGzDecoder::new(input))),
        Compression::Bzip2 => Box::new(Explained(MultiBzDecoder::new(input))),
        Compression::Xz => {
            let input = BufReader::new(input);
            Box::new(Explained(XzReader::new_mem_limit(input, true, MEMORY as u32 >> 10)))
        }
        Compression::Zstd => {
            let mut decoder = zstd::Decoder::new(input)?;
            decoder.window_log_max(MEMORY.ilog2())?;
            Box::new(Explained(decoder))
        }
    })
}
