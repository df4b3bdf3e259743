//! RAR, from version 1.5 to 7, whose list of files is read whole.

mod list;
mod unpacking;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use rars::{ArchiveMember, ArchiveReadOptions, AttrSource, ErrorKind};

use super::limits::MEMORY;
use super::member_names::{Names, Sample};
use super::route::Use;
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

fn limits<'a>() -> ArchiveReadOptions<'a> {
    /// The largest file that is unpacked in one piece.
    const BUFFERED: u64 = 16 << 20;
    /// A parsed header takes some hundreds of bytes, however short it is.
    const HEADERS: u64 = MEMORY as u64 >> 9;
    ArchiveReadOptions::new()
        .with_max_header_count(HEADERS)
        .with_max_header_bytes(MEMORY as u64 / 4)
        .with_max_reader_workspace_bytes(MEMORY as u64)
        .with_rar50_dictionary_size_limit(MEMORY as u64)
        .with_rar50_buffered_decode_limit(BUFFERED)
}

fn is_plain_file(member: &ArchiveMember) -> bool {
    let meta = &member.meta;
    !(meta.is_directory || meta.is_redirection)
        && (meta.attr_source() != AttrSource::Unix
            || super::zip::is_plain_mode(meta.file_attr as u32))
}

fn fault(error: &rars::Error) -> Fault {
    match error.kind() {
        // Decryption is the only feature that reading needs and that is left out.
        _ if matches!(error.root_cause(), rars::Error::FeatureDisabled { .. }) => Fault::Password,
        ErrorKind::PasswordRequired | ErrorKind::BadPassword => Fault::Password,
        ErrorKind::ChecksumMismatch => Fault::BadChecksum,
        ErrorKind::ResourceLimit => Fault::NeedsMemory,
        ErrorKind::UnsupportedFeature => Fault::Method("an unknown method of RAR".to_owned()),
        ErrorKind::Io => Fault::Io(io::Error::other(error.root_cause().to_string())),
        _ => Fault::BadData,
    }
}
