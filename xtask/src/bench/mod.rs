//! Benchmarks of the `qifu` binary, each beside its targets.

mod app;
mod cost;
mod edit;
mod read;
mod search;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
pub(crate) use app::app;
pub(crate) use edit::edit;
pub(crate) use read::read;
pub(crate) use search::search;

use crate::shell;

fn binary() -> Result<PathBuf> {
    let path = match env::var_os("QIFU") {
        Some(path) => path.into(),
        None => {
            shell::run("cargo", &["build", "--release", "--package", "qifu"])?;
            shell::target_folder().join(format!("release/qifu{}", env::consts::EXE_SUFFIX))
        }
    };
    fs::canonicalize(&path).with_context(|| format!("{} was not found", path.display()))
}

#[derive(Default)]
struct Report {
    misses: usize,
}

impl Report {
    fn finish(self) -> Result<()> {
        ensure!(self.misses == 0, "{} targets were missed", self.misses);
        Ok(())
    }

    fn at_most(&mut self, label: &str, value: f64, target: f64, unit: &str) {
        self.line(value <= target, label, value, &format!("{unit} (at most {target})"));
    }

    fn at_least(&mut self, label: &str, value: f64, target: f64, unit: &str) {
        self.line(value >= target, label, value, &format!("{unit} (at least {target})"));
    }

    fn line(&mut self, is_met: bool, label: &str, value: f64, aim: &str) {
        self.misses += usize::from(!is_met);
        println!("{:<5}{label:<42}{value:>8.2} {aim}", if is_met { "ok" } else { "MISS" });
    }
}
