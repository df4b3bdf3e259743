use std::io::Write;
use std::path::PathBuf;

use anstyle::Style;
use clap::Args;
use indicatif::DecimalBytes;
use qifu_app::Library;
use qifu_store::{Event, Indexed, Store};
use qifu_view::{Message, grouped, printable, width};

use crate::arguments::Reading;
use crate::console::Console;
use crate::failure::Failure;
use crate::report::{counted, right_aligned};
use crate::search::StoreFile;

/// Add games to the search store, or bring it up to date
///
/// Only files that have changed are read again. Games whose file is gone are dropped, but those of
/// an unplugged disk are kept. Your files are never changed.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu index games/ books.zip    Add a folder and an archive
  qifu index                     Bring everything up to date
  qifu index --list
  qifu index --forget books.zip")]
pub(crate) struct Arguments {
    /// Files, folders or archives [default: all that have been indexed]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print what is indexed
    #[arg(long, group = "task", conflicts_with = "paths")]
    list: bool,
    /// Drop the games under PATH from the store
    #[arg(long, value_name = "PATH", num_args = 1.., group = "task", conflicts_with = "paths")]
    forget: Vec<PathBuf>,
    /// Print the store's place and size
    #[arg(long, group = "task", conflicts_with = "paths")]
    size: bool,
    /// Empty the store, even a damaged one, and read everything again
    #[arg(long, group = "task")]
    rebuild: bool,
    #[command(flatten)]
    store: StoreFile,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let Arguments { paths, store, reading, .. } = arguments;
    let library = store.library();
    if arguments.list {
        list(&store.open(console)?, console)
    } else if arguments.size {
        size(store, console)
    } else if !arguments.forget.is_empty() {
        forget(&library, &arguments.forget, console)
    } else if arguments.rebuild {
        let path = store.path()?;
        let (store, mut roots) = Store::rebuild(&path)?;
        if store.has_lost_paths() {
            console.fail();
            console.note(format_args!(
                "{}: error: the list of the folders that were indexed is lost; add them again",
                path.display()
            ));
        }
        roots.extend_from_slice(paths);
        if roots.is_empty() {
            console.note("the store is empty; add your games with `qifu index PATH`");
            return Ok(());
        }
        drop(store);
        update(&library, &roots, reading, console)
    } else {
        if paths.is_empty() {
            // With nothing to add, a missing store is a mistake, and is not made.
            library.open()?;
        }
        update(&library, paths, reading, console)
    }
}

fn update(
    library: &Library,
    paths: &[PathBuf],
    reading: &Reading,
    console: &mut Console,
) -> Result<(), Failure> {
    let indexed = library.index(paths, &reading.options(), &mut |event| report(event, console))?;
    let Some(Indexed { files_read, files_unchanged, files_dropped, games_added, .. }) = indexed
    else {
        return Ok(());
    };
    let (added, read) = (counted((games_added, "game")), counted((files_read, "file")));
    let (unchanged, dropped) = (grouped(files_unchanged), grouped(files_dropped));
    let summary = console.translate(format_args!(
        "{added} added; {read} read, {unchanged} unchanged, {dropped} dropped"
    ));
    writeln!(console, "{summary}")?;
    Ok(())
}

fn report(event: Event, console: &mut Console) {
    match event {
        Event::Waiting => console.note("waiting for another `qifu index` to finish"),
        Event::Progress { done, total, games, path } => {
            console.measure(done, total);
            // Nothing is waiting to be written, so nothing can fail to be.
            _ = console.count_games(games, path);
        }
        Event::Unreadable(error) => {
            console.note(error);
            console.fail();
        }
        Event::Unavailable(path) => console.note(format_args!(
            "{}: warning: not available, so its games are kept; --forget drops them",
            path.display()
        )),
        _ => {}
    }
}

fn forget(library: &Library, paths: &[PathBuf], console: &mut Console) -> Result<(), Failure> {
    for path in paths {
        let games = counted((library.forget(path)?, "game"));
        let news = console.translate(format_args!("{games} forgotten"));
        writeln!(console, "{}: {news}", printable(&path.to_string_lossy()))?;
    }
    Ok(())
}

fn list(store: &Store, console: &mut Console) -> Result<(), Failure> {
    let roots = store.roots()?;
    if roots.is_empty() {
        console.note("nothing is indexed");
        return Ok(());
    }
    let files_heading = console.translate("Files");
    let line = |games: &str, files: &str, path: &str| {
        format!(
            "{}  {}  {path}",
            right_aligned(games, 10),
            right_aligned(files, 9.max(width(&files_heading)))
        )
    };
    let games_heading = console.language().say(Message::TreeGames);
    console.paint(
        Style::new().bold(),
        line(games_heading, &files_heading, &console.translate("Path")),
    )?;
    writeln!(console)?;
    for root in roots {
        let [games, files] = [root.games, root.files].map(grouped);
        let mut path = printable(&root.path.to_string_lossy()).into_owned();
        if !root.is_available {
            path += &format!("  ({})", console.translate("not available"));
        }
        writeln!(console, "{}", line(&games, &files, &path))?;
    }
    Ok(())
}

fn size(file: &StoreFile, console: &mut Console) -> Result<(), Failure> {
    let (path, store) = (file.path()?, file.open(console)?);
    let games = counted((store.roots()?.iter().map(|root| root.games).sum(), "game"));
    let (path, size) = (path.to_string_lossy(), DecimalBytes(store.size()));
    let size = console.translate(format_args!("{size} for {games}"));
    Ok(writeln!(console, "{}: {size}", printable(&path))?)
}
