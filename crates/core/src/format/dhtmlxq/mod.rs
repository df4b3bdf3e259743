//! DhtmlXQ: fields such as `[DhtmlXQ_red]…[/DhtmlXQ_red]`, alone or inside a web page.

mod blocks;
mod fields;
mod markup;
mod read;
mod tree;
mod write;

pub(super) use fields::{Role, point, points_of, role};
pub(super) use read::read;
pub(super) use write::write;
