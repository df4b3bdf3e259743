//! CCBridge's libraries.

use qifu_core::{Format, Record, Unwritable};

use super::journal::Renumbering;
use super::{Original, Refusal, Rewrite};

impl Original {
    pub(super) fn is_library(&self) -> bool {
        self.bytes(0..15).is_ok_and(|head| head == b"CCBridgeLibrary")
    }
}

impl Rewrite {
    pub(super) fn replace_in_library(_: Original, _: u32, _: &Record) -> Result<Rewrite, Refusal> {
        Err(Unwritable::ReadOnly(Format::Cbl).into())
    }
    pub(super) fn add_to_library(_: Original, _: &Record) -> Result<Rewrite, Refusal> {
        Err(Unwritable::ReadOnly(Format::Cbl).into())
    }
    pub(super) fn change_in_library(_: Original, _: &[u32], _: impl FnMut(&mut Record) -> bool) -> Result<Rewrite, Refusal> {
        Err(Unwritable::ReadOnly(Format::Cbl).into())
    }
    pub(super) fn arrange_library(_: Original, _: u32, _: Renumbering) -> Result<Rewrite, Refusal> {
        Err(Unwritable::ReadOnly(Format::Cbl).into())
    }
}
