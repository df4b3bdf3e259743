//! CCM.

use crate::Record;

pub(super) fn sniff(_bytes: &[u8]) -> bool {
    false
}

pub(super) fn read(_bytes: &[u8], _found: &mut dyn FnMut(Record)) {}
