use std::fs;

use qifu_files::NewFile;

use crate::Settings;

/// How many runs show a newcomer's hints.
const TIMES: u32 = 3;

/// Whether this run is one of the first few, which show hints. Each call counts as a run.
pub fn may_hint() -> bool {
    let Some(path) = Settings::path().map(|path| path.with_file_name("hints-shown")) else {
        return false;
    };
    let shown =
        fs::read_to_string(&path).ok().and_then(|text| text.trim().parse().ok()).unwrap_or(0u32);
    let count = || NewFile::write(&path, format!("{}\n", shown + 1).as_bytes(), true);
    // A hint that cannot be counted would never stop.
    shown < TIMES && count().is_ok()
}
