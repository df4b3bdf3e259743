//! The compression methods of a zip other than Deflate.

use std::io;

use deflate64::InflaterManaged;
use lzma_rust2::{Action, LzmaStream, Status, StreamResult, XzStream};
use zstd::stream::raw::{self, DParameter, Operation};

use super::entry::{ZipMember, number};
use crate::archive::Fault;
use crate::archive::input::explain;
use crate::archive::limits::MEMORY;

const DEFLATE64: u16 = 9;
const BZIP2: u16 = 12;
pub(super) const LZMA: u16 = 14;
const XZ: u16 = 95;

/// What stands before LZMA data: a version, the length of the properties, and the properties.
pub(super) const LZMA_HEADER: usize = 9;

pub(super) enum Decoder {
    Deflate64(Box<InflaterManaged>),
    Bzip2(bzip2::Decompress),
    Lzma(Box<LzmaStream>),
    Xz(Box<XzStream>),
    Zstd(raw::Decoder<'static>),
}

/// What one call of a decoder did.
pub(super) struct Progress {
    pub read: usize,
    pub written: usize,
    pub is_at_end: bool,
}

impl Decoder {
    /// `header` is the start of the data, which only LZMA needs.
    pub(super) fn new(entry: &ZipMember, header: &[u8]) -> io::Result<Decoder> {
        Ok(match entry.method {
            DEFLATE64 => Decoder::Deflate64(Box::new(InflaterManaged::new())),
            BZIP2 => Decoder::Bzip2(bzip2::Decompress::new(false)),
            LZMA => Decoder::Lzma(Box::new(lzma(entry, header)?)),
            XZ => Decoder::Xz(Box::new(XzStream::new_mem_limit(false, MEMORY as u32 >> 10))),
            20 | 93 => {
                let mut decoder = raw::Decoder::new()?;
                decoder.set_parameter(DParameter::WindowLogMax(MEMORY.ilog2()))?;
                Decoder::Zstd(decoder)
            }
            method => return Err(Fault::Method(method_name(method)).into()),
        })
    }

    /// Unpacks some of the input, which is empty once there is no more.
    pub(super) fn run(&mut self, input: &[u8], output: &mut [u8]) -> io::Result<Progress> {
        let action = if input.is_empty() { Action::Finish } else { Action::Run };
        let of_lzma = |done: StreamResult| {
            (done.bytes_consumed, done.bytes_produced, done.status == Status::StreamEnd)
        };
        let (read, written, is_at_end) = match self {
            Decoder::Deflate64(decoder) => match decoder.inflate(input, output) {
                done if done.data_error => return Err(Fault::BadData.into()),
                done => (done.bytes_consumed, done.bytes_written, decoder.finished()),
            },
            Decoder::Bzip2(decoder) => {
                let before = (decoder.total_in(), decoder.total_out());
                let status = decoder.decompress(input, output).or(Err(Fault::BadData))?;
                let (read, written) =
                    (decoder.total_in() - before.0, decoder.total_out() - before.1);
                (read as usize, written as usize, status == bzip2::Status::StreamEnd)
            }
            Decoder::Lzma(decoder) => {
                of_lzma(decoder.process(input, output, action).map_err(explain)?)
            }
            Decoder::Xz(decoder) => {
                of_lzma(decoder.process(input, output, action).map_err(explain)?)
            }
            Decoder::Zstd(decoder) => {
                let done = decoder.run_on_buffers(input, output).map_err(explain)?;
                (done.bytes_read, done.bytes_written, done.remaining == 0)
            }
        };
        Ok(Progress { read, written, is_at_end })
    }
}

fn lzma(entry: &ZipMember, header: &[u8]) -> io::Result<LzmaStream> {
    const SMALLEST_DICTIONARY: u64 = 4096;
    // Where the lengths follow the data, the data has an end mark.
    let size = entry.length.map_or(u64::MAX, |_| entry.size);
    let dictionary = number::<4>(header, 5).min(size).max(SMALLEST_DICTIONARY);
    if dictionary > MEMORY as u64 {
        return Err(Fault::NeedsMemory.into());
    }
    let properties = number::<1>(header, 4) as u8;
    LzmaStream::new_with_props(size, properties, dictionary as u32, None).map_err(explain)
}

fn method_name(method: u16) -> String {
    let name = match method {
        1 => "Shrink",
        2..=5 => "Reduce",
        6 => "Implode",
        98 => "PPMd",
        _ => return format!("method {method}"),
    };
    name.to_owned()
}
