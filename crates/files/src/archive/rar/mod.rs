//! RAR, from version 1.5 to 7, whose list of files is read whole.

mod list;
mod policy;
mod unpacking;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use super::member::Use;
use super::member_names::{Names, Sample};
use super::{Each, Fault, Input, Member, Step};
use crate::Cancel;

pub(super) fn members(input: Input, cancel: &Cancel, each: &mut Each) -> ControlFlow<()> {
    let (archive, damage) = match list::read(input) {
        Ok(listed) => listed,
        Err(fault) => return each(Err(fault)),
    };
    let mut names = Names::default();
    let look_ahead = |sample: &mut Sample| {
        let members = archive.member_refs().filter(|member| !member.name_is_unicode());
        members.for_each(|member| sample.add(member.name_bytes()));
    };
    unpacking::unpack(&archive, None, cancel, &mut |found| match found {
        Ok((index, member, content)) => {
            let name = match member.name_is_unicode() {
                true => String::from_utf8_lossy(&member.meta.name),
                false => names.decode(&member.meta.name, look_ahead),
            };
            each(Ok(Member::new(&name, Step::Rar(index), content)))
        }
        Err(fault) => each(Err(fault)),
    })?;
    damage.map_or(Continue(()), |fault| each(Err(fault)))
}

/// Reads one file. In a solid archive, those before it are unpacked too.
pub(super) fn open(input: Input, wanted: usize, read: &mut Use) -> io::Result<()> {
    let (archive, _) = list::read(input)?;
    let mut outcome = Err(Fault::NoSuchMember.into());
    _ = unpacking::unpack(&archive, Some(wanted), &Cancel::default(), &mut |found| {
        outcome = found.map_err(io::Error::from).and_then(|(_, _, content)| read(content));
        Break(())
    });
    outcome
}
