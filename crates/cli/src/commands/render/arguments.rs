//! What to make, and the options that apply to it.

use std::num::NonZeroU32;
use std::path::{PathBuf, is_separator};
use std::time::Duration;

use clap::Args;
use qifu_core::{Notation, Record, Variant};
use qifu_render::{Additions, Exporter, Medium, Sheet};
use qifu_view::art::{PieceSet, Theme};
use qifu_view::{Language, Style};

use super::values::{self, Drawn, Making, Mode};
use crate::arguments::{Reading, one_of};
use crate::destination::Output;
use crate::failure::Failure;
use crate::filters::Filters;

/// Draw a diagram, an animation, a web page or a sheet to print
///
/// svg and png show one position; gif plays the main line; html is a page with a board to step
/// through, which works offline; json is a ready-made view for <qifu-board>; embed is a folder
/// to upload to your own site. A picture shows one game, and a page, a sheet or a view holds many.
/// Given a folder as OUT, every game gets a picture, or every file a page.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu render game.kif --ply 40 -o diagram.png
  qifu render game.pgn --delay 0.6 --width 480 -o game.gif
  qifu render '4k4/9/9/9/9/9/9/9/4A4/3K1R3 w' --theme print -o problem.svg
  qifu render games.pgn --player 胡荣华 -o hu.html
  qifu render problems/ --ply 0 --to svg -o diagrams/
  qifu render game.kif --ply 2 --arrow 8822 --caption 第1図 -o first.png
  qifu render problems/ --sheet problems -o worksheet.html
  qifu render game.kif --to embed -o site/")]
pub(crate) struct Arguments {
    /// Files, folders, archives, a FEN or SFEN in quotes, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// What to make [default: by OUT's file extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Making::ALL, Making::name))]
    to: Option<Making>,
    /// A sheet to print, as html: problems with their answers on a last page, or a game's moves
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(Sheet::ALL, Sheet::name))]
    sheet: Option<Sheet>,
    #[command(flatten)]
    pub(super) output: Output,
    /// Only the Nth game of each file, from 1
    #[arg(long, value_name = "N")]
    pub(super) game: Option<NonZeroU32>,
    /// The position after N moves [default: the end for svg and png, the start for the others]
    #[arg(long, value_name = "N")]
    pub(super) ply: Option<usize>,
    /// Turn the board round
    #[arg(long)]
    flip: bool,
    /// The colours [default: wood; a sheet is print, and a page follows its reader's dark mode]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// What the pieces show [default: characters]
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of(PieceSet::ALL, PieceSet::name))]
    pieces: Option<PieceSet>,
    /// For svg, png and gif: the width in pixels [default: 70 to a square]
    #[arg(long, value_name = "PIXELS", value_parser = values::width)]
    width: Option<u16>,
    /// For svg, png and gif: a text under the board; png and gif need an installed font for it
    #[arg(long, value_name = "TEXT", value_parser = values::caption)]
    caption: Option<String>,
    /// For svg, png and gif: arrows, such as h2e2 or 7776, after G, R, B or Y for a colour
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', value_parser = values::arrow)]
    arrow: Vec<Drawn>,
    /// For svg, png and gif: squares to mark, such as e2 or 76, after G, R, B or Y for a colour
    #[arg(long, value_name = "SQUARE", value_delimiter = ',', value_parser = values::mark)]
    mark: Vec<Drawn>,
    /// For gif: the time between moves [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::delay)]
    delay: Option<Duration>,
    /// For html and embed: the notation [default: as the game's players write]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// For html and embed: the title [default: the game's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// For html, embed and json: whether the reader steps through the games or solves them
    #[arg(long, value_name = "MODE", ignore_case = true, conflicts_with = "sheet")]
    mode: Option<Mode>,
    /// The language of a sheet or a page [default: yours for a sheet, each reader's for a page]
    #[arg(long, value_name = "TAG", ignore_case = true, value_parser = crate::language::parser())]
    language: Option<Language>,
    #[command(flatten)]
    pub(super) filters: Filters,
    #[command(flatten)]
    pub(super) reading: Reading,
}

pub(super) fn usage<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Usage(message.into()))
}

impl Arguments {
    /// Whether OUT can take many files.
    pub(super) fn is_bulk(&self) -> bool {
        self.output.path().is_some_and(|path| {
            path.is_dir()
                || path.to_string_lossy().ends_with(is_separator)
                || (path.extension().is_none() && !path.exists())
        })
    }

    pub(super) fn making(&self) -> Result<Making, Failure> {
        if self.to == Some(Making::Embed) {
            return match self.is_bulk() {
                true => Ok(Making::Embed),
                false => usage("embed writes several files; give a folder with -o FOLDER/"),
            };
        }
        let promised = self.output.ending().filter(|_| !self.is_bulk()).and_then(Medium::of_ending);
        match (self.to, promised.map(Making::File)) {
            (Some(to), Some(promised)) if to != promised => {
                usage(format!("--to says {}, and OUT's ending {}", to.name(), promised.name()))
            }
            (Some(to), None) if !self.is_bulk() && self.output.ending().is_some() => {
                usage(format!("OUT should end in .{}", to.name()))
            }
            (Some(making), _) | (_, Some(making)) => Ok(making),
            (None, None) if self.sheet.is_none() => usage(
                "say what to make, with --to or the ending of -o OUT: svg, png, gif, html or json",
            ),
            (None, None) if self.is_bulk() || self.output.ending().is_none() => {
                Ok(Making::File(Medium::Html))
            }
            (None, None) => usage(format!("OUT should end in .{}", Medium::Html.ending())),
        }
    }

    /// `reader` is the language of whoever runs the command, and so of a sheet.
    pub(super) fn exporter(&self, making: Making, reader: Language) -> Result<Exporter, Failure> {
        let medium = if let Making::File(medium) = making { medium } else { Medium::Html };
        let is_picture = !medium.holds_many();
        let misplaced = [
            ("--sheet", self.sheet.is_some() && making != Making::File(Medium::Html)),
            ("--width", self.width.is_some() && !is_picture),
            ("--caption", self.caption.is_some() && !is_picture),
            ("--arrow", !self.arrow.is_empty() && !is_picture),
            ("--mark", !self.mark.is_empty() && !is_picture),
            ("--mode", self.mode.is_some() && is_picture),
            ("--delay", self.delay.is_some() && medium != Medium::Gif),
            ("--notation", self.notation.is_some() && medium != Medium::Html),
            ("--title", self.title.is_some() && medium != Medium::Html),
            ("--theme", self.theme.is_some() && medium == Medium::Json),
            ("--pieces", self.pieces.is_some() && medium == Medium::Json),
        ];
        if let Some((option, _)) = misplaced.iter().find(|(_, is_misplaced)| *is_misplaced) {
            return usage(format!("{option} does not apply to {}", making.name()));
        } else if self.ply.is_some() && self.sheet == Some(Sheet::Moves) {
            return usage("--ply does not apply to --sheet moves");
        }
        let mut exporter = Exporter::new(medium);
        exporter.language = self.language.or(self.sheet.map(|_| reader));
        let pieces = self.pieces.unwrap_or(match (self.sheet, exporter.language) {
            (Some(_), Some(Language::Simplified)) => PieceSet::Simplified,
            _ => PieceSet::Characters,
        });
        exporter.style = Style::new(pieces, self.flip).in_theme(self.theme.unwrap_or_default());
        (exporter.style.width, exporter.theme) = (self.width, self.theme);
        (exporter.ply, exporter.delay, exporter.notation) = (self.ply, self.delay, self.notation);
        (exporter.sheet, exporter.solve) = (self.sheet, self.mode == Some(Mode::Solve));
        Ok(exporter)
    }

    pub(super) fn additions(&self) -> Additions {
        let mut additions = Additions::default();
        additions.title = self.title.clone().unwrap_or_default();
        additions.caption = self.caption.clone().unwrap_or_default();
        additions.shapes = self.mark.iter().chain(&self.arrow).map(|drawn| drawn.shape).collect();
        additions
    }

    /// Refuses arrows and marks that name the other game's squares.
    pub(super) fn check_squares(&self, record: &Record) -> Result<(), Failure> {
        match record.variant() {
            variant if self.mark.iter().chain(&self.arrow).all(|it| it.variant == variant) => {
                Ok(())
            }
            Variant::Xiangqi => {
                usage("this is xiangqi, so --arrow and --mark take squares from a0 to i9")
            }
            Variant::Shogi => {
                usage("this is shogi, so --arrow and --mark take squares from 11 to 99")
            }
        }
    }
}
