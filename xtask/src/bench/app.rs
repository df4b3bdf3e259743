//! Measures the terminal app from outside, by what it puts on a terminal's screen.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Report, binary};
use crate::games::{self, SEED};
use crate::shell;

const LONG_GAME: usize = 107_000;
const STEPS: usize = 40;

pub(crate) fn app(count: Option<&str>, record: Option<PathBuf>) -> Result<()> {
    let (qifu, count) = (binary()?, games::number(count, games::COUNT)?);
    let folder = shell::target_folder().join(format!("bench-app/{count}"));
    let [many, one, short, long] =
        ["many", "one", "short", "long"].map(|name| folder.join(name).with_extension("pgn"));
    if !many.exists() {
        join_games(&folder, count, &many)?;
    }
    for (path, plies) in [(&one, 80), (&short, 80), (&long, LONG_GAME)] {
        fs::write(path, format!("[Red \"Ren\"]\n{}*", "b0c2 b9c7 c2b0 c7b9\n".repeat(plies / 4)))?;
    }
    let first_screen = |path: &Path, text: &str| {
        let times =
            (0..9).map(|_| Session::start(&qifu, path)?.until(|screen| screen.contains(text)));
        Ok::<_, anyhow::Error>(median(times.collect::<Result<_>>()?))
    };
    let mut report = Report::default();
    let (small, large) = (first_screen(&one, "to move")?, first_screen(&many, "1-0")?);
    report.at_most(
        &format!("First rows, {:.0} ms; one game {:.0} ms", large * 1e3, small * 1e3),
        large / small,
        3.0,
        "×",
    );

    let mut session = Session::start(&qifu, &many)?;
    let reading =
        session.until(|screen| screen.contains(" games") && !screen.contains("reading"))?;
    println!("     Reading {count} games, {reading:.1} s");
    if let Some(bytes) = session.memory() {
        report.at_most("Memory of the whole app", bytes / count as f64, 200.0, "bytes a game");
    }
    let mut slowest = |label: &str, keys: &[&str]| {
        let times: Vec<f64> = keys.iter().map(|key| session.press(key)).collect::<Result<_>>()?;
        let time = times.into_iter().fold(0.0, f64::max);
        report.at_most(
            &format!("{label}, {:.0} ms", time * 1e3),
            100.0 * time / reading,
            2.0,
            "% of reading",
        );
        anyhow::Ok(())
    };
    slowest("Slowest sort", &["s", "s", "s", "s", "s", "s", "s", "s", "S"])?;
    slowest("Slowest filter", &["r", "c", "/wang\r", "c", "y1990-\r", "c"])?;

    let step = |path: &Path| {
        let mut session = Session::start(&qifu, path)?;
        session.until(|screen| screen.contains("to move") && screen.contains("1."))?;
        let times =
            ["\x1b[C", "\x1b[D"].repeat(STEPS / 2).into_iter().map(|key| session.press(key));
        anyhow::Ok(median(times.collect::<Result<_>>()?))
    };
    let long = record.unwrap_or(long);
    let (short_step, long_step) = (step(&short)?, step(&long)?);
    report.at_most(
        &format!("A step, {:.1} ms; short game {:.1} ms", long_step * 1e3, short_step * 1e3),
        long_step / short_step,
        2.0,
        "×",
    );
    for (path, name, target) in [(&short, "a usual game", 16.0), (&long, "the long record", 100.0)]
    {
        for (label, time) in edit_times(&qifu, path)? {
            report.at_most(&format!("{label} in {name}"), time * 1e3, target, "ms");
        }
    }
    report.finish()
}

/// The seconds from an edit or its undoing until the board and the move list both show it. They are
/// made near the end of the main line, where a position takes longest to work out.
fn edit_times(qifu: &Path, path: &Path) -> Result<Vec<(&'static str, f64)>> {
    const UNDO: &str = "\x1a";
    let edits = [
        // The list's last move is the least likely to be the record's own.
        (["Entering a move", "Undoing it"], "i", "\x1b[A\r"),
        (["Deleting a move", "Undoing that"], "", "d"),
    ];
    let mut medians = Vec::new();
    for (labels, first, edit) in edits {
        let mut session = Session::start(qifu, path)?;
        session.until(|screen| screen.contains("to move") && screen.contains("1."))?;
        session.send(&format!("\x1b[F\x1b[D{first}"))?;
        // The first round scrolls the list to where the later ones leave it.
        let mut screens = Vec::new();
        for keys in [edit, UNDO, edit, UNDO] {
            session.send(keys)?;
            screens.push(session.settled()?);
        }
        ensure!(screens[2] != screens[3], "the edit changed nothing");
        let mut times = [Vec::new(), Vec::new()];
        for turn in (0..STEPS).map(|step| step % 2) {
            session.send([edit, UNDO][turn])?;
            times[turn].push(session.until(|screen| above_keys(screen) == screens[2 + turn])?);
        }
        medians.extend(labels.into_iter().zip(times.map(median)));
    }
    Ok(medians)
}

fn above_keys(screen: &str) -> Vec<String> {
    screen.lines().take(27).map(|line| line.trim_end().to_owned()).collect()
}

/// One PGN file of so many games. Half of those that are generated are xiangqi.
fn join_games(folder: &Path, count: u64, path: &Path) -> Result<()> {
    let parts = folder.join("parts");
    games::write(&parts, 2 * count, SEED)?;
    let mut joined = File::create(path)?;
    for part in fs::read_dir(&parts)? {
        let part = part?.path();
        if part.extension().is_some_and(|extension| extension == "pgn") {
            io::copy(&mut File::open(part)?, &mut joined)?;
        }
    }
    Ok(fs::remove_dir_all(parts)?)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

struct Session {
    child: Box<dyn Child + Send + Sync>,
    _terminal: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    parser: vt100::Parser,
    /// When the app was started, or the last key was pressed.
    since: Instant,
}

impl Session {
    fn start(qifu: &Path, file: &Path) -> Result<Session> {
        let pair =
            native_pty_system().openpty(PtySize { rows: 30, cols: 120, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(qifu);
        command.arg(
            fs::canonicalize(file).with_context(|| format!("{} was not found", file.display()))?,
        );
        command.args(["--board", "text", "--language", "en"]);
        // A session ends with a kill, and its unsaved work is for neither the user nor the next one.
        let settings = shell::target_folder().join("bench-app/settings");
        _ = fs::remove_dir_all(&settings);
        command.env("QIFU_CONFIG", settings.join("config.toml"));
        command.env("QIFU_STORE", settings.join("store.db"));
        Ok(Session {
            since: Instant::now(),
            child: pair.slave.spawn_command(command)?,
            keyboard: pair.master.take_writer()?,
            output: pair.master.try_clone_reader()?,
            _terminal: pair.master,
            parser: vt100::Parser::new(30, 120, 0),
        })
    }

    /// Waits for the screen to show something, and gives the seconds that this took.
    fn until(&mut self, holds: impl Fn(&str) -> bool) -> Result<f64> {
        let (mut bytes, mut arrived) = (vec![0; 1 << 16], Instant::now());
        while !holds(&self.parser.screen().contents()) {
            let length = self.output.read(&mut bytes)?;
            arrived = Instant::now();
            ensure!(length > 0, "the app has ended");
            self.parser.process(&bytes[..length]);
        }
        Ok((arrived - self.since).as_secs_f64())
    }

    fn send(&mut self, keys: &str) -> Result<()> {
        self.since = Instant::now();
        Ok(self.keyboard.write_all(keys.as_bytes())?)
    }

    /// The screen once the app has had time to finish. Opening and closing the help shows when all
    /// that it has written is read.
    fn settled(&mut self) -> Result<Vec<String>> {
        thread::sleep(Duration::from_secs(2));
        self.send("\x1bOP")?;
        self.until(|screen| screen.contains('╯'))?;
        self.send("\x1b")?;
        self.until(|screen| !screen.contains('╯'))?;
        Ok(above_keys(&self.parser.screen().contents()))
    }

    /// The seconds from some keys to the change on the screen. A frame ends by hiding the cursor.
    fn press(&mut self, keys: &str) -> Result<f64> {
        self.send(keys)?;
        let mut frame = Vec::new();
        while !frame.ends_with(b"\x1b[?25l") {
            let mut bytes = [0; 4096];
            let length = self.output.read(&mut bytes)?;
            ensure!(length > 0, "the app has ended");
            frame.extend(&bytes[..length]);
        }
        let seconds = self.since.elapsed().as_secs_f64();
        self.parser.process(&frame);
        Ok(seconds)
    }

    /// The resident bytes, where the system reports them as Linux does.
    fn memory(&self) -> Option<f64> {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        Some(
            status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0,
        )
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
