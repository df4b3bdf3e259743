//! The real binary in a real terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

const GAMES: &str =
    "[Red \"North\"]\n1. c3c4 *\n\n[Red \"红方\"]\n1. 炮二平五 {Central.} 马８进７ 1-0\n";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Session {
    child: Box<dyn Child + Send + Sync>,
    terminal: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
    pub(crate) folder: Rc<TempDir>,
}

impl Session {
    /// Opens a file of two games, and waits for their table.
    fn start() -> Session {
        let mut session = Session::with(&["games.pgn", "--board", "text"], "");
        session.sees("2 games");
        session
    }

    /// Runs the app in a folder that has `games.pgn`, with some settings.
    pub(crate) fn with(arguments: &[&str], settings: &str) -> Session {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("games.pgn"), GAMES).unwrap();
        std::fs::write(folder.path().join("config.toml"), settings).unwrap();
        Session::in_folder(Rc::new(folder), arguments)
    }

    fn in_folder(folder: Rc<TempDir>, arguments: &[&str]) -> Session {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = modes(&*pair.master);
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_qifu"));
        command.args(arguments);
        command.cwd(folder.path());
        command.env("LC_ALL", "C.UTF-8");
        command.env("QIFU_CONFIG", folder.path().join("config.toml"));
        command.env("QIFU_STORE", folder.path().join("store.db"));

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        let session = Session {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            terminal: pair.master,
            output,
            parser: vt100::Parser::new(24, 80, 0),
            modes_before,
            folder,
        };
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        session
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Session {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Session {
        while !holds(self.parser.screen()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(why) => panic!("{why}:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Session {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Presses Esc, which is the start of another key if more follows at once, and waits for some
    /// words to go.
    #[track_caller]
    pub(crate) fn escapes(&mut self, text: &str) -> &mut Session {
        self.sees(text).press("\x1b").until(|screen| !screen.contents().contains(text))
    }

    pub(crate) fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Session {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for its end, and runs the app again in the same folder.
    pub(crate) fn again(&mut self, arguments: &[&str]) -> Session {
        self.child.wait().unwrap();
        Session::in_folder(self.folder.clone(), arguments)
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Session {
        self.parser.screen_mut().set_size(rows, cols);
        self.terminal.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn ends_with_the_terminal_restored(&mut self) {
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        let screen = self.parser.screen();
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.child.wait().unwrap().success());
        assert_eq!(modes(&*self.terminal), self.modes_before);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

/// Whether the terminal echoes, reads whole lines and so on.
fn modes(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios().unwrap().local_flags)
}

#[test]
fn a_game_is_opened_stepped_through_resized_and_left() {
    let mut session = Session::start();
    assert_ne!(modes(&*session.terminal), session.modes_before);
    session.press("\x1b[B\r").sees("Game 2 of 2").sees("Central.").sees("Red to move");
    session.press("\x1b[C").sees("Black to move").sees("炮──┼───┼───炮");
    session.resize(120, 40).sees("俥────傌");
    session.press("\x1b").sees("2 games");
    session.press("q").ends_with_the_terminal_restored();
}

#[test]
fn qifu_alone_browses_and_the_function_keys_arrive() {
    let mut session = Session::with(&[], "");
    session.sees("games.pgn").press("\x1b[21;2~").sees("Actions").sees("Open games");
    session.press("\x1b").until(|screen| !screen.contents().contains("Actions"));
    session.press("\x1b[20~help\r").sees("Alt+K");
    session.press("q").ends_with_the_terminal_restored();
}

#[test]
fn settings_apply_and_a_mistake_is_shown_with_its_line() {
    let mut session =
        Session::with(&["games.pgn", "--game", "2"], "language = 'zh-Hans'\ntheme = 'pink'");
    session.sees("红方走棋").sees("config.toml:2: error: theme 应为以下之一：");
}

#[test]
fn control_c_restores_the_terminal() {
    Session::start().press("/\x03").ends_with_the_terminal_restored();
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "HUP", "INT"] {
        Session::start().signal(signal).ends_with_the_terminal_restored();
    }
}
