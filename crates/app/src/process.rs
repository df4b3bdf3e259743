//! An engine as a child process, which does not outlive Qifu.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{env, thread};

use qifu_engine::{Received, Transport};

/// A longer line is taken as several, and no more lines than this wait, so a flood costs no memory.
const LONGEST_LINE: u64 = 16 << 10;
const WAITING_LINES: usize = 256;
/// How long an engine has to quit by itself.
const GRACE: Duration = Duration::from_millis(300);

static RUNNING: Mutex<Vec<Weak<Mutex<Child>>>> = Mutex::new(Vec::new());

/// Kills every engine. Call it just before the process exits.
pub fn end_engines() {
    for child in
        RUNNING.lock().into_iter().flat_map(|all| all.clone()).filter_map(|it| it.upgrade())
    {
        _ = child.lock().map(|mut child| child.kill());
    }
}

/// The program with a name, wherever the system keeps programs and games.
pub(crate) fn find_program(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").map(|path| env::split_paths(&path).collect::<Vec<_>>());
    let folders = folders
        .unwrap_or_default()
        .into_iter()
        .chain(["/usr/games".into(), "/usr/local/games".into()]);
    let (name, suffix) = (name.to_string_lossy(), env::consts::EXE_SUFFIX);
    let file = format!("{}{suffix}", name.strip_suffix(suffix).unwrap_or(&name));
    // A relative folder in PATH would run whatever lies beside the records.
    folders
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(&file))
        .find(|it| it.is_file())
}

pub(crate) struct Process {
    child: Arc<Mutex<Child>>,
    /// A thread writes, since an engine that has stopped reading would block the writer.
    input: Sender<String>,
    output: Receiver<String>,
    started: Instant,
}

impl Process {
    pub(crate) fn start(program: &Path, arguments: &[String]) -> io::Result<Process> {
        let (printed, printing) = io::pipe()?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(printing.try_clone()?)
            .stderr(printing);
        // An engine finds its data files from its own folder.
        if let Some(folder) = program.parent().filter(|folder| folder.is_dir()) {
            command.current_dir(folder);
        }
        // Started from a window, an engine would otherwise get a console window of its own.
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        drop(command);
        let (input, commands) = mpsc::channel::<String>();
        let mut pipe = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        thread::spawn(move || {
            commands.iter().try_for_each(|line| pipe.write_all((line + "\n").as_bytes()))
        });
        let (lines, output) = mpsc::sync_channel(WAITING_LINES);
        thread::spawn(move || {
            let (mut printed, mut line) = (BufReader::new(printed), Vec::new());
            while printed
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|it| it > 0)
                && lines.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        let child = Arc::new(Mutex::new(child));
        if let Ok(mut running) = RUNNING.lock() {
            running.retain(|other| other.strong_count() > 0);
            running.push(Arc::downgrade(&child));
        }
        Ok(Process { child, input, output, started: Instant::now() })
    }
}

impl Transport for Process {
    fn send(&mut self, line: &str) {
        _ = self.input.send(line.to_owned());
    }

    fn receive(&mut self, patience: Duration) -> Received {
        match self.output.recv_timeout(patience) {
            Ok(line) => Received::Line(line),
            Err(RecvTimeoutError::Timeout) => Received::Silence,
            Err(RecvTimeoutError::Disconnected) => Received::End,
        }
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let until = self.clock() + GRACE;
        while until
            .checked_sub(self.clock())
            .is_some_and(|left| matches!(self.receive(left), Received::Line(_)))
        {}
        if let Ok(mut child) = self.child.lock() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
