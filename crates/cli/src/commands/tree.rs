use std::io::Write;

use clap::Args;
use qifu_core::{Notation, Position, Variant};
use qifu_files::Cancel;
use qifu_view::Language;

use crate::arguments::{Filters, Reading, notation_for, one_of};
use crate::console::Console;
use crate::failure::Failure;
use crate::report::Branches;
use crate::search::{Sought, StoreFile};

const VARIANTS: &[Variant] = &Variant::BOTH;

/// Show the moves played in a position, and how they fared
///
/// Without a position, shows the first moves of each game that the store has. Copies count once.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu tree
  qifu tree --from game.pgn --ply 6 --notation wxf
  qifu tree --player 'hu ronghua' --from-year 1980
  qifu tree --variant shogi --json")]
pub(crate) struct Arguments {
    /// Start from this game's first position
    #[arg(long, value_name = "GAME", ignore_case = true, conflicts_with_all = ["position", "from"], value_parser = one_of(VARIANTS, Variant::name))]
    variant: Option<Variant>,
    /// Write the moves in this notation [default: chinese or japanese]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// Print a JSON object for each position, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    store: StoreFile,
    #[command(flatten)]
    sought: Sought,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let variant = arguments.variant.or(arguments.notation.map(Notation::variant));
    let chosen = arguments.sought.position(&arguments.reading, console)?;
    let positions = match chosen.or(variant.map(Position::start)) {
        Some(position) => {
            notation_for(arguments.notation, position.variant())?;
            vec![position]
        }
        None => VARIANTS.iter().copied().map(Position::start).collect(),
    };
    let (store, filter) = (arguments.store.open()?, arguments.filters.filter());
    let mut has_shown = false;
    for position in &positions {
        let tree = store.tree(position, &filter, &Cancel::default())?;
        // What a program reads does not depend on the locale.
        let language = if arguments.json { Language::English } else { console.language() };
        let branches = Branches::new(position, &tree, arguments.notation, language);
        // A program that asks about one position always gets its line.
        if arguments.json && (tree.games > 0 || positions.len() == 1) {
            branches.json(console)?;
        } else if tree.games > 0 {
            if has_shown {
                writeln!(console)?;
            }
            branches.table(console)?;
            has_shown = true;
        }
    }
    if !has_shown && !arguments.json {
        console.note("no games");
    }
    Ok(())
}
