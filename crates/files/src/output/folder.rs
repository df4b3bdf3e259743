use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf, is_separator};

use super::error::Cause;
use super::{NewFile, WriteError};

/// The most bytes of a name that are kept. File systems allow 255, and a number and an ending follow.
const LONGEST_NAME: usize = 200;

/// A folder that is filled with files whose names come from elsewhere, such as an archive.
#[derive(Debug)]
pub(crate) struct NewFolder {
    root: PathBuf,
    may_replace: bool,
    /// How often each path has been given out, in lower case: many disks tell no difference.
    taken: HashMap<String, u32>,
}

impl NewFolder {
    /// Nothing is made until the first file is.
    pub(crate) fn new(root: &Path, may_replace: bool) -> NewFolder {
        NewFolder { root: root.to_owned(), may_replace, taken: HashMap::new() }
    }

    /// Starts the file `stem` + `suffix`, where `stem` is a relative path. Whatever it says, the file
    /// is inside this folder, has a name that any system allows, and is none that was started before.
    ///
    /// # Errors
    ///
    /// As [`NewFile::create`], and if the way to it leads through a link.
    pub(crate) fn create(&mut self, stem: &str, suffix: &str) -> Result<NewFile, WriteError> {
        let mut names: Vec<String> = stem
            .split(is_separator)
            .filter(|name| !matches!(*name, "" | "." | ".."))
            .map(harmless)
            .collect();
        let name = names.pop().unwrap_or_else(|| "game".to_owned());
        let mut path = self.root.clone();
        for folder in &names {
            path.push(folder);
            refuse_link(&path)?;
        }
        path.push(self.free_name(&names.join("/"), &name, suffix));
        refuse_link(&path)?;
        NewFile::create(&path, self.may_replace)
    }

    fn free_name(&mut self, folder: &str, name: &str, suffix: &str) -> String {
        let mut candidate = format!("{name}{suffix}");
        loop {
            let times =
                self.taken.entry(format!("{folder}/{candidate}").to_lowercase()).or_default();
            *times += 1;
            if *times == 1 {
                return candidate;
            }
            candidate =
                format!("{} ({times}){suffix}", &candidate[..candidate.len() - suffix.len()]);
        }
    }
}

fn refuse_link(path: &Path) -> Result<(), WriteError> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_symlink() => Err(WriteError::new(path, Cause::Link)),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(WriteError::new(path, error)),
        _ => Ok(()),
    }
}

/// A name without what Windows forbids or any system reads as a path.
fn harmless(name: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || "<>:\"\\|?*".contains(character);
    let name = name[..name.floor_char_boundary(LONGEST_NAME)]
        .trim_end_matches(['.', ' '])
        .replace(is_forbidden, "_");
    let base = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let is_device = match base.trim_end().split_at_checked(3) {
        Some(("CON", "" | "IN$" | "OUT$") | ("PRN" | "AUX" | "NUL", "")) => true,
        Some(("COM" | "LPT", port)) => matches!(port.parse(), Ok('0'..='9' | '¹' | '²' | '³')),
        _ => false,
    };
    if is_device || name.is_empty() { format!("_{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::harmless;

    #[test]
    fn no_name_is_a_device_of_windows() {
        for device in ["con", "NUL .old", "CONIN$", "com1.a", "LPT²"] {
            assert_eq!(harmless(device), format!("_{device}"));
        }
        for name in ["console", "com10", "棋谱", "a"] {
            assert_eq!(harmless(name), name);
        }
    }
}
