//! 7z, whose list of files is at its end and is read whole.

use std::io::{self, BufReader, Cursor, Read, Seek};
use std::ops::ControlFlow::{self, Continue};

use sevenz_rust2::{Archive, ArchiveEntry, BlockDecoder, EncoderMethod, Error, Password};

use super::input::{Explained, Seekable, Watched, explain, hold};
use super::limits::MEMORY;
use super::member::Use;
use super::{Each, Fault, Input, Member, Step};
use crate::Cancel;

pub(super) fn members(input: Input, cancel: &Cancel, each: &mut Each) -> ControlFlow<()> {
    let (archive, source) = match read_list(input) {
        Ok(opened) => opened,
        Err(fault) => return each(Err(fault)),
    };
    let mut source = Watched(source, cancel);
    for block in 0..archive.blocks.len() {
        let (mut flow, mut is_reported) = (Continue(()), false);
        let outcome = read_block(&archive, block, &mut source, &mut |index, entry, content| {
            if is_plain_file(entry) {
                let mut content = Noting(content, &mut is_reported);
                let step = Step::SevenZ(index);
                flow = each(Ok(Member::new(&entry.name, step, &mut content)));
            }
            flow.is_continue() && !is_reported
        });
        flow?;
        match outcome {
            Err(Fault::Io(_)) if is_reported => {}
            Err(Fault::Io(error)) => {
                each(Err(Fault::At(source.stream_position().unwrap_or(0), error)))?;
            }
            Err(fault) => each(Err(fault))?,
            Ok(()) => {}
        }
    }
    Continue(())
}

/// Reads one file, unpacking only the block that it is in.
pub(super) fn open(input: Input, wanted: usize, read: &mut Use) -> io::Result<()> {
    let (archive, mut source) = read_list(input)?;
    let block = archive.stream_map.file_block_index.get(wanted).copied().flatten();
    let mut outcome = None;
    let block = block.ok_or(Fault::NoSuchMember)?;
    let reached = read_block(&archive, block, &mut source, &mut |index, _, content| {
        outcome = (index == wanted).then(|| read(content));
        outcome.is_none()
    });
    outcome.unwrap_or_else(|| Err(reached.err().unwrap_or(Fault::NoSuchMember).into()))
}

fn read_list<'a>(input: Input<'a>) -> Result<(Archive, Box<dyn Seekable + 'a>), Fault> {
    let mut source: Box<dyn Seekable> = match input {
        Input::File(file) => Box::new(BufReader::new(file)),
        Input::Stream(stream) => Box::new(Cursor::new(hold(stream)?)),
    };
    check_length(&mut source).map_err(Fault::Io)?;
    match Archive::read_with_memory_limit(&mut source, &Password::empty(), MEMORY >> 10) {
        Ok(archive) => Ok((archive, source)),
        Err(error) => Err(match fault(error) {
            Fault::Io(_) => Fault::BadHeader.at(source.stream_position().unwrap_or(0)),
            fault => fault,
        }),
    }
}

/// Fails if the archive ends before its list of files does.
fn check_length(source: &mut impl Seekable) -> io::Result<()> {
    let length = source.seek(io::SeekFrom::End(0))?;
    let mut start = [0; 32];
    source.rewind()?;
    source.read_exact(&mut start).map_err(explain)?;
    let field = |at: usize| start[at..].first_chunk().copied().map_or(0, u64::from_le_bytes);
    if field(12).saturating_add(field(20)) > length.saturating_sub(32) {
        return Err(Fault::CutShort.at(length).into());
    }
    source.rewind()
}

/// Gives each file of a block, with its index, for as long as `each` returns true.
fn read_block(
    archive: &Archive,
    block: usize,
    source: &mut impl Seekable,
    each: &mut dyn FnMut(usize, &ArchiveEntry, &mut dyn Read) -> bool,
) -> Result<(), Fault> {
    let mut methods = archive.blocks[block].coders.iter().map(|coder| coder.encoder_method_id());
    if methods.any(|method| method == EncoderMethod::ID_AES256_SHA256) {
        return Err(Fault::Password);
    }
    let mut index = archive.stream_map.block_first_file_index[block];
    BlockDecoder::new_with_memory_limit(1, MEMORY >> 10, block, archive, &Password::empty(), source)
        .for_each_entries(&mut |entry, content| {
            index += 1;
            Ok(each(index - 1, entry, &mut Explained(content)))
        })
        .map(drop)
        .map_err(fault)
}

fn is_plain_file(entry: &ArchiveEntry) -> bool {
    const REPARSE_POINT: u32 = 0x400;
    let attributes = entry.windows_attributes;
    entry.has_stream
        && attributes & REPARSE_POINT == 0
        && super::zip::is_plain_mode(attributes >> 16)
}

fn fault(error: Error) -> Fault {
    match error {
        Error::PasswordRequired | Error::MaybeBadPassword(_) => Fault::Password,
        Error::UnsupportedCompressionMethod(name) if name.contains("AES") => Fault::Password,
        Error::UnsupportedCompressionMethod(name) => Fault::Method(name),
        Error::MaxMemLimited { .. } => Fault::NeedsMemory,
        Error::Io(error, _) => Fault::Io(explain(error)),
        _ => Fault::Io(Fault::BadData.into()),
    }
}

/// A reader that notes whether it has failed.
struct Noting<'a>(&'a mut dyn Read, &'a mut bool);

impl Read for Noting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            *self.1 = true;
            io::Error::other(Fault::BlockLost(error))
        })
    }
}
