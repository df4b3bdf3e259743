use std::{fs, io};

use qifu_files::NewFile;
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::Settings;
use crate::parse::VERSION;

impl Settings {
    /// Gives one setting of the user's file a value or a list of them, or with none takes it out.
    /// The rest of the file stays as it is, comments and all.
    ///
    /// # Errors
    ///
    /// A message, if the value is not one of the setting's, or the file cannot be read or written.
    pub fn save(key: &str, values: &[String]) -> Result<(), String> {
        let path = Settings::path().ok_or("there is no folder for settings; set QIFU_CONFIG")?;
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                format!("version = {VERSION}\n")
            }
            text => text.map_err(|error| format!("{}: error: {error}", path.display()))?,
        };
        let text = edited(&text, key, values).map_err(|why| format!("{}:{why}", path.display()))?;
        NewFile::write(&path, text.as_bytes(), true).map_err(|error| error.to_string())
    }
}

fn edited(text: &str, key: &str, values: &[String]) -> Result<String, String> {
    let first_mistake = |text: &str| Settings::parse(text).1.first().map(ToString::to_string);
    let mut document: DocumentMut = text.trim_start_matches('\u{feff}').parse().map_err(|_| {
        first_mistake(text).unwrap_or_else(|| " error: this is not TOML".to_owned())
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
        assert!(edited("\ntheme = ", "pieces", &["latin".into()]).unwrap_err().starts_with("2: "));
        assert!(edited("", "theme", &["pink".into()]).unwrap_err().contains("one of dark"));
    }
}
