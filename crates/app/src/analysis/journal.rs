//! The positions that a run has analysed so far, so that the same run goes on where it was stopped.
//!
//! It is a line of JSON for its version, and one for each position. A cut or damaged line is passed over.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use qifu_core::{Notation, Position, Score, Side};
use qifu_engine::Line;
use serde::{Deserialize, Serialize};

const HEAD: &str = r#"{"version":1}"#;

#[derive(Serialize, Deserialize)]
struct KeptLine {
    moves: Vec<String>,
    centipawns: Option<i32>,
    /// Whether the first player mates, and in how many plies.
    mate: Option<(bool, Option<u32>)>,
}

#[derive(Default)]
pub(super) struct Journal {
    known: HashMap<String, Vec<KeptLine>>,
    pub(super) is_resumed: bool,
    /// Without a file the run is only not resumable.
    file: Option<(PathBuf, File)>,
}

impl Journal {
    pub(super) fn open(path: PathBuf) -> Journal {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
        let lines = text.strip_prefix(HEAD).map(str::lines);
        _ = path.parent().map(fs::create_dir_all);
        let file = match lines {
            Some(_) => File::options().append(true).open(&path),
            None => File::create(&path)
                .and_then(|mut file| file.write_all(HEAD.as_bytes()).map(|()| file)),
        };
        let is_resumed = lines.is_some();
        let known = lines.into_iter().flatten().filter_map(|line| serde_json::from_str(line).ok());
        Journal { known: known.collect(), is_resumed, file: file.ok().map(|file| (path, file)) }
    }

    pub(super) fn get(&self, position: &Position) -> Option<Vec<Line>> {
        let restore = |kept: &KeptLine| {
            let mut position = position.clone();
            let moves = kept.moves.iter().map_while(|text| {
                let m = Notation::read_any(&position, text, None)
                    .ok()
                    .filter(|&m| position.is_legal(m))?;
                position.play(m).ok().map(|_| m)
            });
            let mate =
                kept.mate.map(|(first, plies)| Score::Mate(Side::BOTH[usize::from(!first)], plies));
            Line {
                moves: moves.collect(),
                score: mate.or(kept.centipawns.map(Score::Centipawns)),
                depth: None,
            }
        };
        Some(self.known.get(&position.fen())?.iter().map(restore).collect())
    }

    pub(super) fn add(&mut self, position: &Position, lines: &[Line]) {
        let keep = |line: &Line| KeptLine {
            moves: line.moves.iter().map(|m| m.coordinates(position.variant())).collect(),
            centipawns: if let Some(Score::Centipawns(it)) = line.score { Some(it) } else { None },
            mate: if let Some(Score::Mate(side, plies)) = line.score {
                Some((side == Side::First, plies))
            } else {
                None
            },
        };
        let entry = (position.fen(), lines.iter().map(keep).collect::<Vec<_>>());
        if let (Some((_, file)), Ok(json)) = (&mut self.file, serde_json::to_string(&entry)) {
            _ = file.write_all(format!("\n{json}").as_bytes());
        }
        self.known.insert(entry.0, entry.1);
    }

    pub(super) fn remove(self) {
        if let Some((path, file)) = self.file {
            drop(file);
            _ = fs::remove_file(path);
        }
    }
}
