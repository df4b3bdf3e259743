//! DhtmlXQ: fields such as `[DhtmlXQ_red]…[/DhtmlXQ_red]`, alone or inside a web page.

mod blocks;
mod fields;
mod markup;
mod read;
mod tree;

pub(super) use read::read;
pub(super) fn write(
    _: &crate::Record,
    _: &mut super::writer::Draft,
) -> Result<(), crate::Unwritable> {
    Ok(())
}
