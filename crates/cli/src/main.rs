//! The `qifu` command.

fn main() {}
