//! Reading a zip by the header before each member.

use std::io::{self, BufRead, Read};
use std::ops::ControlFlow::{self, Break, Continue};

use flate2::Decompress;
use memchr::memmem;

use super::content::Content;
use super::entry::{CENTRAL, END, LOCAL, ZipMember};
use crate::archive::member::Use;
use crate::archive::member_names::{LOOKAHEAD, Names, Sample};
use crate::archive::stream::Stream;
use crate::archive::{Each, Fault, Member, Step};

/// The most that lies between two members: a Zip64 data descriptor.
const GAP: u64 = 24;

pub(super) fn members(
    mut stream: Stream<impl Read>,
    names: Names,
    each: &mut Each,
) -> ControlFlow<()> {
    read_members(&mut stream, names, each)
        .unwrap_or_else(|error| each(Err(Fault::At(stream.position(), error))))
}

fn read_members(
    stream: &mut Stream<impl Read>,
    mut names: Names,
    each: &mut Each,
) -> io::Result<ControlFlow<()>> {
    let mut inflater = Decompress::new(false);
    let mut is_in_step = true;
    while !stream.has_failed() {
        let expected = stream.position();
        let is_member = find_header(stream)?;
        let start = stream.position();
        if is_in_step
            && start - expected > GAP
            && each(Err(Fault::BadHeader.at(expected))).is_break()
        {
            return Ok(Break(()));
        }
        if !is_member {
            // Whatever writes to a pipe expects to be heard out.
            io::copy(stream, &mut io::sink())?;
            break;
        }
        let entry = ZipMember::read(stream, LOCAL)?;
        let name = entry.name(&mut names, |sample| look_ahead(stream, sample));
        let mut content = Content::new(stream, &entry, &mut inflater);
        let member = Member::new(&name, Step::ZipHeader(start), &mut content);
        if each(if entry.is_encrypted { Err(Fault::Password) } else { Ok(member) }).is_break() {
            return Ok(Break(()));
        }
        is_in_step = content.finish()?;
    }
    Ok(Continue(()))
}

/// Reads the member whose header comes next.
pub(in crate::archive) fn open_header(input: impl Read, read: &mut Use) -> io::Result<()> {
    let mut stream = Stream::new(input);
    let entry = ZipMember::read(&mut stream, LOCAL)?;
    read(&mut Content::new(&mut stream, &entry, &mut Decompress::new(false)))
}

/// Goes to the next header, and returns whether it is a member's rather than the directory's.
fn find_header(stream: &mut Stream<impl Read>) -> io::Result<bool> {
    loop {
        let ahead = stream.require(LOCAL.len())?;
        let is_signature = |bytes: &[u8]| [LOCAL, CENTRAL, END].contains(&bytes);
        let Some(at) = ahead.windows(LOCAL.len()).position(is_signature) else {
            let passed = ahead.len() + 1 - LOCAL.len();
            stream.consume(passed);
            continue;
        };
        let is_member = ahead[at..].starts_with(LOCAL);
        stream.consume(at);
        return Ok(is_member);
    }
}

fn look_ahead(stream: &mut Stream<impl Read>, sample: &mut Sample) {
    const HEADERS: usize = 4096;
    let ahead = stream.peek(LOOKAHEAD);
    for at in memmem::find_iter(ahead, LOCAL).take(HEADERS) {
        if let Ok(entry) = ZipMember::read(&mut Stream::with_capacity(0, &ahead[at..]), LOCAL) {
            entry.add_name_to(sample);
        }
    }
}
