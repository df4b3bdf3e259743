//! Scans a file that may be an archive, and opens its first games again as a table's row does.
#![no_main]

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use qifu_files::Options;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    let mut options = Options::default();
    options.threads = Some(NonZeroUsize::MIN);
    let mut seen = 0;
    let count_nodes = |record: qifu_core::Record| record.node_count();
    qifu_files::scan(&[file.path()], &options, count_nodes, |found| {
        match found {
            Ok((game, nodes)) => {
                assert!(game.load().ok().is_none_or(|again| again.node_count() == nodes))
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
        seen += 1;
        if seen < 8 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
});
