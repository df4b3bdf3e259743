mod arguments;
mod embed;
mod inputs;
mod queue;
mod values;

pub(crate) use arguments::Arguments;
use arguments::usage;
use embed::Site;
use inputs::Inputs;
use qifu_app::missing_ply;
use qifu_core::Record;
use qifu_files::{Game, Layout, Summary};
use qifu_render::Medium;
use queue::Queue;
use values::Making;

use crate::console::Console;
use crate::failure::Failure;

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let making = arguments.making()?;
    let exporter = arguments.exporter(making, console.language())?;
    let is_binary = matches!(exporter.medium, Medium::Png | Medium::Gif);
    if is_binary && arguments.output.path().is_none() && console.columns().is_some() {
        return usage(format!("a .{} is binary; give a file with -o", exporter.medium.ending()));
    }
    let is_one_picture = !arguments.is_bulk() && !exporter.medium.holds_many();
    if is_one_picture && arguments.paths.len() > 1 {
        return usage(ONE_PICTURE);
    }
    let inputs = Inputs::new(&arguments.paths)?;
    if let (Making::Embed, Some(folder)) = (making, arguments.output.path()) {
        let mut site = Site::new(folder, inputs.paths());
        choose(arguments, &inputs, console, |console, game, record| {
            if !site.passes_over(&game) {
                report(arguments, &inputs, console, &game, &record);
                site.add(&game, record);
            }
            Ok(())
        })?;
        return site.write(
            &exporter,
            &arguments.additions(),
            arguments.output.may_replace(),
            console,
        );
    }
    let mut layout = Layout::default();
    layout.ending = exporter.medium.ending().to_owned();
    let destination = arguments.output.open(inputs.paths(), layout)?;
    let mut queue =
        Queue::new(exporter, arguments.additions(), destination, &arguments.reading.options());

    choose(arguments, &inputs, console, |console, game, record| {
        if queue.passes_over(&game) {
            return Ok(());
        }
        if exporter.sheet.is_some_and(|sheet| !sheet.suits(&record)) {
            console.warn(&game, "it has no moves and no position to solve, so it is left out");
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
        arguments.check_squares(&record)?;
        report(arguments, &inputs, console, &game, &record);
        let joins =
            exporter.medium.holds_many() && (is_same_file == Some(true) || !arguments.is_bulk());
        queue.add(console, game, record, joins)
    })?;
    queue.finish(console)
}

/// Says what is wrong with a game, or with the ply that was asked for.
fn report(
    arguments: &Arguments,
    inputs: &Inputs,
    console: &mut Console,
    game: &Game,
    record: &Record,
) {
    if let Some(cause) = missing_ply(arguments.ply, record) {
        console.warn(game, cause);
    }
    for problem in record.problems() {
        console.note(format_args!("{}:{problem}", inputs.name(game)));
    }
}

const ONE_PICTURE: &str = "a picture shows one game; give one file, or a folder with -o FOLDER/";

/// Goes through the games that `--game` and the filters choose, until `take` has had enough.
fn choose(
    arguments: &Arguments,
    inputs: &Inputs,
    console: &mut Console,
    mut take: impl FnMut(&mut Console, Game, Record) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let filter = arguments.filters.filter()?;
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
