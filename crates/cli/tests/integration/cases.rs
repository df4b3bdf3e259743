//! Small records with traps, each with the values that it must give.

use crate::support::{root, run_in, text};

#[test]
fn every_case_gives_its_expected_row() {
    for game in ["xiangqi", "shogi"] {
        let folder = root().join("crates/core/tests/cases").join(game);
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let columns = rows.next().unwrap();
        for row in rows {
            let games = run_in(&folder, &["list", "--json", row[0]], b"").json();
            let found = &games[row[1].parse::<usize>().unwrap() - 1];
            let cells = columns.iter().zip(&row);
            for (column, expected) in
                cells.filter(|(name, cell)| **name != "note" && !cell.is_empty())
            {
                let value = text(&found[column]);
                // The table leaves the move counters out.
                let fits = value == *expected
                    || *column == "final" && value.starts_with(&format!("{expected} "));
                assert!(fits, "{}: {column} is {value}, not {expected}", row[0]);
            }
        }
    }
}

#[test]
fn the_samples_have_no_problem() {
    let run = run_in(&root(), &["check", "samples"], b"");
    assert_eq!((run.status, run.out.as_str()), (0, ""));
}

#[test]
fn every_case_is_found_in_its_folder() {
    for game in ["xiangqi", "shogi"] {
        let folder = root().join("crates/core/tests/cases").join(game);
        let paths = run_in(&folder, &["list", "--json", "."], b"").column("path");
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        for name in table.lines().skip(1).filter_map(|line| line.split('\t').next()) {
            assert!(paths.iter().any(|path| path[2..] == *name), "{name}");
        }
    }
}

#[test]
fn what_is_no_record_is_not_listed_and_is_named_for_what_it_is() {
    let folder = root().join("crates/core/tests/cases/not-records");
    assert!(
        run_in(&folder, &["list", "--json", "."], b"")
            .json()
            .iter()
            .all(|line| line["game"].is_null())
    );
    for (name, kind) in [
        ("book-db.db", "opening book"),
        ("minishogi.kifu", "5×5 shogi"),
        ("picture.svg", "SVG picture"),
        ("script.py", "source code"),
        ("settings.ini", "settings"),
    ] {
        let run = run_in(&folder, &["list", "--json", name], b"");
        let errors = run.column("error");
        assert!(run.status != 0 && errors.len() == 1 && errors[0].contains(kind), "{}", run.out);
        assert_eq!(run.err.lines().filter(|line| line.contains(kind)).count(), 1, "{}", run.err);
    }
}
