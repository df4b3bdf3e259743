//! Qifu's build tasks: `cargo xtask TASK`.

mod glyphs;
mod modx;
mod shell;
mod wasm;
mod web;

use anyhow::{Result, bail};

const USAGE: &str = "cargo xtask TASK

  dist     Build everything that is released, into dist/
  web      Build only the web board and its npm package
  modx     Pack only the MODX extra, with the web board as last built
  glyphs   Trace the pieces' outlines from their font again";

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match std::env::args().nth(1).as_deref() {
        Some("dist") => web::build().and_then(|()| modx::build()),
        Some("web") => web::build(),
        Some("modx") => modx::build(),
        Some("glyphs") => glyphs::run(),
        _ => bail!("{USAGE}"),
    }
}
