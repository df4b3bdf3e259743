mod inputs;
mod queue;

use std::num::NonZeroU32;
use std::path::{PathBuf, is_separator};
use std::time::Duration;

use clap::Args;
use inputs::Inputs;
use qifu_app::missing_ply;
use qifu_core::{Notation, Record};
use qifu_files::{Game, Layout, Summary};
use qifu_render::{Exporter, Medium};
use qifu_view::Style;
use qifu_view::art::{PieceSet, Theme};
use queue::Queue;

use crate::arguments::{Filters, Reading, one_of};
use crate::console::Console;
use crate::destination::Output;
use crate::failure::Failure;

/// Draw a diagram, an animation or a web page
///
/// svg and png show one position; gif plays the main line; html is a page with a board to step
/// through, which works offline; json is a ready-made view for <qifu-board>. A picture shows one
/// game, and a page or a view holds many. Given a folder as OUT, every game gets a picture, or
/// every file a page.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu render game.kif --ply 40 -o diagram.png
  qifu render game.pgn --delay 0.6 --width 480 -o game.gif
  qifu render '4k4/9/9/9/9/9/9/9/4A4/3K1R3 w' --theme print -o problem.svg
  qifu render games.pgn --player 胡荣华 -o hu.html
  qifu render problems/ --ply 0 --to svg -o diagrams/")]
pub(crate) struct Arguments {
    /// Files, folders, archives, a FEN or SFEN in quotes, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// What to make [default: by OUT's file extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Medium::ALL, Medium::ending))]
    to: Option<Medium>,
    #[command(flatten)]
    output: Output,
    /// Only the Nth game of each file, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroU32>,
    /// The position after N moves [default: the end for svg and png, the start for the others]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Turn the board round
    #[arg(long)]
    flip: bool,
    /// The colours [default: wood; a page follows its reader's dark mode]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// What the pieces show [default: characters]
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of(PieceSet::ALL, PieceSet::name))]
    pieces: Option<PieceSet>,
    /// For svg, png and gif: the width in pixels [default: 70 to a square]
    #[arg(long, value_name = "PIXELS", value_parser = width)]
    width: Option<u16>,
    /// For gif: the time between moves [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = delay)]
    delay: Option<Duration>,
    /// For html: the notation that the page opens with [default: as the file does]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

fn width(text: &str) -> Result<u16, String> {
    let width = text.parse().ok().filter(|width| qifu_render::WIDTHS.contains(width));
    width.ok_or_else(|| qifu_render::RenderError::Width.to_string())
}

fn delay(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.02..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a delay is in seconds, from 0.02 to 60")
}

fn usage<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Usage(message.into()))
}

impl Arguments {
    /// Whether OUT can take many files.
    fn is_bulk(&self) -> bool {
        self.output.path().is_some_and(|path| {
            path.is_dir()
                || path.to_string_lossy().ends_with(is_separator)
                || (path.extension().is_none() && !path.exists())
        })
    }

    fn medium(&self) -> Result<Medium, Failure> {
        let promised = self.output.ending().filter(|_| !self.is_bulk()).and_then(Medium::of_ending);
        match (self.to, promised) {
            (Some(to), Some(promised)) if to != promised => {
                usage(format!("--to says {}, and OUT's ending {}", to.ending(), promised.ending()))
            }
            (Some(to), None) if !self.is_bulk() && self.output.ending().is_some() => {
                usage(format!("OUT should end in .{}", to.ending()))
            }
            (Some(medium), _) | (_, Some(medium)) => Ok(medium),
            (None, None) => usage(
                "say what to make, with --to or the ending of -o OUT: svg, png, gif, html or json",
            ),
        }
    }

    fn exporter(&self) -> Result<Exporter, Failure> {
        let medium = self.medium()?;
        let misplaced = [
            ("--width", self.width.is_some() && medium.holds_many()),
            ("--delay", self.delay.is_some() && medium != Medium::Gif),
            ("--notation", self.notation.is_some() && medium != Medium::Html),
            ("--theme", self.theme.is_some() && medium == Medium::Json),
            ("--pieces", self.pieces.is_some() && medium == Medium::Json),
        ];
        if let Some((option, _)) = misplaced.iter().find(|(_, is_misplaced)| *is_misplaced) {
            return usage(format!("{option} does not apply to {}", medium.ending()));
        }
        let mut exporter = Exporter::new(medium);
        exporter.style = Style::new(self.pieces.unwrap_or_default(), self.flip)
            .in_theme(self.theme.unwrap_or_default());
        (exporter.style.width, exporter.theme) = (self.width, self.theme);
        (exporter.ply, exporter.delay, exporter.notation) = (self.ply, self.delay, self.notation);
        Ok(exporter)
    }
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let exporter = arguments.exporter()?;
    let is_binary = matches!(exporter.medium, Medium::Png | Medium::Gif);
    if is_binary && arguments.output.path().is_none() && console.columns().is_some() {
        return usage(format!("a .{} is binary; give a file with -o", exporter.medium.ending()));
    }
    let is_one_picture = !arguments.is_bulk() && !exporter.medium.holds_many();
    if is_one_picture && arguments.paths.len() > 1 {
        return usage(ONE_PICTURE);
    }
    let inputs = Inputs::new(&arguments.paths)?;
    let mut layout = Layout::default();
    layout.ending = exporter.medium.ending().to_owned();
    let destination = arguments.output.open(inputs.paths(), layout)?;
    let mut queue = Queue::new(exporter, destination, &arguments.reading.options());

    choose(arguments, &inputs, console, |console, game, record| {
        if queue.passes_over(&game) {
            return Ok(());
        }
        let is_same_file = queue.last_game().map(|last| last.path() == game.path());
        match is_same_file {
            Some(false) if is_one_picture => return usage(ONE_PICTURE),
            Some(true) if is_one_picture => {
                let advice = "there are more games; choose one with --game, or all with -o FOLDER/";
                console.note(format_args!("{}: {advice}", game.path()));
                return Err(Failure::Enough);
            }
            _ => {}
        }
        if let Some(cause) = missing_ply(arguments.ply, &record) {
            console.warn(&game, cause);
        }
        for problem in record.problems() {
            console.note(format_args!("{}:{problem}", inputs.name(&game)));
        }
        let joins =
            exporter.medium.holds_many() && (is_same_file == Some(true) || !arguments.is_bulk());
        queue.add(console, game, record, joins)
    })?;
    queue.finish(console)
}

const ONE_PICTURE: &str = "a picture shows one game; give one file, or a folder with -o FOLDER/";

/// Goes through the games that `--game` and the filters choose, until `take` has had enough.
fn choose(
    arguments: &Arguments,
    inputs: &Inputs,
    console: &mut Console,
    mut take: impl FnMut(&mut Console, Game, Record) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let filter = arguments.filters.filter();
    let digest = |record: Record| filter.accepts(&Summary::of(&record)).then_some(record);
    let is_wanted = |game: &Game| arguments.game.is_none_or(|only| only.get() == game.number());
    arguments.reading.scan(inputs.paths(), console, digest, |console, found| match found {
        Ok((game, Some(record))) if is_wanted(&game) => take(console, game, record),
        Ok(_) => Ok(()),
        Err(error) => {
            console.note(error);
            Ok(())
        }
    })
}
