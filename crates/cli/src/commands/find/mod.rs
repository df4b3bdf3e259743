mod reread;

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clap::Args;
use qifu_core::Variant;
use qifu_store::{Hit, Material, Query};

use crate::arguments::{Reading, Sorting};
use crate::console::Console;
use crate::failure::Failure;
use crate::filters::Filters;
use crate::report::{Details, Layout, Listing};
use crate::search::{Folder, Sought, StoreFile};

/// How many games the table shows, unless it is told.
const PAGE: usize = 100;

/// How many hits wait for their files to be read: few at first, so that the first lines come soon,
/// and then more and more, so that a long file is read only a few times.
const FIRST_BATCH: usize = 256;
const LARGEST_BATCH: usize = 64 << 10;

/// Search the store by name or by position
///
/// Each word must be in a player's name, or the event, place, title, opening, date, result or file name.
/// Simplified, traditional and Japanese forms match each other, and pinyin matches Chinese.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu find 许银川 吕钦
  qifu find xu yinchuan --from-year 2000 --sort date
  qifu find 渡辺 竜王戦 --unique --json
  qifu find --mine --as second --against 四間飛車 --result loss
  qifu find --material 车对士象全
  qifu find --from game.pgn --ply 12 --mirror
  qifu find --position 'lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2'

Open a hit with: qifu PATH --game N --ply N")]
pub(crate) struct Arguments {
    /// Words that must all match
    #[arg(value_name = "TEXT")]
    words: Vec<String>,
    /// Xiangqi games that come to this material, as 'R v AAEE' or 车对士象全
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["position", "from"])]
    material: Option<Material>,
    /// Show one game of each set of copies
    #[arg(long)]
    unique: bool,
    /// Stop after N games [default: 100 for the table, none for --json and --csv]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    sorting: Sorting,
    #[command(flatten)]
    store: StoreFile,
    #[command(flatten)]
    sought: Sought,
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let mut query = query(arguments, console)?;
    let store = arguments.store.open(console)?;
    query.filter = arguments.filters.filter_in(&store, console)?;
    query.folder = arguments.folder.path(&store)?;
    arguments.sought.warn_of_old_files(&store, console)?;
    let is_table = arguments.layout.is_table();
    let limit = arguments.limit.map(usize::from).or(is_table.then_some(PAGE));
    // One more than the table shows tells whether it is complete.
    query.limit = limit.map(|limit| limit.saturating_add(is_table.into()));

    let mut listing = Listing::of_hits(&arguments.layout, &store, console)?;
    let (mut tally, mut written) = (Tally::default(), Ok(()));
    let mut waiting = Vec::new();
    let mut batch = if arguments.layout.is_json() { FIRST_BATCH } else { 1 };
    store.find(&query, &mut |hit| {
        if Some(tally.shown) == limit {
            tally.has_more = true;
            return ControlFlow::Break(());
        }
        tally.count(&hit);
        waiting.push(hit);
        if waiting.len() == batch {
            written = print(&std::mem::take(&mut waiting), arguments, &mut listing, console);
            if arguments.layout.is_json() {
                batch = LARGEST_BATCH.min(batch * 8);
            }
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    print(&waiting, arguments, &mut listing, console)?;
    listing.finish(console)?;
    if is_table {
        tally.advise(tally.has_more.then(|| store.count(&query)).transpose()?, console);
    }
    Ok(())
}

fn print(
    hits: &[Hit],
    arguments: &Arguments,
    listing: &mut Listing,
    console: &mut Console,
) -> io::Result<()> {
    let Arguments { layout, reading, .. } = arguments;
    let contents =
        layout.is_json().then(|| reread::contents(hits, &reading.options(), layout.moves));
    let mut contents = contents.into_iter().flatten();
    hits.iter().try_for_each(|hit| {
        listing.game(console, hit.row(), hit.encoding, &Details::of_hit(hit, contents.next()))
    })
}

fn query(arguments: &Arguments, console: &mut Console) -> Result<Query, Failure> {
    let mut query = Query::default();
    query.position = arguments.sought.position(&arguments.reading, console)?;
    let variant = query.position.as_ref().map(|position| position.variant());
    if arguments.sought.mirror && variant != Some(Variant::Xiangqi) {
        let cause = "--mirror needs a xiangqi position, from --position or --from";
        return Err(Failure::Usage(cause.to_owned()));
    }
    query.text = arguments.words.join(" ");
    query.mirror = arguments.sought.mirror;
    (query.variations, query.material) = (arguments.sought.variations, arguments.material);
    query.unique = arguments.unique;
    query.order = arguments.sorting.order();
    Ok(query)
}

/// What the notes under the table need to know.
#[derive(Default)]
struct Tally {
    shown: usize,
    has_more: bool,
    has_stale: bool,
    /// The arguments that open the first hit whose file is as it was.
    opener: Option<String>,
}

impl Tally {
    fn count(&mut self, hit: &Hit) {
        self.shown += 1;
        self.has_stale |= hit.is_stale;
        if self.opener.is_none() && !hit.is_stale {
            let (row, ply) = (
                hit.row(),
                hit.ply.filter(|_| hit.variation.is_none()).map(|ply| format!(" --ply {ply}")),
            );
            let (path, ply) = (quoted(row.path), ply.unwrap_or_default());
            self.opener = Some(format!("{path} --game {}{ply}", row.number));
        }
    }

    fn advise(&self, total: Option<u64>, console: &mut Console) {
        if let Some(total) = total {
            console.note(format_args!("these are {} of {total}; --limit N shows more", self.shown));
        }
        if self.has_stale {
            console
                .note("some files have changed, so their games may have moved; run `qifu index`");
        }
        if let Some(opener) = &self.opener {
            console.note(format_args!("to open one: qifu {opener}"));
        }
    }
}

/// A path as one word for the shell, whatever is in it.
fn quoted(path: &str) -> String {
    if path.chars().all(|character| character.is_alphanumeric() || "/._-".contains(character)) {
        path.to_owned()
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
