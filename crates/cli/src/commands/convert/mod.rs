mod arguments;
mod editing;
mod titles;

pub(crate) use arguments::Arguments;
use qifu_app::{Conversion, Notice, Output};
use qifu_core::Format;
use qifu_files::{Game, Layout, ReadError};
use titles::Titles;

use crate::console::Console;
use crate::destination::Destination;
use crate::failure::Failure;

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let writer = arguments.writer()?;
    if writer.format.is_binary() && arguments.output.path().is_none() && console.columns().is_some()
    {
        return Err(Failure::Usage(format!(
            "{} is binary; give a file with -o",
            writer.format.title()
        )));
    }
    if arguments.best
        && arguments.paths.iter().any(|it| {
            it.as_os_str() == "-" || it.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
        })
    {
        return Err(Failure::Usage(
            "--best reads the games twice, so give files and not a pipe".to_owned(),
        ));
    }
    let conversion = Conversion {
        filter: arguments.filters.filter()?,
        numbers: arguments.game.clone(),
        unique: arguments.unique,
        best: arguments.best,
        merge: arguments.merge,
        depth: arguments.depth,
        edits: arguments.editing.edits()?,
        ..Conversion::new(writer)
    };
    let (mut layout, mut titles) = (Layout::of(&writer), Titles::default());
    if arguments.name_by_title {
        (layout.separator, titles) = (None, Titles::read(arguments)?);
    }
    let destination = arguments.output.open(&arguments.paths, layout)?;
    let mut printer =
        Printer { console, destination, titles, format: writer.format, games_read: 0 };
    let converted = conversion.run(&arguments.paths, &arguments.reading.options(), &mut printer)?;
    let Printer { console, destination, .. } = printer;
    if converted.games == 0 {
        return Err(Failure::Message("error: there was no game to write".to_owned()));
    }
    for old in &converted.unused_renames {
        console.note(format_args!("warning: --rename: no header or player is named \"{old}\""));
    }
    if converted.copies > 0 {
        console.note(format_args!("copies left out: {}", converted.copies));
    }
    destination.finish(console)
}

struct Printer<'a> {
    console: &'a mut Console,
    destination: Destination,
    titles: Titles,
    format: Format,
    games_read: u64,
}

impl Output for Printer<'_> {
    type Error = Failure;

    fn passes_over(&mut self, game: &Game) -> bool {
        self.destination.passes_over(game)
    }

    fn add(&mut self, game: Game, bytes: Vec<u8>) -> Result<(), Failure> {
        let title = self.titles.of(&game);
        self.destination.add_titled(self.console, game, title, bytes)
    }

    fn hear(&mut self, game: &Game, notice: Notice) -> Result<(), Failure> {
        let (console, path, number) = (&mut *self.console, game.path(), game.number());
        match notice {
            Notice::Read => {
                self.games_read += 1;
                console.count_games(self.games_read, path)?;
            }
            Notice::CommentedCopy => {
                console.note(format_args!(
                    "{path}: warning: game {number} is left out as a copy, with its comments"
                ));
            }
            Notice::Problem(error) => console.note(format_args!("{path}:{error}")),
            Notice::Warning(warning) => console.warn(game, warning),
            Notice::Loss(loss) => {
                console.warn(game, format_args!("{} cannot hold {loss}", self.format.title()))
            }
            Notice::Unwritable(why) => {
                console.fail();
                console.note(format_args!("{path}: error: game {number} is left out: {why}"));
            }
            Notice::TreeLimit(limit) => {
                console.fail();
                console.note(format_args!("{path}: error: in the merged tree, {}", limit.cause));
            }
        }
        Ok(())
    }

    fn hear_unreadable(&mut self, error: ReadError) {
        self.console.fail();
        self.console.note(error);
    }
}
