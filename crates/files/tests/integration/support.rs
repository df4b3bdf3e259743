//! What the tests of archives share.

use std::fs;
use std::ops::ControlFlow;

use qifu_files::{Options, scan};

/// Saves a file as `x` and reads a path. Gives each game's path, having loaded it again, and each error.
pub(crate) fn read(bytes: &[u8], path: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("x"), bytes).unwrap();
    let root = folder.path().to_str().unwrap().len() + 1;
    let mut lines = Vec::new();
    scan(
        &[folder.path().join(path)],
        &Options::default(),
        |record| record.plies(),
        |found| {
            lines.push(match found {
                Ok((game, plies)) => {
                    assert_eq!(game.load().unwrap().plies(), plies);
                    game.path()[root..].to_owned()
                }
                Err(error) => error.to_string()[root..].to_owned(),
            });
            ControlFlow::Continue(())
        },
    );
    lines
}

#[track_caller]
pub(crate) fn assert_lines(lines: &[String], wanted: &[&str]) {
    let agree = lines.iter().zip(wanted).all(|(line, wanted)| line.contains(wanted));
    assert!(agree && lines.len() == wanted.len(), "{lines:#?}");
}
