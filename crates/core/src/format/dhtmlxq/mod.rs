//! DhtmlXQ: fields such as `[DhtmlXQ_red]…[/DhtmlXQ_red]`, alone or inside a web page.

mod blocks;
mod fields;
mod markup;
mod read;
mod tree;

pub(super) use read::read;
