//! MXQ.

use crate::{Encoding, Reader, Record};

pub(super) fn sniff(_bytes: &[u8]) -> bool {
    false
}

pub(super) fn read(_bytes: &[u8], _reader: &Reader, _found: &mut dyn FnMut(Record)) -> Encoding {
    Encoding::Gbk
}
