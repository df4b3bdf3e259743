pub(super) fn read(_: crate::Format, _: &str, _: u64, _: &mut dyn FnMut(crate::Record)) {}
