//! How a game against an engine, a second try or a drill stands, and what can be done in it.

use qifu_view::command::Command;
use serde::{Deserialize, Serialize, Serializer};

/// What the user can do in one, besides moving and taking back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Resigns.
    Resign,
    /// Claims the win of a king that has entered.
    Declare,
    /// Gives up, and has the answer played.
    ShowAnswer,
    /// Tries again, or goes to the next position.
    GoOn,
}

sent! {
    /// What is shown beside the board.
    #[derive(Clone, Default, PartialEq)]
    pub struct Standing {
        /// What this is.
        pub title: String,
        /// What has happened, or what to do.
        pub text: String,
        /// How to colour that.
        pub tone: Tone,
        /// The user's is last.
        pub clocks: Vec<ClockFace>,
        /// The usual one first.
        pub offers: Vec<Offer>,
        /// Whether the user is the second player.
        pub is_flipped: bool,
        /// Whether an engine's help would be cheating.
        pub forbids_help: bool,
    }

    /// How some news is.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub enum Tone {
        /// Neither good nor bad.
        #[default]
        Plain,
        /// Good.
        Right,
        /// Bad.
        Wrong,
    }

    /// A clock.
    #[derive(Clone, PartialEq)]
    pub struct ClockFace {
        /// Whose it is.
        pub name: String,
        /// What it shows.
        pub time: String,
        /// Whether it runs.
        pub is_running: bool,
        /// Whether its time is nearly up.
        pub is_low: bool,
    }

    /// A command that applies now.
    #[derive(Clone, PartialEq)]
    pub struct Offer {
        /// The command.
        #[serde(serialize_with = "by_name")]
        #[cfg_attr(test, ts(type = "string"))]
        pub command: Command,
        /// What it does here.
        pub label: &'static str,
    }
}

fn by_name<S: Serializer>(command: &Command, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&format_args!("{command:?}"))
}
