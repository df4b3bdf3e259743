//! `round_trip PATH...` writes every game in every format of its game and reads it back. It prints
//! each difference that the writer did not report, and fails if there is one.

#[path = "../../core/tests/integration/round_trip/comparison.rs"]
mod comparison;

use std::env;
use std::ops::ControlFlow;
use std::process::ExitCode;

use qifu_core::Record;

fn trips(record: Record) -> Vec<Result<(), String>> {
    let writers = comparison::writers(record.variant(), qifu_files::encode);
    writers.into_iter().map(|writer| comparison::round_trip(&record, writer, None)).collect()
}

fn main() -> ExitCode {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    if paths.is_empty() {
        eprintln!("usage: round_trip PATH...");
        return ExitCode::from(2);
    }
    let (mut passed, mut failed) = (0, 0);
    qifu_files::scan(&paths, &Default::default(), trips, |found| {
        match found {
            Ok((game, trips)) => {
                passed += trips.iter().filter(|trip| trip.is_ok()).count();
                for difference in trips.into_iter().filter_map(Result::err) {
                    println!("{}: game {}: {difference}", game.path(), game.number());
                    failed += 1;
                }
            }
            // A collection may hold files that are no records.
            Err(error) => eprintln!("{error}"),
        }
        ControlFlow::Continue(())
    });
    println!("{passed} passed, {failed} failed");
    if failed > 0 || passed == 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
