mod arguments;
mod editing;
mod edits;

use std::collections::HashSet;
use std::mem;

pub(crate) use arguments::Arguments;
use edits::{Edited, Edits};
use qifu_core::{Format, Merger, Problem, Record, Severity, Unwritable, Writer, Written};
use qifu_files::{Game, Layout, Summary};

use crate::arguments::missing_ply;
use crate::console::Console;
use crate::destination::Destination;
use crate::failure::Failure;

/// What the reading threads make of a game that passes the filters.
struct Chosen {
    fingerprint: Option<u64>,
    has_comments: bool,
    errors: Vec<Problem>,
    edited: Edited,
    missing_ply: Option<String>,
    content: Content,
}

enum Content {
    Written(Result<Written, Unwritable>),
    ToMerge(Box<Record>),
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let writer = arguments.writer()?;
    if writer.format == Format::Xqf
        && arguments.output.path().is_none()
        && console.columns().is_some()
    {
        return Err(Failure::Usage("XQF is binary; give a file with -o".to_owned()));
    }
    let filter = arguments.filters.filter();
    let mut edits = arguments.editing.edits()?;
    let tree_edits = if arguments.merge { edits.split_off_tree() } else { Edits::default() };
    let digest = |mut record: Record| {
        filter.accepts(&Summary::of(&record)).then(|| Chosen {
            edited: edits.apply(&mut record),
            fingerprint: arguments.unique.then(|| qifu_files::fingerprint(&record)),
            has_comments: has_comments(&record),
            errors: errors(&record),
            missing_ply: missing_ply(writer.ply, &record),
            content: if arguments.merge {
                // Thousands of short games wait their turn, and a copy has no spare capacity.
                Content::ToMerge(Box::new(record.clone()))
            } else {
                Content::Written(writer.write(&record))
            },
        })
    };
    let destination = arguments.output.open(&arguments.paths, Layout::of(&writer))?;
    let mut run = Conversion {
        writer,
        destination,
        games: 0,
        copies: 0,
        seen: HashSet::new(),
        merger: arguments.depth.map_or_else(Merger::default, Merger::with_depth),
        tree_edits,
        unused_renames: arguments.editing.rename.iter().map(|(old, _)| Some(old.clone())).collect(),
        first_games: Vec::new(),
    };
    arguments.reading.scan(&arguments.paths, console, digest, |console, found| match found {
        Ok((game, Some(chosen)))
            if arguments.game.is_empty() || arguments.game.contains(&game.number()) =>
        {
            run.take(console, game, chosen)
        }
        Ok(_) => Ok(()),
        Err(error) => {
            console.note(error);
            Ok(())
        }
    })?;
    run.finish(console)
}

fn has_comments(record: &Record) -> bool {
    record.nodes().any(|node| !node.comment().is_empty())
}

fn errors(record: &Record) -> Vec<Problem> {
    record
        .problems()
        .iter()
        .filter(|problem| problem.severity == Severity::Error)
        .cloned()
        .collect()
}

struct Conversion {
    writer: Writer,
    destination: Destination,
    games: u64,
    copies: u64,
    seen: HashSet<u64>,
    merger: Merger,
    /// The first game of each of the merger's trees.
    first_games: Vec<Game>,
    tree_edits: Edits,
    /// The old name of each `--rename`, until a game has it.
    unused_renames: Vec<Option<String>>,
}

impl Conversion {
    fn take(&mut self, console: &mut Console, game: Game, chosen: Chosen) -> Result<(), Failure> {
        if self.destination.passes_over(&game) {
            return Ok(());
        }
        chosen.edited.renames.iter().for_each(|&used| self.unused_renames[used] = None);
        if chosen.fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
            self.copies += 1;
            if chosen.has_comments {
                console.note(format_args!(
                    "{}: warning: game {} is left out as a copy, with its comments",
                    game.path(),
                    game.number()
                ));
            }
            return Ok(());
        }
        chosen
            .errors
            .iter()
            .for_each(|error| console.note(format_args!("{}:{error}", game.path())));
        if let Some(cause) = chosen.missing_ply {
            console.warn(&game, cause);
        }
        chosen.edited.warnings.iter().for_each(|warning| console.warn(&game, warning));
        match chosen.content {
            Content::Written(written) => self.put(console, game, written),
            Content::ToMerge(record) => {
                self.first_games.extend(self.merger.add(*record).then_some(game));
                Ok(())
            }
        }
    }

    fn put(
        &mut self,
        console: &mut Console,
        game: Game,
        written: Result<Written, Unwritable>,
    ) -> Result<(), Failure> {
        let (path, number, format) = (game.path(), game.number(), self.writer.format.title());
        match written {
            Ok(written) => {
                for loss in &written.losses {
                    console.warn(&game, format_args!("{format} cannot hold {loss}"));
                }
                self.games += 1;
                self.destination.add(console, game, written.bytes)
            }
            Err(why) => {
                console.fail();
                console.note(format_args!("{path}: error: game {number} is left out: {why}"));
                Ok(())
            }
        }
    }

    fn finish(mut self, console: &mut Console) -> Result<(), Failure> {
        for (game, mut tree) in
            mem::take(&mut self.first_games).into_iter().zip(mem::take(&mut self.merger).finish())
        {
            for limit in tree.problems() {
                console.fail();
                console.note(format_args!(
                    "{}: error: in the merged tree, {}",
                    game.path(),
                    limit.cause
                ));
            }
            self.tree_edits.apply(&mut tree);
            self.put(console, game, self.writer.write(&tree))?;
        }
        if self.games == 0 {
            return Err(Failure::Message("error: there was no game to write".to_owned()));
        }
        for old in self.unused_renames.iter().flatten() {
            console.note(format_args!("warning: --rename: no header or player is named \"{old}\""));
        }
        if self.copies > 0 {
            console.note(format_args!("copies left out: {}", self.copies));
        }
        self.destination.finish(console)
    }
}
