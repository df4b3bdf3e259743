//! Archives as folders, and compressed files as the files in them.

mod fault;
mod input;
mod kind;
mod limits;
mod member_names;
mod rar;
mod route;
mod seven_z;
mod stream;
mod tar;
mod unpack;
mod zip;

use std::io::Read;
use std::ops::ControlFlow;

pub(crate) use fault::Fault;
pub(crate) use input::Input;
pub(crate) use kind::{is_archive, plain_head};
pub(crate) use route::{Step, follow};
pub(crate) use unpack::{Depth, Unpacker};
pub(crate) use zip::Packed;

/// A plain file in an archive.
struct Member<'a> {
    /// The name as the archive spells it.
    name: &'a str,
    step: Step,
    content: &'a mut dyn Read,
    packed: Option<Packed>,
}

impl<'a> Member<'a> {
    fn new(name: &'a str, step: Step, content: &'a mut dyn Read) -> Self {
        Member { name, step, content, packed: None }
    }
}

/// Takes each member of an archive, or what is wrong between members.
type Each<'a> = dyn FnMut(Result<Member, Fault>) -> ControlFlow<()> + 'a;
