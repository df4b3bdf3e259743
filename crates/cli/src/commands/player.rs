use std::sync::Arc;

use clap::Args;
use qifu_app::{App, Correction, SystemHost};
use qifu_view::{Message, printable};

use crate::console::Console;
use crate::failure::Failure;
use crate::filters::{Filters, known_name};
use crate::report::player;
use crate::search::{Folder, StoreFile};

/// How many people a name that fits several is answered with.
const SHOWN: usize = 12;

/// Show a player's results by side, opening, opponent and year
///
/// Teams and grades in a name do not count, and copies count once.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu player 许银川
  qifu player xu yinchuan --in masters/ --from-year 2000 --json
  qifu player my_handle --me
  qifu player my_handle --same-as 山田太郎

List the games behind a figure with: qifu find --person NAME --unique --as first --opening '=C70'")]
pub(crate) struct Arguments {
    /// The player [default: you]
    #[arg(value_name = "NAME", conflicts_with_all = ["person", "mine"])]
    name: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Note that this name is yours
    #[arg(long, group = "correction", requires = "name")]
    me: bool,
    /// Note that it is not
    #[arg(long, group = "correction", requires = "name")]
    not_me: bool,
    /// Note that it is this other person
    #[arg(long, value_name = "NAME", group = "correction", requires = "name")]
    same_as: Option<String>,
    /// Note that a header written just so is someone else, or undo --same-as
    #[arg(long, group = "correction", requires = "name")]
    apart: bool,
    #[command(flatten)]
    store: StoreFile,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    folder: Folder,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let (app, name, language) =
        (App::new(Arc::new(SystemHost)), arguments.name.join(" "), console.language());
    let correction = arguments.same_as.clone().map(Correction::SameAs);
    let correction = correction.or(arguments.apart.then_some(Correction::Apart));
    if let Some(correction) =
        correction.or((arguments.me || arguments.not_me).then_some(Correction::Mine(arguments.me)))
    {
        return correct(&app, &name, &correction, &arguments.store, console);
    }
    let store = arguments.store.open(console)?;
    let folder = arguments.folder.path(&store)?.unwrap_or_default();
    let criteria = arguments.filters.criteria_in(&store, console)?.with("folder", folder.display());
    let search = app.player_search(&name, &criteria)?;
    match search.statistics(&store)? {
        Ok(found) if arguments.json => Ok(player::json(&found, console)?),
        Ok(found) => Ok(player::page(&search.page_of(&found, language), console)?),
        Err(people) if people.is_empty() => {
            let is_known = search.known_name(&store)?.is_some();
            let cause = if is_known { Message::FoundNothing } else { Message::NoSuchPlayer };
            let name = if name.is_empty() { app.players()?.mine.join(", ") } else { name };
            Err(Failure::at(printable(&name), language.say(cause)))
        }
        Err(people) => {
            let names: Vec<_> = people
                .iter()
                .take(SHOWN)
                .map(|(name, it)| format!("{name} ({})", it.games))
                .collect();
            let cause = format!("{}: {}", language.say(Message::WhichPlayer), names.join(", "));
            Err(Failure::at(printable(&name), printable(&cause)))
        }
    }
}

fn correct(
    app: &App,
    name: &str,
    correction: &Correction,
    store: &StoreFile,
    console: &mut Console,
) -> Result<(), Failure> {
    let (language, mut name) = (console.language(), name.trim().to_owned());
    let store = store.library().open().ok().filter(|_| !name.is_empty());
    match store.map(|store| known_name(&name, &store).ok().flatten()) {
        // Pinyin stands for the name, as it does for the page.
        Some(Some(known)) if matches!(correction, Correction::Mine(_)) => name = known,
        Some(None) => console.note(format_args!("{name}: {}", language.say(Message::NoSuchPlayer))),
        _ => {}
    }
    app.correct_name(&name, correction)?;
    console.note(language.fill(Message::NameNoted, &[&name]));
    Ok(())
}
