pub(super) fn sniff(_: &[u8]) -> bool {
    false
}
pub(super) fn read(
    _: &[u8],
    _: &crate::Reader,
    _: &mut dyn FnMut(crate::Record),
) -> crate::Encoding {
    crate::Encoding::Gbk
}
pub(super) fn write(
    _: &crate::Record,
    _: &mut super::writer::Draft,
) -> Result<Vec<u8>, crate::Unwritable> {
    Ok(Vec::new())
}
