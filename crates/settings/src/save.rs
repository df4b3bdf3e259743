use std::path::{Path, PathBuf};
use std::{error, fmt, fs, io};

use qifu_files::{NewFile, ReadError, WriteError};
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::parse::VERSION;
use crate::{Mistake, Settings};

/// Why a setting could not be saved.
#[derive(Debug)]
#[non_exhaustive]
pub enum SaveError {
    /// The system has no folder for settings.
    NoFolder,
    /// The file cannot be read.
    Read(ReadError),
    /// The file is not TOML, or the value is not one of the setting's.
    Mistake(PathBuf, Mistake),
    /// The file cannot be written.
    Write(WriteError),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFolder => f.write_str("there is no folder for settings; set QIFU_CONFIG"),
            Self::Read(error) => error.fmt(f),
            Self::Mistake(path, mistake) => write!(f, "{}:{mistake}", path.display()),
            Self::Write(error) => error.fmt(f),
        }
    }
}

impl error::Error for SaveError {}

impl Settings {
    /// Gives one setting of the user's file a value or a list of them, or with none takes it out.
    /// The rest of the file stays as it is, comments and all.
    ///
    /// ```no_run
    /// qifu_settings::Settings::save("theme", &["light".to_owned()])?;
    /// # Ok::<(), qifu_settings::SaveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the value is not one of the setting's, or the file cannot be read or written.
    pub fn save(key: &str, values: &[String]) -> Result<(), SaveError> {
        let path = Settings::path().ok_or(SaveError::NoFolder)?;
        let text = Settings::changed_file(&path, fs::read(&path), key, values)?;
        NewFile::write(&path, text.as_bytes(), true).map_err(SaveError::Write)
    }

    /// What [`save`](Settings::save) makes of the file's content.
    #[doc(hidden)]
    pub fn changed_file(
        path: &Path,
        content: io::Result<Vec<u8>>,
        key: &str,
        values: &[String],
    ) -> Result<String, SaveError> {
        let text = match content.and_then(|bytes| io::read_to_string(&bytes[..])) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                format!("version = {VERSION}\n")
            }
            text => text.map_err(|error| SaveError::Read(ReadError::io(path, error)))?,
        };
        edited(&text, key, values).map_err(|why| SaveError::Mistake(path.to_owned(), why))
    }
}

fn edited(text: &str, key: &str, values: &[String]) -> Result<String, Mistake> {
    let first_mistake = |text: &str| Settings::parse(text).1.into_iter().next();
    let mut document: DocumentMut = text.trim_start_matches('\u{feff}').parse().map_err(|_| {
        first_mistake(text)
            .unwrap_or_else(|| Mistake { line: 1, cause: "this is not TOML".to_owned() })
    })?;
    let mut value = match values {
        [] => {
            document.remove(key);
            return Ok(document.to_string());
        }
        [only] => Value::from(only),
        several => Array::from_iter(several).into(),
    };
    first_mistake(&format!("{key} = {value}")).map_or(Ok(()), Err)?;
    if let Some(old) = document.get(key).and_then(Item::as_value) {
        value.decor_mut().clone_from(old.decor());
    }
    document[key] = value.into();
    Ok(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_keeps_comments_and_other_settings() {
        let text = "# Mine\ntheme = 'dark' # at night\nboard = 'text'\n";
        let text = edited(text, "theme", &["light".into()]).unwrap();
        assert_eq!(text, "# Mine\ntheme = \"light\" # at night\nboard = 'text'\n");
        assert!(!edited(&text, "board", &[]).unwrap().contains("board"));
    }

    #[test]
    fn a_broken_file_or_a_wrong_value_is_not_written() {
        assert!(
            edited("\ntheme = ", "pieces", &["latin".into()])
                .unwrap_err()
                .to_string()
                .starts_with("2: ")
        );
        assert!(
            edited("", "theme", &["pink".into()]).unwrap_err().to_string().contains("one of dark")
        );
    }
}
