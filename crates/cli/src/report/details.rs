//! Which kind of list is asked for, and what it says of each game.

use clap::Args;
use qifu_core::{Format, Problem, Record};
use qifu_openings::Naming;
use qifu_store::Hit;
use serde::Serialize;

use super::contents::Contents;

#[derive(Args)]
pub(crate) struct Layout {
    /// Print a JSON object for each game, one to a line
    #[arg(long)]
    pub(super) json: bool,
    /// Print CSV, in which no cell can be taken for a formula
    #[arg(long, conflicts_with_all = ["json", "moves"])]
    pub(super) csv: bool,
    /// Print JSON that also has each game's main line, with its times and comments
    #[arg(long)]
    pub(crate) moves: bool,
}

impl Layout {
    pub(crate) fn is_table(&self) -> bool {
        !self.is_json() && !self.csv
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json || self.moves
    }
}

/// What a search says of a game.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Marks {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ply: Option<usize>,
    pub(super) mirrored: bool,
    pub(super) copy: bool,
    pub(super) group: u64,
    pub(super) stale: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) in_variation: bool,
}

/// What programs are told of a game besides its row.
pub(crate) struct Details {
    pub(super) format: Format,
    pub(super) plies: usize,
    pub(super) nodes: usize,
    pub(super) final_position: String,
    pub(super) problems: Vec<Problem>,
    pub(super) contents: Option<Contents>,
    pub(super) marks: Option<Marks>,
    pub(super) naming: Naming,
}

impl Details {
    pub(crate) fn of(record: &Record, naming: Naming, layout: &Layout) -> Details {
        Details {
            format: record.format(),
            plies: record.plies(),
            nodes: record.move_count(),
            final_position: record.final_position().fen(),
            problems: record.problems().to_vec(),
            contents: layout.is_json().then(|| Contents::of(record, layout.moves)),
            marks: None,
            naming,
        }
    }

    pub(crate) fn of_hit(hit: &Hit, contents: Option<Contents>) -> Details {
        Details {
            format: hit.format,
            plies: hit.plies,
            nodes: hit.nodes,
            final_position: hit.final_position.fen(),
            problems: hit.problems.clone(),
            contents,
            naming: hit.naming.clone(),
            marks: Some(Marks {
                ply: hit.ply,
                mirrored: hit.is_mirrored,
                copy: hit.is_copy,
                // JavaScript and spreadsheets round a longer number.
                group: hit.group >> 15,
                stale: hit.is_stale,
                in_variation: hit.variation.is_some(),
            }),
        }
    }
}
