//! `edit FEN STEPS OUT...` makes a game as the apps do, and saves it in the format of each path.
//! `STEPS` is a JSON array: a number goes back so many plies, and anything else is a `Change`.

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use qifu_app::{App, Change, OpenGame, SaveOptions, SaveOutcome, SystemHost};
use qifu_core::{NodeId, Position, Record};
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
    let app = App::new(Arc::new(SystemHost));
    let game = OpenGame::new(Record::new(&Position::from_fen(&fen)?));
    let (mut document, mut at) = (app.document(game), NodeId::default());
    for step in serde_json::from_str::<Vec<Step>>(&steps)? {
        at = match step {
            Step::Back(plies) => {
                document.record().node(at).ancestors().nth(plies).ok_or("before the start")?.id()
            }
            Step::Change(change) => document.change(at, change, Language::English)?,
        };
    }
    for path in arguments.map(PathBuf::from) {
        let mut options = SaveOptions::to(path);
        // Where a format would lose something, the last answer is to save anyway.
        while let SaveOutcome::Ask(mut question) =
            app.save(document.save_job(options), Language::English)?
        {
            let answer = question.answers.pop().filter(|answer| answer.save_as.is_none());
            options = answer.ok_or(question.text)?.options;
        }
    }
    Ok(())
}
