/// What the terminal can show of pictures. The default is nothing.
#[derive(Default)]
pub(crate) struct Pictures;

impl Pictures {
    pub(crate) fn detect(_style: qifu_settings::BoardStyle) -> Pictures {
        Pictures
    }
}
