use std::collections::HashSet;
use std::mem;
use std::path::PathBuf;

use clap::Args;
use qifu_core::{
    Encoding, Format, Merger, Notation, Problem, Record, Severity, Unwritable, Variant, Writer,
    Written,
};
use qifu_files::{Game, Layout, Summary};

use crate::arguments::{Filters, Reading, encoding, one_of};
use crate::console::Console;
use crate::destination::{Destination, Output};
use crate::failure::Failure;

/// Write games in another format
///
/// One file becomes one file; a folder or an archive becomes a folder with the same names; and many
/// games become one file, where the format holds many. Whatever the format or the encoding cannot
/// hold is reported on standard error.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu convert book.xqf -o book.pgn
  qifu convert game.csa --to kif
  qifu convert games.zip --to pgn --notation traditional --output-encoding Big5 -o games/
  qifu convert games/ --player 胡荣华 --unique -o hu.pgn
  qifu convert joseki/ --merge -o tree.kifu")]
pub(crate) struct Arguments {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The format to write [default: told from OUT's ending]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::WRITABLE, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    output: Output,
    /// PGN's notation: chinese (the default), traditional, wxf, iccs, uci or algebraic
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// The encoding to write [default: the format's usual one; UTF-8 on standard output]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    output_encoding: Option<Encoding>,
    /// For fen, sfen and bod: the position after N moves [default: the end of the main line]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Only the Nth game of each file; several numbers may be given, with commas
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    game: Vec<u32>,
    /// Leave out a game whose start, moves and variations an earlier one has
    #[arg(long)]
    unique: bool,
    /// Fold the games that have one start into one tree of variations
    #[arg(long)]
    merge: bool,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

impl Arguments {
    fn writer(&self) -> Result<Writer, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.to_owned()));
        let ending = self.output.ending().unwrap_or_default();
        let Some(format) = self.to.or(Format::from_ending(ending)) else {
            return usage("say which format to write, with --to FORMAT or the ending of -o OUT");
        };
        if !Format::WRITABLE.contains(&format) {
            return usage(&Unwritable::ReadOnly(format).to_string());
        }
        if self
            .notation
            .is_some_and(|notation| format != Format::Pgn || notation.variant() != Variant::Xiangqi)
        {
            return usage(
                "--notation is for pgn, and takes chinese, traditional, wxf, iccs, uci or algebraic",
            );
        }
        if self.ply.is_some() && !format.is_position() {
            return usage("--ply is for fen, sfen and bod, which hold one position");
        }
        let is_text_stream = self.output.path().is_none() && format != Format::Xqf;
        let encoding = self.output_encoding.unwrap_or(if is_text_stream {
            Encoding::Utf8
        } else {
            format.usual_encoding(ending)
        });
        if format == Format::Xqf && !encoding.is_ascii_compatible() {
            return usage("XQF cannot hold UTF-16; its usual encoding is GBK");
        }
        let notation =
            self.notation.or((encoding == Encoding::Big5).then_some(Notation::Traditional));
        if let Some(signs) = unspellable(format, notation, encoding) {
            return usage(&format!(
                "{} lacks {signs}, which these moves are written with",
                encoding.name()
            ));
        }
        if Format::from_ending(ending).is_some_and(|promised| {
            promised != format && !(promised.is_position() || format.is_position())
        }) {
            return usage(&format!(".{ending} is not an ending of {}", format.title()));
        }
        let mut writer = Writer::new(format);
        (writer.notation, writer.ply) = (notation, self.ply);
        writer.encoding = Some((encoding, qifu_files::encode));
        Ok(writer)
    }
}

/// The signs of a format's own moves that an encoding lacks, if there are any.
fn unspellable(format: Format, notation: Option<Notation>, encoding: Encoding) -> Option<String> {
    let signs = match (format, notation) {
        (Format::Pgn, None | Some(Notation::Chinese)) => "车马进平８",
        (Format::Pgn, Some(Notation::Traditional)) => "車馬進平８",
        (Format::Kif | Format::Ki2 | Format::Bod, _) => "歩と・▲７",
        _ => "",
    };
    let mut lacking = String::new();
    qifu_files::encode(signs, encoding, &mut lacking);
    Some(lacking).filter(|lacking| !lacking.is_empty())
}

/// What the reading threads make of a game that passes the filters.
struct Chosen {
    fingerprint: Option<u64>,
    has_comments: bool,
    errors: Vec<Problem>,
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
    let digest = |record: Record| {
        filter.accepts(&Summary::of(&record)).then(|| Chosen {
            fingerprint: arguments.unique.then(|| qifu_files::fingerprint(&record)),
            has_comments: has_comments(&record),
            errors: errors(&record),
            content: if arguments.merge {
                Content::ToMerge(Box::new(record))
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
        merger: Merger::default(),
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
}

impl Conversion {
    fn take(&mut self, console: &mut Console, game: Game, chosen: Chosen) -> Result<(), Failure> {
        if self.destination.passes_over(&game) {
            return Ok(());
        }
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
                    console.note(format_args!(
                        "{path}: warning: game {number}: {format} cannot hold {loss}"
                    ));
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
        for (game, tree) in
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
            self.put(console, game, self.writer.write(&tree))?;
        }
        if self.games == 0 {
            return Err(Failure::Message("error: there was no game to write".to_owned()));
        }
        if self.copies > 0 {
            console.note(format_args!("copies left out: {}", self.copies));
        }
        self.destination.finish(console)
    }
}
