//! Measures the search store against its targets, on invented games.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use qifu_core::{Position, Variant};

use super::cost::{Cost, median};
use super::{Report, binary};
use crate::games::{self, PLAYERS, SEED};
use crate::shell;

/// The plies of a game at which it is looked for: popular, ever rarer, and its own.
const PLIES: [usize; 5] = [4, 8, 12, 20, 60];
/// A quick command is run this often, and its median is taken.
const RUNS: usize = 5;

pub(crate) fn search(count: Option<&str>) -> Result<()> {
    let count = games::number(count, games::COUNT)?;
    ensure!(count >= 20, "the benchmark needs at least 20 games");
    let qifu = binary()?;
    let (tenth, all) = (Collection::new(&qifu, count / 10)?, Collection::new(&qifu, count)?);
    let check = median(3, || all.measure(&["check", "games"]))?.seconds;
    println!("{count} games; qifu check takes {check:.2} s\n");

    let mut report = Report::default();
    let (small, build) = (
        tenth.measure_with_store(&["index", "games"])?,
        all.measure_with_store(&["index", "games"])?,
    );
    let label = format!("Index, {:.2} s", build.seconds);
    report.at_most(&label, build.seconds / check, 5.0, "× check");
    report.at_most("Peak memory", build.megabytes, 500.0, "MB");
    report.at_most("Size", all.store_bytes()? as f64 / count as f64, 750.0, "bytes a game");
    let again = median(RUNS, || all.measure_with_store(&["index"]))?.seconds;
    let label = format!("Index unchanged, {:.1} ms", again * 1e3);
    report.at_most(&label, 100.0 * again / build.seconds, 2.0, "% of the first run");
    let label = format!("Index a tenth, {:.2} s", small.seconds);
    report.at_most(&label, build.seconds / small.seconds, 12.0, "× for ten times the games");

    for (label, arguments) in Variant::BOTH.into_iter().flat_map(queries) {
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let seconds = median(RUNS, || all.measure_with_store(&arguments))?.seconds;
        let label = format!("{label}, {:.1} ms", seconds * 1e3);
        report.at_most(&label, 100.0 * seconds / check, 1.0, "% of check");
    }
    let (player, rival) = (games::player(Variant::Xiangqi, 0), games::player(Variant::Shogi, 0));
    for (arguments, most) in [
        (&["player", &player][..], 100.0),
        (&["player", &rival], 100.0),
        (
            &["tree", "--variant", "xiangqi", "--person", &player, "--as", "first", "--mirror"],
            100.0,
        ),
        (&["tree", "--variant", "shogi", "--from-year", "2000", "--result", "1-0"], 100.0),
        (&["find", "--material", "R v AAEE"], 1000.0),
        (&["find", "--material", "RHC* v RHC*", "--sort", "date"], 1000.0),
    ] {
        let seconds = median(RUNS, || all.measure_with_store(arguments))?.seconds;
        report.at_most(&arguments.join(" "), seconds * 1e3, most, "ms");
    }
    report.finish()
}

/// Each search that is timed: its label and its arguments.
fn queries(variant: Variant) -> Vec<(String, Vec<String>)> {
    let mut queries = Vec::new();
    let mut add = |label: String, arguments: &[&str]| {
        let arguments = arguments.iter().chain(&["--json"]).map(|&word| word.to_owned());
        queries.push((format!("{}: {label}", variant.name()), arguments.collect()));
    };
    let (common, rare) = (games::player(variant, 0), games::player(variant, PLAYERS * 9 / 10));
    let character = common.chars().take(1).collect();
    for (label, name) in
        [("one character", character), ("common name", common), ("rare name", rare)]
    {
        add(format!("find {label}"), &["find", &name, "--limit", "100"]);
    }
    let line = games::line(variant, 0, SEED);
    for ply in [0].into_iter().chain(PLIES) {
        let mut position = Position::start(variant);
        for &played in &line[..ply] {
            position.play(played).expect("the move is legal");
        }
        let fen = position.fen();
        add(format!("find ply {ply}"), &["find", "--position", &fen, "--limit", "100"]);
        add(format!("tree at ply {ply}"), &["tree", "--position", &fen]);
    }
    queries
}

/// A folder with `games` in it, and a `store` beside them.
struct Collection<'a> {
    qifu: &'a Path,
    folder: PathBuf,
}

impl Collection<'_> {
    fn new(qifu: &Path, count: u64) -> Result<Collection<'_>> {
        let folder = shell::target_folder().join(format!("bench-search/{count}"));
        shell::fresh_folder(&folder)?;
        fs::create_dir(folder.join("store"))?;
        games::write(&folder.join("games"), count, SEED)?;
        Ok(Collection { qifu, folder })
    }

    fn measure_with_store(&self, arguments: &[&str]) -> Result<Cost> {
        self.measure(&[arguments, &["--store", "store/qifu.db"]].concat())
    }

    fn measure(&self, arguments: &[&str]) -> Result<Cost> {
        Cost::of(Command::new(self.qifu).current_dir(&self.folder).args(arguments))
    }

    /// The size of the store and of every file that SQLite keeps beside it.
    fn store_bytes(&self) -> Result<u64> {
        fs::read_dir(self.folder.join("store"))?.map(|file| Ok(file?.metadata()?.len())).sum()
    }
}
