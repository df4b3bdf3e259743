use std::fmt;

use qifu_core::Notation;
use qifu_view::Language;
use qifu_view::art::PieceSet;
use toml::de::{DeTable, DeValue};

use crate::{BoardStyle, Settings, ThemeName};

/// The version of the file's format. A file without one is of the first.
pub(crate) const VERSION: &str = "1";

/// Something wrong in a settings file. It displays as `2: error: cause`, to follow a path and a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: error: {}", self.line, self.cause)
    }
}

impl Settings {
    /// Reads the text of a settings file. A mistake costs only its own setting.
    pub fn parse(text: &str) -> (Settings, Vec<Mistake>) {
        let text = text.trim_start_matches('\u{feff}');
        let at = |offset: usize, cause| Mistake {
            line: text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1,
            cause,
        };
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut mistakes: Vec<Mistake> = errors
            .iter()
            .map(|error| at(error.span().map_or(0, |span| span.start), error.message().to_owned()))
            .collect();
        let mut settings = Settings::default();
        for (key, value) in table.get_ref() {
            mistakes.extend(
                settings
                    .set(key.get_ref(), value.get_ref())
                    .err()
                    .map(|cause| at(key.span().start, cause)),
            );
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes.dedup_by_key(|mistake| mistake.line);
        (settings, mistakes)
    }

    fn set(&mut self, key: &str, value: &DeValue) -> Result<(), String> {
        match key {
            "version" if value.as_integer().is_some_and(|version| version.as_str() == VERSION) => {}
            "version" => {
                return Err(format!(
                    "this Qifu knows version {VERSION}; it reads the settings that it knows"
                ));
            }
            "theme" => self.theme = one_of(key, value, ThemeName::ALL, ThemeName::name)?,
            "board" => self.board = one_of(key, value, BoardStyle::ALL, BoardStyle::name)?,
            "pieces" => self.pieces = one_of(key, value, PieceSet::ALL, PieceSet::name)?,
            "language" => {
                let tagged = value.as_str().and_then(Language::from_tag);
                self.language = Some(
                    tagged.map_or_else(|| one_of(key, value, Language::ALL, Language::name), Ok)?,
                );
            }
            "notation" => {
                let each: Vec<&DeValue> = value
                    .as_array()
                    .map_or(vec![value], |list| list.iter().map(|item| item.get_ref()).collect());
                for value in each {
                    let notation = one_of(key, value, Notation::ALL, Notation::name)?;
                    self.notations[notation.variant() as usize] = Some(notation);
                }
            }
            _ => {
                return Err(format!(
                    "{key} is no setting; they are theme, board, pieces, notation and language"
                ));
            }
        }
        Ok(())
    }
}

fn one_of<T: Copy>(
    key: &str,
    value: &DeValue,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let found = all
        .iter()
        .copied()
        .find(|&one| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(name(one))));
    found.ok_or_else(|| {
        format!(
            "{key} is one of {}",
            all.iter().map(|&one| name(one)).collect::<Vec<_>>().join(", ")
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_is_read_whole() {
        let text = "\u{feff}version = 1\r\ntheme = 'light'\r\nboard = 'text'\r\npieces = 'latin'\r\nnotation = ['wxf', 'western']\r\nlanguage = 'zh-TW'";
        let expected = Settings {
            theme: ThemeName::Light,
            board: BoardStyle::Text,
            pieces: PieceSet::Latin,
            notations: [Some(Notation::Wxf), Some(Notation::Western)],
            language: Some(Language::Traditional),
        };
        assert_eq!(Settings::parse(text), (expected, Vec::new()));
    }

    #[test]
    fn each_mistake_has_its_line_and_costs_nothing_else() {
        let (settings, mistakes) = Settings::parse(
            "# Mine\ntheme = light\ncolour = 'red'\npieces = 'latin'\nlanguage = 'fr'\n",
        );
        assert_eq!(mistakes.iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [2, 3, 5]);
        assert_eq!(settings.pieces, PieceSet::Latin);
    }
}
