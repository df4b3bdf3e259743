//! The players' time in a game against an engine.

use std::time::Duration;

use qifu_core::{Node, Side};
use qifu_view::{Language, Message};
use serde::{Deserialize, Serialize};

/// Each side's time, in seconds. With none at all, the clocks only count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct TimeControl {
    /// For the whole game.
    pub main: f32,
    /// Added after each move.
    pub increment: f32,
    /// For each move once the rest is used up.
    pub byoyomi: f32,
}

impl TimeControl {
    /// Those that the apps offer.
    pub(super) fn usual() -> [TimeControl; 9] {
        let all = [
            [0, 0, 0],
            [3, 2, 0],
            [5, 3, 0],
            [10, 5, 0],
            [30, 10, 0],
            [0, 0, 10],
            [0, 0, 30],
            [10, 0, 30],
            [15, 0, 60],
        ];
        all.map(|[minutes, increment, byoyomi]: [u16; 3]| TimeControl {
            main: (60 * minutes).into(),
            increment: increment.into(),
            byoyomi: byoyomi.into(),
        })
    }

    pub(super) fn name(self, language: Language) -> String {
        let TimeControl { main, increment, byoyomi } = self;
        let minutes = main / 60.0;
        match (main > 0.0, byoyomi > 0.0) {
            (false, false) => language.say(Message::NoClock).to_owned(),
            (true, false) => language.fill(Message::ClockIncrement, &[&minutes, &increment]),
            (false, true) => language.fill(Message::ClockEachMove, &[&byoyomi]),
            (true, true) => language.fill(Message::ClockByoyomi, &[&minutes, &byoyomi]),
        }
    }

    /// A side's clock after a node. The record has every move's time, so a take-back needs no more.
    pub(super) fn clock(self, last: Node, side: Side) -> PlayerClock {
        let [main, increment, byoyomi] = [self.main, self.increment, self.byoyomi]
            .map(|it| Duration::try_from_secs_f32(it).unwrap_or_default());
        let own = last.ancestors().filter(|node| node.side() == side).filter_map(Node::clock);
        let times: Vec<Duration> = own.map(|clock| clock.spent()).collect();
        let left = times.iter().rfold(main, |left, &spent| left.saturating_sub(spent) + increment);
        PlayerClock {
            used: times.iter().sum(),
            left: (self != TimeControl::default()).then_some(left),
            increment,
            byoyomi,
        }
    }
}

/// One side's time before its move.
pub(super) struct PlayerClock {
    pub(super) used: Duration,
    /// None if there is no limit.
    left: Option<Duration>,
    increment: Duration,
    byoyomi: Duration,
}

impl PlayerClock {
    pub(super) fn is_up(&self, thinking: Duration) -> bool {
        self.left.is_some_and(|left| thinking > left + self.byoyomi)
    }

    /// What it shows after so long a thought: the time left, or with no limit the time used.
    pub(super) fn reading(&self, thinking: Duration) -> Duration {
        match self.left {
            Some(left) if thinking < left => left - thinking,
            Some(left) => (left + self.byoyomi).saturating_sub(thinking),
            None => self.used + thinking,
        }
    }

    pub(super) fn is_low(&self, thinking: Duration) -> bool {
        self.is_up(thinking + Duration::from_secs(10))
    }

    /// How long an engine can afford to think, with a margin for stopping.
    pub(super) fn budget(&self) -> Duration {
        self.left.map_or(Duration::MAX, |left| {
            (left / 30 + self.increment / 2).min(left / 2) + self.byoyomi / 2
        })
    }
}
