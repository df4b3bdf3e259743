use std::path::PathBuf;

use clap::Args;
use qifu_core::Record;
use qifu_files::{Matcher, Order, Summary, Table};
use qifu_openings::Naming;

use crate::arguments::{Reading, Sorting};
use crate::console::Console;
use crate::failure::Failure;
use crate::filters::Filters;
use crate::report::{Details, Layout, Listing};

/// Print the table of games
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu list games/
  qifu list games/ --player 羽生 --from-year 1995 --sort date
  qifu list games/ --opening 中炮对屏风马
  qifu list games.pgn --result draw --csv > draws.csv
  qifu list games/ --json | jq -r .final
  qifu list game.kif --json --moves | jq '.moves[].seconds'")]
pub(crate) struct Arguments {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    sorting: Sorting,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let (filter, order) = (Matcher::new(&arguments.filters.filter()?), arguments.sorting.order());
    let digest = |record: Record| {
        let naming = Naming::of(&record);
        let summary = Some(Summary::with_naming(&record, &naming))
            .filter(|summary| filter.accepts(summary))?;
        Some((summary, Details::of(&record, naming, &arguments.layout)))
    };
    let mut listing = Listing::start(&arguments.layout, console)?;
    // Only a sorted list has to wait for the last game.
    let (mut table, mut held) = (Table::default(), Vec::new());
    arguments.reading.scan(&arguments.paths, console, digest, |console, found| {
        match found {
            Ok((_, None)) => {}
            Ok((game, Some((summary, details)))) if order == Order::default() => {
                listing.game(console, summary.row(&game), game.encoding(), &details)?;
            }
            Ok((game, Some((summary, details)))) => {
                table.extend([(game, summary)]);
                held.push(details);
            }
            Err(error) => listing.error(console, &error)?,
        }
        Ok(())
    })?;
    table.set_order(order);
    for index in 0..table.len() {
        listing.game(
            console,
            table.row(index),
            table.game(index).encoding(),
            &held[table.id(index)],
        )?;
    }
    Ok(listing.finish(console)?)
}
