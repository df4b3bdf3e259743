use std::io;

use qifu_app::{Conversion, Converted, Notice, Output};
use qifu_core::{Format, Record, Side, Writer};
use qifu_files::{Game, Options, ReadError};

use crate::host::GAMES;

#[derive(Default)]
struct Collected {
    games: Vec<Record>,
    notices: Vec<String>,
}

impl Output for Collected {
    type Error = io::Error;

    fn add(&mut self, _: Game, bytes: Vec<u8>) -> io::Result<()> {
        self.games.extend(Format::Pgn.read(&String::from_utf8_lossy(&bytes)));
        Ok(())
    }

    fn hear(&mut self, game: &Game, notice: Notice) -> io::Result<()> {
        if !matches!(notice, Notice::Read) {
            self.notices.push(format!("{}: {notice:?}", game.number()));
        }
        Ok(())
    }

    fn hear_unreadable(&mut self, error: ReadError) {
        self.notices.push(error.path().to_owned());
    }
}

/// Converts a missing file, and one that has each game twice.
fn convert(choose: impl FnOnce(&mut Conversion)) -> (Collected, Converted) {
    let (mut options, mut output) = (Options::default(), Collected::default());
    options.held_files.insert("twice.pgn".into(), GAMES.repeat(2).as_bytes().into());
    let mut conversion = Conversion::new(Writer::new(Format::Pgn));
    choose(&mut conversion);
    let converted = conversion.run(&["gone.pgn".into(), "twice.pgn".into()], &options, &mut output);
    (output, converted.unwrap())
}

#[test]
fn copies_are_left_out_and_one_with_comments_is_named() {
    let (output, converted) = convert(|conversion| conversion.unique = true);
    assert_eq!((converted.games, converted.copies), (2, 2));
    assert_eq!(output.notices, ["gone.pgn", "3: CommentedCopy"]);
}

#[test]
fn games_are_edited_and_a_rename_that_fits_none_is_reported() {
    let (output, converted) = convert(|conversion| {
        conversion.numbers = vec![1];
        conversion.edits.rename("Ren", "Renée").unwrap();
        conversion.edits.rename("Nobody", "Anybody").unwrap();
    });
    assert_eq!((output.games.len(), output.games[0].player(Side::First)), (1, "Renée"));
    assert_eq!(converted.unused_renames, ["Nobody"]);
}

#[test]
fn merged_games_are_one_tree_of_the_depth_asked_for() {
    let (output, _) = convert(|conversion| (conversion.merge, conversion.depth) = (true, Some(2)));
    assert_eq!((output.games.len(), output.games[0].move_count()), (1, 4));
}
