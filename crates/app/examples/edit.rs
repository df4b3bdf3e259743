//! `edit FEN STEPS OUT...` makes a game as the apps do, and writes it in the format of each path.
//! `STEPS` is a JSON array: a number goes back so many plies, and anything else is a `Change`.

use std::env;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use qifu_app::{App, Change, OpenGame, SystemHost};
use qifu_core::{Format, NodeId, Position, Record};
use qifu_view::Language;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(untagged)]
enum Step {
    Back(usize),
    Change(Change),
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let (fen, steps) =
        arguments.next().zip(arguments.next()).ok_or("usage: edit FEN STEPS OUT...")?;
    let game = OpenGame::new(Record::new(&Position::from_fen(&fen)?));
    let (mut document, mut at) = (App::new(Arc::new(SystemHost)).document(game), NodeId::default());
    for step in serde_json::from_str::<Vec<Step>>(&steps)? {
        at = match step {
            Step::Back(plies) => {
                document.record().node(at).ancestors().nth(plies).ok_or("before the start")?.id()
            }
            Step::Change(change) => document.change(at, change, Language::English)?,
        };
    }
    for path in arguments.map(PathBuf::from) {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = Format::from_ending(&extension).ok_or("no format has this extension")?;
        fs::write(
            &path,
            qifu_files::writer_for(format, &extension).write(document.record())?.bytes,
        )?;
    }
    Ok(())
}
