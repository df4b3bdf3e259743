//! Small records with traps, each with the values that it must give.

mod support;

use support::{root, run_in, text};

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
            for (column, expected) in
                columns.iter().zip(&row).filter(|(column, _)| **column != "note")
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
