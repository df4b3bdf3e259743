//! 81Dojo's JSON.

use crate::Record;

pub(super) fn sniff(_head: &str) -> bool {
    false
}

pub(super) fn read(_text: &str, _first_line: u64, _found: &mut dyn FnMut(Record)) {}
