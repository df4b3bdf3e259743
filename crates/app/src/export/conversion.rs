//! Writing many games as records: filtered, edited, sorted, merged, or without their copies.

use std::collections::HashSet;
use std::convert::identity;
use std::mem;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use qifu_core::{Format, Loss, Merger, Problem, Record, Severity, Unwritable, Writer, Written};
use qifu_files::{Filter, Game, Matcher, Options, Order, ReadError, Summary};

use super::copies::{Copies, Joined};
use super::edits::{Edited, Edits};
use super::picks::Picks;
use super::sorting::Sorter;

/// Which games to write, and how.
#[derive(Clone, Debug)]
pub struct Conversion {
    /// The format, notation and encoding.
    pub writer: Writer,
    /// Which games are wanted.
    pub filter: Filter,
    /// The games' numbers in their files, unless all are wanted.
    pub numbers: Vec<u32>,
    /// The only games that are wanted, in an order of their own, if the user has picked some.
    pub picks: Option<Picks>,
    /// Their order, where a file holds many.
    pub order: Order,
    /// Whether copies of an earlier game are left out.
    pub unique: bool,
    /// Whether each set of copies, those that are cut short too, becomes one game with all their notes.
    pub best: bool,
    /// Whether games with one start become one tree.
    pub merge: bool,
    /// How many plies of each game go into that tree.
    pub depth: Option<u32>,
    /// Whether nothing is written until all is read, so that the output may lie among the input.
    pub reads_all_first: bool,
    /// The changes to each game.
    pub edits: Edits,
}

/// Where converted games go, and who hears what happens to them.
pub trait Output {
    /// Why the output cannot go on.
    type Error: From<std::io::Error>;

    /// Whether a game is to be passed over, as one in the output's own folder is.
    fn passes_over(&mut self, _game: &Game) -> bool {
        false
    }

    /// Takes a game's bytes.
    ///
    /// # Errors
    ///
    /// If nothing more can be written.
    fn add(&mut self, game: Game, bytes: Vec<u8>) -> Result<(), Self::Error>;

    /// Hears something about a game.
    ///
    /// # Errors
    ///
    /// To stop the conversion.
    fn hear(&mut self, game: &Game, notice: Notice) -> Result<(), Self::Error>;

    /// Hears of a file that cannot be read.
    fn hear_unreadable(&mut self, error: ReadError);
}

/// What there is to say about a game on its way out.
#[derive(Debug)]
pub enum Notice<'a> {
    /// It has been read, whether or not it is wanted.
    Read,
    /// It is left out as a copy, though it has comments.
    CommentedCopy,
    /// Its file has an error.
    Problem(&'a Problem),
    /// An edit or an option did not quite fit it.
    Warning(&'a str),
    /// The format cannot hold this part of it.
    Loss(&'a Loss),
    /// It is left out, since the format cannot hold it at all.
    Unwritable(&'a Unwritable),
    /// The tree that it starts has reached a limit.
    TreeLimit(&'a Problem),
}

/// What a conversion did.
#[derive(Clone, Debug, Default)]
pub struct Converted {
    /// The games or trees that were written.
    pub games: u64,
    /// The copies that were left out.
    pub copies: u64,
    /// The old names of the renames that no game had.
    pub unused_renames: Vec<String>,
    /// The file and number of each picked game that was no longer there.
    pub missing: Vec<(String, u32)>,
}

impl Conversion {
    /// Every game as it is, in the order of the input.
    pub fn new(writer: Writer) -> Conversion {
        Conversion {
            writer,
            filter: Filter::default(),
            numbers: Vec::new(),
            picks: None,
            order: Order::default(),
            unique: false,
            best: false,
            merge: false,
            depth: None,
            reads_all_first: false,
            edits: Edits::default(),
        }
    }

    /// Converts the games under some paths.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn run<O: Output>(
        mut self,
        paths: &[PathBuf],
        options: &Options,
        output: &mut O,
    ) -> Result<Converted, O::Error> {
        let tree_edits = if self.merge { self.edits.split_off_tree() } else { Edits::default() };
        let is_sortable = self.writer.format.holds_many() && !self.merge;
        let order = if is_sortable { self.order } else { Order::default() };
        let is_spooled = self.reads_all_first || order != Order::default() || self.picks.is_some();
        let mut run = Run {
            output,
            picks: self.picks.take(),
            is_sortable,
            sorter: is_spooled.then(|| Sorter::new(order)).transpose()?,
            seen: HashSet::new(),
            merger: self.depth.map_or_else(Merger::default, Merger::with_depth),
            first_games: Vec::new(),
            unused_renames: self.edits.renamed().map(|old| Some(old.to_owned())).collect(),
            converted: Converted::default(),
        };
        let matcher = Matcher::new(&self.filter);
        let take = |run: &mut Run<O>, game: Game, prepared: Option<Prepared>| {
            let is_wanted = self.numbers.is_empty() || self.numbers.contains(&game.number());
            run.take(game, prepared.filter(|_| is_wanted))
        };
        if self.best {
            // Joining may change what a picked game is known by, so those are struck off before it.
            let (mut picks, mut copies) = (run.picks.take(), Copies::find(paths, options));
            let take_joined = |run: &mut Run<O>, game: Game, joined: Joined| {
                let prepared = self.prepare(joined.record, &matcher).map(|mut prepared| {
                    prepared.edited.warnings.extend(joined.disagreements);
                    run.converted.copies += joined.copies as u64;
                    prepared
                });
                take(run, game, prepared)
            };
            run.scan(paths, options, identity, |run, game, record| {
                let is_picked =
                    |picks: &mut Picks| picks.take(&Summary::of(&record).row(&game)).is_some();
                match picks
                    .as_mut()
                    .is_none_or(is_picked)
                    .then(|| copies.take(&game, record))
                    .flatten()
                {
                    Some(joined) => take_joined(run, game, joined),
                    None => run.take(game, None),
                }
            })?;
            copies.rest().try_for_each(|(game, joined)| take_joined(&mut run, game, joined))?;
            run.picks = picks;
        } else {
            run.scan(paths, options, |record| self.prepare(record, &matcher), take)?;
        }
        run.finish(self.writer, &tree_edits, options)
    }

    /// What the reading threads make of a game, if it passes the filter.
    fn prepare(&self, mut record: Record, matcher: &Matcher) -> Option<Prepared> {
        let summary = Some(Summary::of(&record)).filter(|summary| matcher.accepts(summary))?;
        let mut edited = self.edits.apply(&mut record);
        edited.warnings.splice(..0, missing_ply(self.writer.ply, &record));
        let mut writer = self.writer;
        if writer.format == Format::Cbl && record.variant() == writer.format.variant() {
            // The output makes the library, and an index round each game would only fill memory.
            writer.format = Format::Cbr;
        }
        let errors = record.problems().iter().filter(|problem| problem.severity == Severity::Error);
        Some(Prepared {
            summary,
            edited,
            fingerprint: self.unique.then(|| qifu_files::fingerprint(&record)),
            has_comments: self.unique && record.nodes().any(|node| !node.comment().is_empty()),
            errors: errors.cloned().collect(),
            content: match self.merge {
                // Thousands of short games wait their turn, and a copy has no spare capacity.
                true => Content::ToMerge(Box::new(record.clone())),
                false => Content::Written(writer.write(&record)),
            },
        })
    }
}

/// Says so, if a game's main line ends before a ply that was asked for.
pub fn missing_ply(ply: Option<usize>, record: &Record) -> Option<String> {
    let (ply, last) = (ply?, record.plies());
    (ply > last).then(|| format!("there is no ply {ply}; the last is {last}"))
}

struct Prepared {
    summary: Summary,
    fingerprint: Option<u64>,
    has_comments: bool,
    errors: Vec<Problem>,
    edited: Edited,
    content: Content,
}

enum Content {
    Written(Result<Written, Unwritable>),
    ToMerge(Box<Record>),
}

struct Run<'o, O> {
    output: &'o mut O,
    picks: Option<Picks>,
    is_sortable: bool,
    sorter: Option<Sorter>,
    seen: HashSet<u64>,
    merger: Merger,
    /// The first game of each of the merger's trees.
    first_games: Vec<Game>,
    /// The old name of each rename, until a game has it.
    unused_renames: Vec<Option<String>>,
    converted: Converted,
}

impl<O: Output> Run<'_, O> {
    fn scan<T: Send>(
        &mut self,
        paths: &[PathBuf],
        options: &Options,
        digest: impl Fn(Record) -> T + Sync,
        mut take: impl FnMut(&mut Self, Game, T) -> Result<(), O::Error>,
    ) -> Result<(), O::Error> {
        let mut outcome = Ok(());
        qifu_files::scan(paths, options, digest, |found| {
            match found {
                Ok((game, digested)) => outcome = take(self, game, digested),
                Err(error) => self.output.hear_unreadable(error),
            }
            if outcome.is_ok() { Continue(()) } else { Break(()) }
        });
        outcome
    }

    fn take(&mut self, game: Game, prepared: Option<Prepared>) -> Result<(), O::Error> {
        self.output.hear(&game, Notice::Read)?;
        let Some(prepared) = prepared.filter(|_| !self.output.passes_over(&game)) else {
            return Ok(());
        };
        let rank = match self.picks.as_mut().map(|picks| picks.take(&prepared.summary.row(&game))) {
            Some(None) => return Ok(()),
            rank => rank.flatten().filter(|_| self.is_sortable).unwrap_or(0),
        };
        prepared.edited.renames.iter().for_each(|&used| self.unused_renames[used] = None);
        if prepared.fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
            self.converted.copies += 1;
            return if prepared.has_comments {
                self.output.hear(&game, Notice::CommentedCopy)
            } else {
                Ok(())
            };
        }
        let warnings = prepared.edited.warnings.iter().map(|warning| Notice::Warning(warning));
        for notice in prepared.errors.iter().map(Notice::Problem).chain(warnings) {
            self.output.hear(&game, notice)?;
        }
        match prepared.content {
            Content::Written(written) => self.put(game, prepared.summary, rank, written)?,
            Content::ToMerge(record) => {
                self.first_games.extend(self.merger.add(*record).then_some(game))
            }
        }
        Ok(())
    }

    fn put(
        &mut self,
        game: Game,
        summary: Summary,
        rank: u32,
        written: Result<Written, Unwritable>,
    ) -> Result<(), O::Error> {
        let written = match written {
            Ok(written) => written,
            Err(why) => return self.output.hear(&game, Notice::Unwritable(&why)),
        };
        written.losses.iter().try_for_each(|loss| self.output.hear(&game, Notice::Loss(loss)))?;
        self.converted.games += 1;
        match &mut self.sorter {
            Some(sorter) => Ok(sorter.add(game, summary, rank, &written.bytes)?),
            None => self.output.add(game, written.bytes),
        }
    }

    fn finish(
        mut self,
        writer: Writer,
        tree_edits: &Edits,
        options: &Options,
    ) -> Result<Converted, O::Error> {
        let trees = mem::take(&mut self.merger).finish();
        for (game, mut tree) in mem::take(&mut self.first_games).into_iter().zip(trees) {
            tree.problems()
                .iter()
                .try_for_each(|limit| self.output.hear(&game, Notice::TreeLimit(limit)))?;
            tree_edits.apply(&mut tree);
            self.put(game, Summary::of(&tree), 0, writer.write(&tree))?;
        }
        let sorted = self.sorter.take().into_iter().flat_map(Sorter::sorted);
        for game in sorted.take_while(|_| !options.cancel.is_cancelled()) {
            let (game, bytes) = game?;
            self.output.add(game, bytes)?;
        }
        let unused_renames = self.unused_renames.into_iter().flatten().collect();
        let missing = self.picks.as_ref().map(Picks::rest).unwrap_or_default();
        Ok(Converted { unused_renames, missing, ..self.converted })
    }
}
