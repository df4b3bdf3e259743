use std::{fs, io};

use qifu_files::NewFile;

use crate::Settings;

/// The file beside the settings that counts the runs with hints.
#[doc(hidden)]
pub const HINTS_FILE: &str = "hints-shown";

/// How many runs show a newcomer's hints.
const TIMES: u32 = 3;

/// Whether this run is one of the first few, which show hints. Each call counts as a run.
pub fn may_hint() -> bool {
    Settings::path().map(|path| path.with_file_name(HINTS_FILE)).is_some_and(|path| {
        count_hinted_run(fs::read(&path), |count| NewFile::write(&path, count, true).is_ok())
    })
}

/// What [`may_hint`] makes of the file's content. `save` returns whether it could write the new one.
#[doc(hidden)]
pub fn count_hinted_run(content: io::Result<Vec<u8>>, save: impl FnOnce(&[u8]) -> bool) -> bool {
    let shown: u32 =
        String::from_utf8_lossy(&content.unwrap_or_default()).trim().parse().unwrap_or(0);
    // A hint that cannot be counted would never stop.
    shown < TIMES && save(format!("{}\n", shown + 1).as_bytes())
}
