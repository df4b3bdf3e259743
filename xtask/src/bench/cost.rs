//! What one run of a program costs.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub(super) struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Cost {
    /// Times a whole process, from its start to its exit.
    pub(super) fn of(command: &mut Command) -> Result<Cost> {
        let started = Instant::now();
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let used = child.with_context(|| format!("{command:?} could not be started"))?.wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(used.status.success(), "{command:?} failed");
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Cost { seconds, cpu_seconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
    }
}

pub(super) fn median(runs: usize, mut measure: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    (0..runs).map(|_| measure()).collect::<Result<_>>().map(middle)
}

/// The cost whose time is the median of some.
pub(super) fn middle(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs.swap_remove(costs.len() / 2)
}
