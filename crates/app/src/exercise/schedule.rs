//! When each problem that has been tried comes back. It is `drills.json`, beside the settings.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Span;
use jiff::civil::Date;
use qifu_core::Position;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Error;

const FILE: (&str, u32) = ("drills.json", 1);
/// The days until a failed problem comes back, and then after each time that it is solved.
const DAYS: [i64; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Attempts {
    /// When it comes back. One that is learnt does not.
    due: Option<Date>,
    /// How often it has been solved since it was last failed.
    streak: usize,
    failures: u32,
    /// The time that it last took.
    seconds: u64,
}

/// Problems are known by their positions, so a file may be moved or renamed.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Schedule {
    problems: BTreeMap<String, Attempts>,
}

/// In the order in which they are set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    Due,
    New,
    /// It is learnt, or comes back on a later day.
    Resting,
}

impl Schedule {
    pub(super) fn read(app: &App) -> Result<Schedule, Error> {
        app.read_own(FILE)
    }

    pub(super) fn turn(&self, problem: &Position, today: Date) -> Turn {
        match self.problems.get(&problem.fen()) {
            None => Turn::New,
            Some(Attempts { due: Some(due), .. }) if *due <= today => Turn::Due,
            Some(_) => Turn::Resting,
        }
    }

    /// Notes an attempt. The file is read again first, since another window may be drilling too.
    pub(super) fn note(
        app: &App,
        problem: &Position,
        is_solved: bool,
        took: Duration,
    ) -> Result<(), Error> {
        let (mut schedule, today) = (Schedule::read(app)?, app.host.today());
        let attempts = schedule.problems.entry(problem.fen()).or_default();
        let after = |streak: usize| {
            DAYS.get(streak).map(|&days| today.saturating_add(Span::new().days(days)))
        };
        attempts.seconds = took.as_secs();
        if !is_solved {
            (attempts.due, attempts.streak) = (after(0), 0);
            attempts.failures = attempts.failures.saturating_add(1);
        } else if attempts.due.is_some_and(|due| due <= today) {
            attempts.streak = attempts.streak.saturating_add(1);
            attempts.due = after(attempts.streak);
        }
        app.host.locations().settings.map_or(Ok(()), |_| app.write_own(FILE, &schedule))
    }
}
