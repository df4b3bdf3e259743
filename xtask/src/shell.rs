//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Runs a program, whose output goes to this one's.
pub(crate) fn run(program: &str, arguments: &[&str]) -> Result<()> {
    // On Windows, npm and npx are scripts that only the shell finds.
    let mut command = if cfg!(windows) { Command::new("cmd") } else { Command::new(program) };
    command.args(["/C", program].iter().filter(|_| cfg!(windows))).args(arguments);
    let status = command
        .status()
        .with_context(|| format!("{program} could not be started; is it installed?"))?;
    ensure!(status.success(), "{program} {} failed", arguments.join(" "));
    Ok(())
}

pub(crate) fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from)
}

/// Makes a folder with nothing in it.
pub(crate) fn fresh_folder(path: impl AsRef<Path>) -> Result<()> {
    if path.as_ref().exists() {
        fs::remove_dir_all(&path)?;
    }
    Ok(fs::create_dir_all(path)?)
}
