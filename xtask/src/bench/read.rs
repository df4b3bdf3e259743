//! Measures `qifu check` on invented games: each format beside `iconv`, two threads, and growth.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::thread;

use anyhow::{Result, anyhow, ensure};

use super::cost::{Cost, median, middle};
use super::{Report, binary};
use crate::games::{self, SEED};
use crate::shell;

/// As many of each game as the generator puts in one file.
const GAMES: u64 = 10_000;
const RUNS: usize = 5;
const TURNS: usize = 11;
const GIGABYTE: usize = 1 << 30;

pub(crate) fn read() -> Result<()> {
    let bench = Bench { qifu: binary()?, folder: shell::target_folder().join("bench-read") };
    shell::fresh_folder(&bench.folder)?;
    games::write(&bench.folder, 2 * GAMES, SEED)?;
    bench.convert("xiangqi-0000.pgn", "big5.pgn", &["--output-encoding", "Big5"])?;
    for (source, format) in [("xiangqi-0000.pgn", "xqf"), ("shogi-0000.csa", "kif")] {
        bench.convert(source, &format!("{format}/"), &["--to", format])?;
        bench.run("tar", &["-cf", &format!("{format}.tar"), format])?;
    }
    bench.formats()?;
    let mut report = Report::default();
    bench.threads(&mut report)?;
    bench.growth(&mut report)?;
    fs::remove_dir_all(&bench.folder)?;
    report.finish()
}

struct Bench {
    qifu: PathBuf,
    folder: PathBuf,
}

impl Bench {
    fn formats(&self) -> Result<()> {
        println!("Games a second of CPU time, on one thread:");
        let print = |name: &str, cost: Cost| {
            println!("     {name:<42}{:>8.0}", GAMES as f64 / cost.cpu_seconds)
        };
        let transcode = || self.run("iconv", &["-f", "BIG5-HKSCS", "-t", "UTF-8", "big5.pgn"]);
        print("iconv, which only transcodes the Big5 PGN", median(RUNS, transcode)?);
        for (name, path) in [
            ("Big5 PGN", "big5.pgn"),
            ("XQF in a tar", "xqf.tar"),
            ("Shift_JIS KIF in a tar", "kif.tar"),
            ("CSA", "shogi-0000.csa"),
        ] {
            print(name, self.check(path, 1)?);
        }
        Ok(())
    }

    fn threads(&self, report: &mut Report) -> Result<()> {
        self.repeat("big5.pgn", "long.pgn", 10)?;
        self.repeat("kif.tar", "long.tar", 4)?;
        self.run("zip", &["-qr", "kif.zip", "kif"])?;
        println!();
        for (name, path) in [
            ("a file", "long.pgn"),
            ("a tar", "long.tar"),
            ("a zip", "kif.zip"),
            ("a folder", "kif"),
        ] {
            // In turns, so that a spell of other work on the machine slows all three.
            let turn = |_| {
                Ok((self.check_once(path, 1)?, self.check_once(path, 2)?, self.check_twice(path)?))
            };
            let (ones, twos, pairs) = (0..TURNS).map(turn).collect::<Result<_>>()?;
            let [one, two, pair] = [ones, twos, pairs].map(|costs| middle(costs).seconds);
            report.at_least(&format!("Two threads on {name}"), one / two, 1.7, "× one");
            println!("     {:<42}{:>8.2} × one", "Two separate processes", 2.0 * one / pair);
        }
        Ok(())
    }

    fn growth(&self, report: &mut Report) -> Result<()> {
        let copies = GIGABYTE.div_ceil(fs::read(self.folder.join("big5.pgn"))?.len() * 10);
        self.repeat("big5.pgn", "tenth.pgn", copies)?;
        self.repeat("big5.pgn", "whole.pgn", copies * 10)?;
        let (tenth, whole) = (self.check("tenth.pgn", 2)?, self.check("whole.pgn", 2)?);
        let label = format!("Ten times the input, {:.1} s", whole.seconds);
        report.at_most(&label, whole.seconds / tenth.seconds, 11.0, "× the time");
        report.at_most(
            "Ten times the input",
            whole.megabytes / tenth.megabytes,
            1.5,
            "× the memory",
        );
        report.at_most("A file of 1 GB", whole.megabytes, 100.0, "MB");
        Ok(())
    }

    fn check(&self, path: &str, threads: usize) -> Result<Cost> {
        median(RUNS, || self.check_once(path, threads))
    }

    fn check_once(&self, path: &str, threads: usize) -> Result<Cost> {
        self.run(&self.qifu.to_string_lossy(), &["check", path, "--threads", &threads.to_string()])
    }

    /// The slower of two runs at once. They share nothing, so they show what the cores can give.
    fn check_twice(&self, path: &str) -> Result<Cost> {
        thread::scope(|scope| {
            let other = scope.spawn(|| self.check_once(path, 1));
            let own = self.check_once(path, 1)?;
            let other = other.join().map_err(|_| anyhow!("a run's thread panicked"))??;
            Ok(if own.seconds > other.seconds { own } else { other })
        })
    }

    fn convert(&self, source: &str, out: &str, options: &[&str]) -> Result<()> {
        self.run(
            &self.qifu.to_string_lossy(),
            &[&["convert", source, "-o", out], options].concat(),
        )?;
        ensure!(self.folder.join(out).exists(), "{out} was not written");
        Ok(())
    }

    fn repeat(&self, source: &str, out: &str, copies: usize) -> Result<()> {
        let (bytes, mut out) =
            (fs::read(self.folder.join(source))?, File::create(self.folder.join(out))?);
        (0..copies).try_for_each(|_| out.write_all(&bytes))?;
        Ok(out.sync_all()?)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Result<Cost> {
        Cost::of(Command::new(program).current_dir(&self.folder).args(arguments))
    }
}
