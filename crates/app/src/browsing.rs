//! Copying out of archives.

use std::path::Path;

use qifu_files::Cancel;
use qifu_view::{Language, Message};
use serde::Serialize;

use crate::app::App;
use crate::error::Error;

/// What came of copying out of an archive.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyReport {
    /// How many files went where, in words.
    pub news: String,
    /// How many were there already, and were left as they were.
    pub existing: usize,
    /// What could not be read, if anything.
    pub complaint: String,
}

impl App {
    /// Copies a file or a folder out of an archive.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. The copying stops there.
    pub fn copy_out(
        &self,
        path: &Path,
        folder: &Path,
        may_replace: bool,
        cancel: &Cancel,
        language: Language,
    ) -> Result<CopyReport, Error> {
        let copied = qifu_files::copy_out(path, folder, may_replace, cancel)?;
        Ok(CopyReport {
            news: language.fill(Message::CopiedTo, &[&copied.files, &folder.display()]),
            existing: copied.existing,
            complaint: language.first_of(&copied.errors),
        })
    }
}
