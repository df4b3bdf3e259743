//! The limits of `docs/formats.md`, and hostile input. Every run has a cap on memory and on
//! processor time, which Linux enforces by ending it.
#![cfg(target_os = "linux")]

mod archives;
mod folders;
mod games;

use crate::support::{Desk, Run};

const MB: usize = 1 << 20;

/// Several times what the slowest run takes in a debug build.
const SECONDS: usize = 90;

impl Desk {
    /// Runs `qifu` in so many megabytes of address space, with arguments as a shell reads them.
    fn capped(&self, megabytes: usize, arguments: &str) -> Run {
        let caps = format!("ulimit -v {} && ulimit -t {SECONDS}", megabytes << 10);
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("{caps} && exec \"$0\" {arguments} --threads 1")])
            .arg(env!("CARGO_BIN_EXE_qifu"))
            .current_dir(self.path(""))
            .envs(crate::support::ENGLISH)
            .env("NO_COLOR", "1")
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
        let status = output.status.code();
        Run {
            status: status.unwrap_or_else(|| panic!("{arguments}: {}: {err}", output.status)),
            out,
            err,
        }
    }
}

/// Checks a file of this content.
fn check(megabytes: usize, name: &str, content: impl AsRef<[u8]>) -> Run {
    Desk::new().put(name, content).capped(megabytes, &format!("check - < {name}"))
}

impl Run {
    #[track_caller]
    fn is_clean(&self, games: &str) {
        assert_eq!((self.status, &*self.out), (0, ""), "{}", self.err);
        assert!(self.err.starts_with(games), "{}", self.err);
    }

    #[track_caller]
    fn fails_with(&self, cause: &str) -> &Run {
        assert!(self.status == 1 && self.out.contains(cause), "{}{}", self.out, self.err);
        self
    }
}
