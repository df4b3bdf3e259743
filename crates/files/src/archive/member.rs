//! What the reader of each kind of archive gives.

use std::io::{self, Read};
use std::ops::ControlFlow;

use super::compression::Compression;
use super::{Fault, Packed};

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

/// A plain file in an archive.
pub(super) struct Member<'a> {
    /// The name as the archive spells it.
    pub(super) name: &'a str,
    pub(super) step: Step,
    pub(super) content: &'a mut dyn Read,
    pub(super) packed: Option<Packed>,
}

impl<'a> Member<'a> {
    pub(super) fn new(name: &'a str, step: Step, content: &'a mut dyn Read) -> Self {
        Member { name, step, content, packed: None }
    }
}

/// Takes each member of an archive, or what is wrong between members.
pub(super) type Each<'a> = dyn FnMut(Result<Member, Fault>) -> ControlFlow<()> + 'a;
