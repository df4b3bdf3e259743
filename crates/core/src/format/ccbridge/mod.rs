pub(super) fn read_xml(_: &str, _: u64, _: &mut dyn FnMut(crate::Record)) {}
pub(super) fn sniff_xml(_: &str) -> bool {
    false
}
pub(super) fn sniff(_: &[u8]) -> Option<Result<crate::Format, crate::Unrecognised>> {
    None
}
pub(super) fn read(
    _: crate::Format,
    _: &[u8],
    _: u64,
    _: &mut dyn FnMut(crate::Record),
) -> Result<(), crate::Unrecognised> {
    Ok(())
}
