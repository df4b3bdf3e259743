pub(super) fn of(_: qifu_core::Variant) -> impl super::writer::Value {
    super::writer::Raw("{}")
}
