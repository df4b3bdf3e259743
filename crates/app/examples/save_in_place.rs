//! Edits a game in a copy of each real file, saves it, and checks what became of the file.
//!
//! `save_in_place FOLDER [EVERY]` takes only one in `EVERY` of the small PGN and XQF files.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use qifu_app::{App, Change, GameSource, Host, Locations, SaveOptions, SaveOutcome};
use qifu_core::{Format, Node, Record};
use qifu_files::Game;
use qifu_files::rewrite::Likeness;
use qifu_view::Language::English;

/// It has no library to follow the saves.
struct Homeless;

impl Host for Homeless {
    fn locations(&self) -> Locations {
        Locations::default()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("give a folder of records")?;
    let every: usize = std::env::args().nth(2).map_or(Ok(1), |it| it.parse())?;
    let (scratch, mut counts) = (tempfile::tempdir()?, BTreeMap::<_, (usize, String)>::new());
    for (index, path) in qifu_files::files_under(folder.as_ref()).flatten().enumerate() {
        let (copy, size) =
            (scratch.path().join(path.file_name().unwrap_or_default()), path.metadata()?.len());
        let ending = path.extension().and_then(|it| Format::from_ending(it.to_str()?));
        if matches!(ending, Some(Format::Pgn | Format::Xqf))
            && size < 16 << 10
            && index % every != 0
        {
            continue;
        }
        fs::write(&copy, fs::read(&path)?)?;
        if let Some(outcome) = try_file(&copy)? {
            counts.entry(outcome).or_insert_with(|| (0, path.display().to_string())).0 += 1;
        }
        fs::remove_file(copy)?;
    }
    for (outcome, (count, example)) in &counts {
        println!("{count:>6}  {outcome}  ({example})");
    }
    if counts.keys().any(|outcome| outcome.contains("WRONG")) {
        Err("a file was harmed".into())
    } else {
        Ok(())
    }
}

fn read(app: &App, path: &Path) -> Vec<(Game, Record)> {
    let (mut games, mut options) = (Vec::new(), app.read.clone());
    options.threads = Some(std::num::NonZeroUsize::MIN);
    qifu_files::scan(
        &[path],
        &options,
        |record| record,
        |found| {
            games.extend(found);
            ControlFlow::Continue(())
        },
    );
    games
}

fn try_file(path: &Path) -> Result<Option<String>, Box<dyn Error>> {
    let app = App::new(Arc::new(Homeless));
    let (old, old_bytes) = (read(&app, path), fs::read(path)?);
    let index = old.len() / 2;
    let Some((game, record)) = old.get(index) else { return Ok(None) };
    let kind = format!("{}{}", record.format().title(), if old.len() > 1 { ", many" } else { "" });
    let mut document = app.document(GameSource::File(game.clone()).open()?);
    document.change(Default::default(), Change::Comment("Saved in place".into()), English)?;
    let (mut options, mut outcome) = (SaveOptions::default(), "saved".to_owned());
    while let SaveOutcome::Ask(question) = app.save(document.save_job(options), English)? {
        let general = |text: &str| {
            let text =
                text.replace(&*path.file_name().unwrap_or_default().to_string_lossy(), "FILE");
            text.chars()
                .filter(|ch| ch.is_ascii() && !ch.is_ascii_digit())
                .take(70)
                .collect::<String>()
        };
        match question.answers.into_iter().find(|answer| answer.options.accepts_losses) {
            Some(anyway) => {
                (options, outcome) =
                    (anyway.options, format!("asked: {}", general(&question.notes[0])))
            }
            None => return Ok(Some(format!("{kind}: Save As: {}", general(&question.text)))),
        }
    }
    let (new, new_bytes) = (read(&app, path), fs::read(path)?);
    let others = |games: &[(Game, Record)]| {
        let others = games.iter().enumerate().filter(|&(at, _)| at != index);
        others.map(|(_, (_, record))| Likeness::of(record)).collect::<Vec<_>>()
    };
    let moves = |record: &Record| record.root().line().filter_map(Node::played).collect::<Vec<_>>();
    if others(&old) != others(&new) || new.len() != old.len() {
        outcome = "WRONG: the other games differ".into();
    } else if outcome == "saved" {
        let (game_now, now) = &new[index];
        let is_same = moves(now) == moves(record) && now.move_count() == record.move_count();
        // An engine's lines are in the comment too, and outlast a change of its words.
        let (root, before) = (now.root(), record.root());
        let has_comment = root.prose() == "Saved in place" && root.score() == before.score();
        if !is_same || !has_comment || now.format() != record.format() {
            outcome = "WRONG: the game differs".into();
        } else if game_now.encoding() != game.encoding() && !new_bytes.is_ascii() {
            outcome = format!(
                "saved, and {} is now read as {}",
                game.encoding().name(),
                game_now.encoding().name()
            );
        }
    }
    // What differs must be one stretch, in which no second game starts.
    let common =
        |pairs: &mut dyn Iterator<Item = (&u8, &u8)>| pairs.take_while(|(a, b)| a == b).count();
    let head = common(&mut old_bytes.iter().zip(&new_bytes));
    let tail = common(&mut old_bytes[head..].iter().rev().zip(new_bytes[head..].iter().rev()));
    fs::write(path, &old_bytes[head..old_bytes.len() - tail])?;
    if !record.format().is_binary() && old.len() > 1 && read(&app, path).len() > 1 {
        outcome = "WRONG: the bytes of other games differ".into();
    }
    Ok(Some(format!("{kind}: {outcome}")))
}
