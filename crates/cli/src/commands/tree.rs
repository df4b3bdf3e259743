use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use qifu_core::{Notation, Position, Variant};
use qifu_files::Book;
use qifu_store::{Query, Tree};
use qifu_view::Language;

use crate::arguments::{Reading, notation_for, one_of};
use crate::console::Console;
use crate::failure::Failure;
use crate::filters::Filters;
use crate::report::Branches;
use crate::search::{Folder, Sought, StoreFile};

const VARIANTS: &[Variant] = &Variant::BOTH;

/// Show the moves played in a position, and how they fared
///
/// Without a position, shows the first moves of each game that the store has. Copies count once.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu tree
  qifu tree --from game.pgn --ply 6 --notation wxf
  qifu tree --player 'hu ronghua' --as second --mirror
  qifu tree --book user_book1.db
  qifu tree --variant shogi --json")]
pub(crate) struct Arguments {
    /// Start from this game's first position
    #[arg(long, value_name = "GAME", ignore_case = true, conflicts_with_all = ["position", "from"], value_parser = one_of(VARIANTS, Variant::name))]
    variant: Option<Variant>,
    /// Write the moves in this notation [default: chinese or japanese]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// Show a shogi engine's opening book (YaneuraOu's .db) beside the games
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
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
    folder: Folder,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let variant = arguments.variant.or(arguments.notation.map(Notation::variant));
    let mut book =
        arguments.book.as_deref().map(Book::open).transpose().map_err(qifu_app::Error::from)?;
    let variant = variant.or(book.as_ref().map(|_| Variant::Shogi));
    let chosen = arguments.sought.position(&arguments.reading, console)?;
    let positions = match chosen.or(variant.map(Position::start)) {
        Some(position) => {
            notation_for(arguments.notation, position.variant())?;
            vec![position]
        }
        None => VARIANTS.iter().copied().map(Position::start).collect(),
    };
    if book.is_some() && positions[0].variant() != Variant::Shogi {
        return Err(Failure::Usage("--book needs a shogi position".to_owned()));
    }
    // A book is worth showing without any games.
    let has_store = book.is_none() || arguments.store.path()?.exists();
    let (store, mut query) =
        (has_store.then(|| arguments.store.open(console)).transpose()?, Query::default());
    (query.mirror, query.variations) = (arguments.sought.mirror, arguments.sought.variations);
    if let Some(store) = &store {
        query.filter = arguments.filters.filter_in(store, console)?;
        query.folder = arguments.folder.path(store)?;
        arguments.sought.warn_of_old_files(store, console)?;
    }
    let mut has_shown = false;
    for position in &positions {
        query.position = Some(position.clone());
        let tree = store.as_ref().map_or(Ok(Tree::default()), |store| store.tree_of(&query))?;
        let in_book = book
            .as_mut()
            .map(|book| book.moves(position))
            .transpose()
            .map_err(qifu_app::Error::from)?;
        // The moves that a program reads do not depend on the locale.
        let language = if arguments.json { Language::English } else { console.language() };
        let branches = Branches::new(position, &tree, arguments.notation, in_book, language);
        // A program that asks about one position always gets its line.
        if arguments.json && (!branches.is_empty() || positions.len() == 1) {
            branches.json(console)?;
        } else if !branches.is_empty() {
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
