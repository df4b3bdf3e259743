//! The part of a file that its encoding is detected from.

/// How much of a file its encoding is judged by.
const SAMPLE: usize = 16 << 10;

/// The sample that starts just before the first byte that is not ASCII.
pub(super) fn from_first_non_ascii(bytes: &[u8]) -> &[u8] {
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(1);
    &bytes[start..bytes.len().min(start + SAMPLE)]
}
