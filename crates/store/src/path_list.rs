//! A copy of the indexed paths beside the store. They are all that cannot be read again from the
//! user's files, so they must outlive damage to the store.
//!
//! The file is a line of [`MARK`], its version and the number of paths, then each path after its
//! device and a space, and before a zero byte.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use qifu_files::NewFile;

use crate::disk::{self, beside};
use crate::error::{Error, Fault, Result};

pub(crate) const SUFFIX: &str = "-paths";
const MARK: &str = "qifu-paths";
const VERSION: usize = 1;

/// Each path with its device, unless the file is missing, damaged or newer than this version.
pub(crate) fn load(store: &Path) -> Option<Vec<(PathBuf, i64)>> {
    let bytes = fs::read(beside(store, SUFFIX)).ok()?;
    let (_, count, entries) = header(&bytes).filter(|&(version, ..)| version == VERSION)?;
    let entry = |entry: &[u8]| {
        let (device, path) = split_once(entry.strip_suffix(b"\0")?, b' ')?;
        Some((disk::path_from(path.to_vec()), device.parse().ok()?))
    };
    let roots: Vec<_> =
        entries.split_inclusive(|&byte| byte == 0).map(entry).collect::<Option<_>>()?;
    (roots.len() == count).then_some(roots)
}

/// Brings the file up to date. One of a newer version is left as it is.
pub(crate) fn save(store: &Path, roots: &[(PathBuf, i64)]) -> Result<()> {
    let mut bytes = format!("{MARK} {VERSION} {}\n", roots.len()).into_bytes();
    for (root, device) in roots {
        write!(bytes, "{device} ")?;
        bytes.extend(disk::path_bytes(root).iter().chain(b"\0"));
    }
    let path = beside(store, SUFFIX);
    let old = fs::read(&path).unwrap_or_default();
    if old == bytes || header(&old).is_some_and(|(version, ..)| version > VERSION) {
        return Ok(());
    }
    NewFile::write(&path, &bytes, true)
        .map_err(|error| Fault::Other(Error::Io(path, error.cause().to_string())))
}

/// The version, the number of paths, and what follows.
fn header(bytes: &[u8]) -> Option<(usize, usize, &[u8])> {
    let (line, entries) = split_once(bytes, b'\n')?;
    let mut numbers = line.strip_prefix(MARK)?.split_whitespace().map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?, entries))
}

fn split_once(bytes: &[u8], separator: u8) -> Option<(&str, &[u8])> {
    let at = memchr::memchr(separator, bytes)?;
    Some((str::from_utf8(&bytes[..at]).ok()?, &bytes[at + 1..]))
}
