//! Expanding `*.kif`, which Windows' shells leave to the program.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Command};

/// Only the paths to read are expanded: in `--result *` and `find 胡*` the star is no file.
pub(crate) fn expand(arguments: Vec<OsString>, mut root: Command) -> Vec<OsString> {
    root.build();
    let (mut command, mut words) = (&root, arguments.into_iter());
    let mut expanded = Vec::from_iter(words.next());
    while let Some(word) = words.next() {
        let text = word.to_str().unwrap_or_default();
        if let Some(subcommand) = command.find_subcommand(text) {
            command = subcommand;
            expanded.push(word);
        } else if command.get_arguments().any(|option| is_followed_by_a_value(option, text)) {
            expanded.push(word);
            expanded.extend(words.next());
        } else {
            let files = if takes_paths(command) { matching(text) } else { Vec::new() };
            // A pattern that matches nothing is reported as a missing file.
            expanded.extend(if files.is_empty() { vec![word] } else { files });
        }
    }
    expanded
}

fn is_followed_by_a_value(option: &Arg, word: &str) -> bool {
    let is_named = option.get_long().is_some_and(|long| word == format!("--{long}"))
        || option.get_short().is_some_and(|short| word == format!("-{short}"));
    // `--forget` takes a list of paths.
    is_named && option.get_num_args().is_some_and(|count| count.max_values() == 1)
}

fn takes_paths(command: &Command) -> bool {
    let first = command.get_positionals().next();
    first.is_some_and(|first| first.get_value_parser().type_id() == TypeId::of::<PathBuf>())
}

fn matching(pattern: &str) -> Vec<OsString> {
    if !pattern.contains(['*', '?']) {
        return Vec::new();
    }
    // Brackets are common in the names of records, and mean nothing to Windows.
    let pattern = pattern.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let found = glob::glob_with(&pattern, options).into_iter().flatten().flatten();
    found.map(PathBuf::into_os_string).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::CommandFactory;

    use super::*;

    #[test]
    fn paths_are_expanded_and_other_words_are_not() {
        let folder = tempfile::Builder::new().prefix("[2020]").tempdir().unwrap();
        for name in ["a.pgn", "B.PGN", "c.kif"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let here = folder.path().join("").display().to_string();
        for (given, wanted) in [
            ("@*.pgn", "@B.PGN @a.pgn"),
            ("list --json @?.kif @*.csa", "list --json @c.kif @*.csa"),
            ("convert --player @* -o @* @*.kif", "convert --player @* -o @* @c.kif"),
            ("--language en find @*", "--language en find @*"),
            ("index --forget @*.kif", "index --forget @c.kif"),
            ("engines add x y @*", "engines add x y @*"),
        ] {
            let words = |line: &str| -> Vec<OsString> {
                format!("qifu {line}").split(' ').map(|it| it.replace('@', &here).into()).collect()
            };
            assert_eq!(expand(words(given), crate::Cli::command()), words(wanted), "{given}");
        }
    }
}
