//! Measures editing and saving in the application layer, through its example `time_editing`.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::Report;
use crate::{games, shell};

const EXAMPLE: &str = "time_editing";
const LONG_GAME: usize = 107_000;

pub(crate) fn edit(megabytes: Option<&str>, record: Option<PathBuf>) -> Result<()> {
    let (timer, megabytes) = (timer()?, games::number(megabytes, 1000)?);
    let folder = shell::target_folder().join("bench-edit");
    fs::create_dir_all(&folder)?;
    let [many, short, long] =
        ["many", "short", "long"].map(|it| folder.join(it).with_extension("pgn"));
    let game =
        |plies: usize| format!("[Red \"Ren\"]\n{}*\n\n", "b0c2 b9c7 c2b0 c7b9\n".repeat(plies / 4));
    fs::write(&short, game(80))?;
    fs::write(&long, game(LONG_GAME))?;

    let mut report = Report::default();
    for (name, path, target) in
        [("a usual game", short, 16.0), ("the long game", record.unwrap_or(long), 100.0)]
    {
        let times = figures(&timer, "edit", &path, None)?;
        report.at_most(&format!("An edit in {name}"), times("edit") * 1e3, target, "ms");
        report.at_most(&format!("An undo in {name}"), times("undo") * 1e3, target, "ms");
        // An edit may have to wait for one such write, a pause, and then its own.
        report.at_most(&format!("Keeping the work of {name}"), times("keep") * 1e3, 800.0, "ms");
    }

    let (thousand, mut file) = (game(80).repeat(1000), File::create(&many)?);
    let thousands = (megabytes * 1_000_000).div_ceil(thousand.len() as u64);
    (0..thousands).try_for_each(|_| file.write_all(thousand.as_bytes()))?;
    file.sync_all()?;
    drop(file);
    let saving = figures(&timer, "save", &many, Some(thousands * 500));
    fs::remove_file(&many)?;
    let saving = saving?;
    let (save, copy) = (saving("save"), saving("copy"));
    report.at_most(
        &format!("Saving in {megabytes} MB, {save:.2} s; a copy {copy:.2} s"),
        save / copy,
        2.0,
        "×",
    );
    if saving("memory") > 0.0 {
        report.at_most("Memory for opening and saving", saving("memory") / 1e6, 100.0, "MB");
    }
    report.finish()
}

/// The example's release build, or `$QIFU_TIMER`.
fn timer() -> Result<PathBuf> {
    if let Some(path) = env::var_os("QIFU_TIMER") {
        return Ok(path.into());
    }
    shell::run("cargo", &["build", "--release", "--package", "qifu-app", "--example", EXAMPLE])?;
    Ok(shell::target_folder()
        .join(format!("release/examples/{EXAMPLE}{}", env::consts::EXE_SUFFIX)))
}

fn figures(
    timer: &Path,
    task: &str,
    path: &Path,
    game: Option<u64>,
) -> Result<impl Fn(&str) -> f64 + use<>> {
    let mut command = Command::new(timer);
    command.arg(task).arg(path).args(game.map(|game| game.to_string()));
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{EXAMPLE} failed on {}", path.display());
    let figures: Value = serde_json::from_slice(&output.stdout)?;
    Ok(move |name: &str| figures[name].as_f64().unwrap_or(f64::NAN))
}
