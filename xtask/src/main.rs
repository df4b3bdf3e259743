//! Qifu's build tasks: `cargo xtask TASK`.

mod app;
mod bench;
mod deb;
mod games;
mod glyphs;
mod modx;
mod notices;
mod shell;
mod wasm;
mod web;

use anyhow::{Context, Result, bail};

const USAGE: &str = "cargo xtask TASK

  dist     Build everything that is released, into dist/
  app      Build only the app for a browser; `app bulk` is quicker to build, and larger
  web      Build only the web board and its npm package
  modx     Pack only the MODX extra, with the web board as last built
  deb      Build only the desktop app's Debian package
           dist and deb take a Cargo profile to use in place of release,
           or pack the program that $QIFU_DESKTOP names
  glyphs   Trace the pieces' outlines from their font again
  notices  Write the table of crates in THIRD-PARTY.md; with --check, fail if it is stale

  games FOLDER [COUNT] [SEED]   Invent legal games, a million by default
  bench-read                    Measure reading, with the release build or $QIFU
  bench-search [COUNT]          Measure the search store likewise
  bench-app [COUNT] [RECORD]    Measure the terminal app likewise, stepping through a long record
  bench-edit [MB] [RECORD]      Measure an edit in a long record, and a save in a large file
These are much faster as: cargo run --profile quick -p xtask -- TASK";

fn main() -> Result<()> {
    let caller = std::env::current_dir()?;
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let arguments: Vec<_> = std::env::args().collect();
    let argument = |index: usize| arguments.get(index).map(String::as_str);
    match argument(1) {
        Some("dist") => web::build()
            .and_then(|()| modx::build())
            .and_then(|()| deb::build_if_possible(argument(2)))
            .and_then(|()| app::build(argument(2).map(|_| "bulk"))),
        Some("deb") => deb::build(argument(2)),
        Some("app") => app::build(argument(2)),
        Some("web") => web::build(),
        Some("modx") => modx::build(),
        Some("glyphs") => glyphs::run(),
        Some("notices") if argument(2).is_none() => notices::write(),
        Some("notices") if argument(2) == Some("--check") => notices::check(),
        Some("games") => {
            games::run(&caller.join(argument(2).context(USAGE)?), argument(3), argument(4))
        }
        Some("bench-read") => bench::read(),
        Some("bench-edit") => {
            bench::edit(argument(2), argument(3).map(|record| caller.join(record)))
        }
        Some("bench-search") => bench::search(argument(2)),
        Some("bench-app") => bench::app(argument(2), argument(3).map(|record| caller.join(record))),
        _ => bail!("{USAGE}"),
    }
}
