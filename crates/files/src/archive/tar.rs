//! Tar in its old, ustar, GNU and pax forms.

use std::io::{self, BufRead, Read};
use std::ops::ControlFlow::{self, Continue};

use super::member_names::{LOOKAHEAD, Names, Sample};
use super::stream::{Stream, Until, at_most};
use super::{Each, Fault, Member, Step};

pub(super) const BLOCK: usize = 512;

/// How much is read of a long name or a pax header.
const EXTENSION: usize = 64 << 10;

pub(super) fn members(input: &mut dyn Read, each: &mut Each) -> ControlFlow<()> {
    let mut tar = Tar {
        stream: Stream::new(input),
        names: Names::default(),
        name: Vec::new(),
        length: None,
        expects_header: true,
    };
    loop {
        let is_reported = tar.stream.has_failed();
        match tar.stream.fill_buf().map(<[u8]>::is_empty) {
            Ok(true) if is_reported || !tar.expects_header => return Continue(()),
            Err(error) => return each(Err(Fault::At(tar.stream.position(), error))),
            Ok(_) => {}
        }
        match tar.next(each) {
            Ok(flow) => flow?,
            Err(error) => return each(Err(Fault::At(tar.stream.position(), error))),
        }
    }
}

struct Tar<'a> {
    stream: Stream<&'a mut dyn Read>,
    names: Names,
    /// The next member's name and length, where a header before its own gave them.
    name: Vec<u8>,
    length: Option<u64>,
    /// False after the end mark or damage, where blocks are passed over until a header comes.
    expects_header: bool,
}

impl Tar<'_> {
    fn next(&mut self, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let offset = self.stream.position();
        let header = match self.expects_header {
            true => &self.stream.require(BLOCK)?[..BLOCK],
            false => self.stream.peek(BLOCK),
        };
        let Some(length) = is_header(header).then(|| number(&header[124..136])).flatten() else {
            let is_damage = self.expects_header && header.iter().any(|&byte| byte != 0);
            let length = header.len();
            self.stream.consume(length);
            (self.expects_header, self.name, self.length) = (false, Vec::new(), None);
            return Ok(if is_damage {
                each(Err(Fault::BadHeader.at(offset)))
            } else {
                Continue(())
            });
        };
        let kind = header[156];
        let is_extension = matches!(kind, b'L' | b'K' | b'x' | b'g');
        if !is_extension && self.name.is_empty() {
            push_name(header, &mut self.name);
        }
        self.stream.consume(BLOCK);
        self.expects_header = true;
        let length = match kind {
            _ if is_extension => length,
            b'1'..=b'6' => 0,
            _ => self.length.unwrap_or(length),
        };
        let end = self.stream.position().saturating_add(length);
        match kind {
            b'L' => self.name = text(self.stream.peek(at_most(EXTENSION, length))).to_vec(),
            b'x' => self.read_pax(length),
            0 | b'0' | b'7' if self.give(length, each).is_break() => {
                return Ok(ControlFlow::Break(()));
            }
            _ => {}
        }
        if !is_extension {
            self.name.clear();
            self.length = None;
        }
        if !self.stream.has_failed() {
            self.stream.skip_to(end.checked_next_multiple_of(BLOCK as u64).unwrap_or(end))?;
        }
        Ok(Continue(()))
    }

    fn give(&mut self, length: u64, each: &mut Each) -> ControlFlow<()> {
        let name = self.names.decode(&self.name, |sample| look_ahead(&mut self.stream, sample));
        let start = self.stream.position();
        let content = &mut Until(&mut self.stream, start.saturating_add(length));
        each(Ok(Member::new(&name, Step::Slice { start, length }, content)))
    }

    /// Reads records of the form `LENGTH key=value\n`.
    fn read_pax(&mut self, length: u64) {
        let mut rest = self.stream.peek(at_most(EXTENSION, length));
        while let Some(space) = memchr::memchr(b' ', rest)
            && let Some(end) = decimal(&rest[..space]).map(|end| at_most(rest.len(), end))
            && let Some([record @ .., b'\n']) = rest.get(space + 1..end)
        {
            if let Some(name) = record.strip_prefix(b"path=") {
                self.name = name.to_vec();
            } else if let Some(digits) = record.strip_prefix(b"size=") {
                self.length = decimal(digits);
            }
            rest = &rest[end..];
        }
    }
}

fn look_ahead(stream: &mut Stream<impl Read>, sample: &mut Sample) {
    for header in stream.peek(LOOKAHEAD).chunks(BLOCK).filter(|block| is_header(block)) {
        let mut name = Vec::new();
        push_name(header, &mut name);
        // A name that fills its field may have been cut inside a character.
        if header[99] == 0 {
            sample.add(&name);
        }
    }
}

/// Whether a block has a header's checksum. Some old programs summed signed bytes.
pub(super) fn is_header(block: &[u8]) -> bool {
    let Some(block) = block.first_chunk::<BLOCK>() else { return false };
    let field = &block[148..156];
    let sum = |value: fn(u8) -> i32| {
        let total = |bytes: &[u8]| bytes.iter().map(|&byte| value(byte)).sum::<i32>();
        u64::try_from(total(block) - total(field) + 8 * i32::from(b' ')).ok()
    };
    let stated = number(field);
    stated.is_some_and(|stated| stated > 0)
        && (stated == sum(i32::from) || stated == sum(|byte| i32::from(byte as i8)))
}

fn push_name(header: &[u8], name: &mut Vec<u8>) {
    if header[257..].starts_with(b"ustar\0") && header[345] != 0 {
        name.extend_from_slice(text(&header[345..500]));
        name.push(b'/');
    }
    name.extend_from_slice(text(&header[..100]));
}

fn text(field: &[u8]) -> &[u8] {
    &field[..memchr::memchr(0, field).unwrap_or(field.len())]
}

/// A number in octal or, after a mark, in binary.
fn number(field: &[u8]) -> Option<u64> {
    let push = |number: u64, base, digit: u8| number.checked_mul(base)?.checked_add(digit.into());
    match field {
        [0x80, bytes @ ..] => bytes.iter().try_fold(0, |number, &byte| push(number, 256, byte)),
        _ => text(field).trim_ascii().iter().try_fold(0, |number, &digit| {
            push(number, 8, digit.checked_sub(b'0').filter(|&digit| digit < 8)?)
        }),
    }
}

fn decimal(digits: &[u8]) -> Option<u64> {
    str::from_utf8(digits).ok()?.parse().ok()
}
