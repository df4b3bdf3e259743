//! Archives as folders, and compressed files as the files in them.

mod compression;
mod fault;
mod input;
mod kind;
mod limits;
mod member;
mod member_names;
mod rar;
mod route;
mod seven_z;
mod stream;
mod tar;
mod unpack;
mod zip;

pub(crate) use fault::Fault;
pub(crate) use input::Input;
pub(crate) use kind::{is_archive, is_plain, plain_head};
pub(crate) use member::Step;
use member::{Each, Member};
pub(crate) use route::follow;
pub(crate) use unpack::{Depth, Unpacker};
pub(crate) use zip::Packed;
