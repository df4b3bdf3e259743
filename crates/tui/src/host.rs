//! The system round the terminal app.

use std::env;
use std::process::{Command, Stdio};

use qifu_app::{Error, Host};

/// The programs that print the clipboard's text. Few terminals let an app ask them for it.
const READERS: &[&[&str]] = if cfg!(windows) {
    &[&[
        "powershell",
        "-NoProfile",
        "-Command",
        "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw",
    ]]
} else if cfg!(target_os = "macos") {
    &[&["pbpaste"]]
} else {
    &[
        &["wl-paste", "--no-newline"],
        &["xclip", "-selection", "clipboard", "-out"],
        &["xsel", "-ob"],
    ]
};

pub(crate) struct TerminalHost;

impl Host for TerminalHost {
    fn clipboard(&self) -> Result<String, Error> {
        let read = |words: &&[&str]| {
            let output = Command::new(words[0]).args(&words[1..]).stdin(Stdio::null()).output();
            String::from_utf8(output.ok().filter(|output| output.status.success())?.stdout).ok()
        };
        // Over SSH, this machine's clipboard is not the one that the user copied to.
        let is_local = env::var_os("SSH_TTY").is_none();
        READERS.iter().filter(|_| is_local).find_map(read).ok_or(Error::NothingToPaste)
    }
}
