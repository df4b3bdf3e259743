//! The source of `<qifu-board>`. This folder is a crate so that `cargo install` carries the element
//! along, with no JavaScript tools and no build output in the repository.

/// Each ES module's file name and text. The entry is `qifu.js`.
pub const MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));
