use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use clap::Args;
use qifu_app::{App, SystemHost, missing_ply, opening_at};
use qifu_core::{Record, Side, Variant};
use qifu_view::art::PieceSet;
use qifu_view::{Cursor, MoveList, Role, Spacing, Span, board, heading, usual_notation, width};

use crate::arguments::{Reading, Viewpoint, notation_for, one_of};
use crate::console::Console;
use crate::failure::Failure;
use crate::report::shapes;

/// Print a board and the moves as text
///
/// The board shows the end of the main line, unless --ply is given.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu show game.kif
  qifu show games.pgn --game 3 --ply 20 --flip
  qifu show game.csa --notation western")]
pub(crate) struct Arguments {
    /// A file, a folder, an archive, or - for standard input
    path: PathBuf,
    #[command(flatten)]
    viewpoint: Viewpoint,
    /// What the pieces show
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of(PieceSet::ALL, PieceSet::name))]
    pieces: Option<PieceSet>,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(
    Arguments { path, viewpoint, pieces, reading }: &Arguments,
    console: &mut Console,
) -> Result<(), Failure> {
    let (game, record) = reading.nth_game(path, viewpoint.game.map_or(1, u32::from), console)?;
    notation_for(viewpoint.notation, record.variant())?;
    let pieces = pieces.unwrap_or_else(|| App::new(Arc::new(SystemHost)).settings().0.pieces);
    print(&record, viewpoint, pieces, console)?;
    if let Some(cause) = missing_ply(viewpoint.ply, &record) {
        console.warn(&game, cause);
    }
    for problem in record.problems() {
        console.note(format_args!("{}:{problem}", game.path()));
    }
    Ok(())
}

fn print(
    record: &Record,
    viewpoint: &Viewpoint,
    pieces: PieceSet,
    console: &mut Console,
) -> io::Result<()> {
    let language = console.language();
    let node = record.at_ply(viewpoint.ply.unwrap_or(usize::MAX));
    let cursor = Cursor::new(node);
    let columns = console.columns().unwrap_or(80).min(100);
    let notation = viewpoint.notation.or_else(|| usual_notation(record, language));
    let moves = MoveList::new(record, notation, columns, language);

    let is_flipped = viewpoint.flip != record.is_flipped();
    let mut board = board(&node.position(), node.played(), is_flipped, Spacing::Normal, pieces);
    if record.variant() == Variant::Xiangqi && !node.shapes().is_empty() {
        shapes::add_coordinates(&mut board, is_flipped);
    }
    board.push(cursor.status(record, language));
    board.extend(shapes::list(node.shapes(), record.variant(), language));
    let opening = opening_at(record, node, language).filter(|name| !name.is_empty());
    let mut heading = heading(record, language);
    heading.extend(opening.map(|name| vec![Span::new(name, Role::Detail)]));
    let paragraphs = [heading, board, moves.lines(0, cursor.id()).collect()];
    for (number, paragraph) in paragraphs.iter().filter(|lines| !lines.is_empty()).enumerate() {
        if number > 0 {
            writeln!(console)?;
        }
        for line in paragraph {
            line.iter()
                .try_for_each(|span| console.paint(style(span, record.variant()), &span.text))?;
            writeln!(console)?;
        }
    }
    Ok(())
}

fn style(span: &Span, variant: Variant) -> Style {
    let red = AnsiColor::Red.on_default();
    let style = match span.role {
        Role::Piece(Side::First) | Role::Player(Side::First) if variant == Variant::Xiangqi => {
            red.bold()
        }
        Role::Promoted(_) | Role::Unplayed => red.bold(),
        Role::Piece(_) | Role::Player(_) | Role::Result => Style::new().bold(),
        Role::Grid | Role::Label | Role::Detail => Style::new().dimmed(),
        Role::Annotation => AnsiColor::Yellow.on_default(),
        Role::Variation => AnsiColor::Cyan.on_default(),
        // Chinese and Japanese have no italics.
        Role::Comment if width(&span.text) == span.text.chars().count() => Style::new().italic(),
        _ => Style::new(),
    };
    if span.is_marked { style.invert() } else { style }
}
