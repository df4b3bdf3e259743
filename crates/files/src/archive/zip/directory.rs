//! Reading a zip by its central directory.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use flate2::Decompress;
use memchr::memmem;

use super::content::Content;
use super::entry::{CENTRAL, END, LOCAL, ZipMember, number};
use super::{Packed, forward};
use crate::archive::input::Bookmark;
use crate::archive::member::Use;
use crate::archive::member_names::{Names, Sample};
use crate::archive::stream::Stream;
use crate::archive::{Each, Fault, Member, Step};

pub(super) fn members(file: &File, each: &mut Each) -> ControlFlow<()> {
    let (mut data, mut names) = (stream_at(file, 0), Names::default());
    let Some((directory, stated)) = locate(file) else {
        return forward::members(data, names, each);
    };
    let mut entries = stream_at(file, directory.start);
    let mut inflater = Decompress::new(false);
    // Where the members end that the directory has listed so far.
    let (mut reached, mut count) = (0, 0u16);
    while entries.position() < directory.end {
        let start = entries.position();
        let entry = match ZipMember::read(&mut entries, CENTRAL) {
            Ok(entry) => entry,
            Err(error) => {
                each(Err(Fault::At(start, error)))?;
                data.jump(reached);
                return forward::members(data, names, each);
            }
        };
        count = count.wrapping_add(1);
        let name = entry.name(&mut names, |sample| look_ahead(file, entries.position(), sample));
        let found = go_to_data(&mut data, &entry);
        reached = reached.max(data.position().saturating_add(entry.length.unwrap_or(0)));
        let packed = found.as_ref().ok().and_then(|()| Packed::peek(&mut data, &entry));
        let content: &mut dyn Read = match found {
            _ if !entry.is_plain_file => continue,
            _ if entry.is_encrypted => {
                each(Err(Fault::Password))?;
                continue;
            }
            Ok(()) => &mut Content::new(&mut data, &entry, &mut inflater),
            Err(error) => &mut Unreadable(Some(Fault::At(entry.offset, error))),
        };
        each(Ok(Member { name: &name, step: Step::ZipEntry(start), content, packed }))?;
    }
    // A damaged length makes an entry swallow those after it.
    if count != stated && stated != u16::MAX {
        each(Err(Fault::BadHeader.at(directory.start)))?;
    }
    Continue(())
}

/// Reads the member whose entry in the directory starts at an offset.
pub(in crate::archive) fn open_entry(file: &File, start: u64, read: &mut Use) -> io::Result<()> {
    let mut stream = stream_at(file, start);
    let entry = ZipMember::read(&mut stream, CENTRAL)?;
    go_to_data(&mut stream, &entry)?;
    read(&mut Content::new(&mut stream, &entry, &mut Decompress::new(false)))
}

fn stream_at(file: &File, offset: u64) -> Stream<Bookmark<'_>> {
    let mut stream = Stream::with_capacity(16 << 10, Bookmark { file, offset: 0 });
    stream.jump(offset);
    stream
}

fn go_to_data(stream: &mut Stream<Bookmark>, entry: &ZipMember) -> io::Result<()> {
    stream.jump(entry.offset);
    ZipMember::read(stream, LOCAL).map(drop)
}

fn look_ahead(file: &File, start: u64, sample: &mut Sample) {
    let mut entries = stream_at(file, start);
    while !sample.is_full()
        && let Ok(entry) = ZipMember::read(&mut entries, CENTRAL)
    {
        entry.add_name_to(sample);
    }
}

/// Finds the directory and its count of entries, which some programs let overflow. It must end where
/// the end record starts, or the record is that of a zip stored in this one.
fn locate(file: &File) -> Option<(Range<u64>, u16)> {
    /// Room for the longest comment, the end record, and Zip64's record and locator.
    const TAIL: usize = 0xffff + 22 + 56 + 20;
    let base = file.metadata().ok()?.len().saturating_sub(TAIL as u64);
    let mut stream = stream_at(file, base);
    let tail = stream.peek(TAIL);
    memmem::rfind_iter(tail, END).find_map(|at| {
        let zip64 = at.checked_sub(56 + 20).filter(|&at| tail[at..].starts_with(b"PK\x06\x06"));
        let (end, length, start) = match zip64 {
            Some(at) => (at, number::<8>(tail, at + 40), number::<8>(tail, at + 48)),
            None => (at, number::<4>(tail, at + 12), number::<4>(tail, at + 16)),
        };
        let count = number::<2>(tail, zip64.map_or(at + 10, |at| at + 32)) as u16;
        let end = base + end as u64;
        (start.checked_add(length) == Some(end)).then_some((start..end, count))
    })
}

/// The content of a member whose data cannot be found.
struct Unreadable(Option<Fault>);

impl Read for Unreadable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |fault| Err(fault.into()))
    }
}
