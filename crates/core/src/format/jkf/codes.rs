//! JKF's codes for sides, pieces and the ways that they move.

use crate::format::json::Value;
use crate::shogi::names::from_code;
use crate::{Kind, Side};

/// The letters of `relative`, and the words that they stand for.
pub(super) const RELATIVE: [(char, char); 7] =
    [('L', '左'), ('C', '直'), ('R', '右'), ('U', '上'), ('M', '寄'), ('D', '引'), ('H', '打')];

pub(super) fn number(value: Value) -> Option<u8> {
    value.text()?.parse().ok()
}

pub(super) fn side(color: Value) -> Option<Side> {
    Side::BOTH.get(usize::from(number(color)?)).copied()
}

pub(super) fn kind(code: Value) -> Option<Kind> {
    kind_of_code(&code.text()?)
}

pub(super) fn kind_of_code(code: &str) -> Option<Kind> {
    from_code(code.as_bytes().try_into().ok()?)
}
