pub(super) fn read(_: &str, _: u64, _: &mut dyn FnMut(crate::Record)) {}
pub(super) fn sniff(_: &str) -> Option<crate::Format> {
    None
}
pub(super) fn write(_: &crate::Record, _: &mut super::writer::Draft) {}
