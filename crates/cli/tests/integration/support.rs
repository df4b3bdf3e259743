//! What the tests of the commands share.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "some tests run only on Linux"))]

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

/// An environment in which the machine's locale and settings count for nothing.
pub(crate) const ENGLISH: [(&str, &str); 2] = [
    ("LC_ALL", "C.UTF-8"),
    ("QIFU_CONFIG", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-settings.toml")),
];

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn sample(name: &str) -> String {
    fs::read_to_string(root().join("samples").join(name)).unwrap()
}

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(crate) fn column(&self, field: &str) -> Vec<String> {
        self.json().iter().map(|game| text(&game[field])).collect()
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn run_in(folder: &Path, arguments: &[&str], input: &[u8]) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_qifu"));
    let output = command
        .current_dir(folder)
        .args(arguments)
        .envs(ENGLISH)
        .env("NO_COLOR", "1")
        .write_stdin(input)
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A scratch folder in which `qifu` is run.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Runs `qifu` with arguments that are parted by spaces.
    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, b"")
    }

    pub(crate) fn pipe(&self, arguments: &str, input: &[u8]) -> Run {
        run_in(self.0.path(), &arguments.split(' ').collect::<Vec<_>>(), input)
    }
}

/// Runs `qifu` with settings of the desk's own.
pub(crate) fn run_configured(desk: &Desk, arguments: &str) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_qifu"));
    command.current_dir(desk.path("")).args(arguments.split(' ')).env("LC_ALL", "C.UTF-8");
    let output = command.env("QIFU_CONFIG", desk.path("own/config.toml")).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}
