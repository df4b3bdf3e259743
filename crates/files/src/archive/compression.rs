//! Compression around one file.

use std::io::{self, BufReader, Read};

use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::input::Explained;
use super::limits::MEMORY;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Compression {
    Gzip,
    Zstd,
    Xz,
    Bzip2,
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
