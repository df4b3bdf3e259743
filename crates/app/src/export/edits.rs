//! The changes that are made to every game on its way out.

use qifu_core::{HeaderError, Position, Record, Side, Strip, Variant};
use unicode_normalization::UnicodeNormalization;

/// Things to strip, names to change and headers to set, in that order.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    stripped: Vec<Strip>,
    renames: Vec<(String, String)>,
    headers: Vec<(String, String)>,
}

/// What [`Edits`] did to a game.
#[derive(Clone, Debug, Default)]
pub(super) struct Edited {
    /// The renames that found their header or player, counted from 0 in the order they were added.
    pub(super) renames: Vec<usize>,
    /// What the user should hear of.
    pub(super) warnings: Vec<String>,
}

impl Edits {
    /// Takes something out of every game.
    pub fn strip(&mut self, what: Strip) {
        self.stripped.push(what);
    }

    /// Renames the header `old`. In a game without such a header, renames the player whose whole
    /// name that is.
    ///
    /// # Errors
    ///
    /// If no header can have that name.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), HeaderError> {
        let (old, new) = (old.trim(), new.trim());
        if old.is_empty() || new.is_empty() {
            return Err(HeaderError::NoName);
        }
        // A player's name, such as `-`, need not be fit for a header.
        match blank().rename_headers(&[(old, old)]) {
            Ok(_) | Err(HeaderError::NoName) => self.renames.push((old.into(), new.into())),
            Err(why) => return Err(why),
        }
        Ok(())
    }

    /// Sets a header, as [`Record::set_header`] does.
    ///
    /// # Errors
    ///
    /// If no header can have that name.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HeaderError> {
        blank().set_header(name, value)?;
        self.headers.push((name.into(), value.into()));
        Ok(())
    }

    /// The old name of each rename.
    pub(super) fn renamed(&self) -> impl Iterator<Item = &str> {
        self.renames.iter().map(|(old, _)| old.as_str())
    }

    /// Takes out the edits that belong to a [merged](qifu_core::Merger) tree and not to its games:
    /// the headers to set. The comments that merging writes are stripped from it, if comments are.
    pub(super) fn split_off_tree(&mut self) -> Edits {
        let stripped = self.stripped.iter().copied().filter(|&it| it == Strip::Comments).collect();
        Edits { stripped, renames: Vec::new(), headers: std::mem::take(&mut self.headers) }
    }

    pub(super) fn apply(&self, record: &mut Record) -> Edited {
        self.stripped.iter().for_each(|&what| record.strip(what));
        let edited =
            if self.renames.is_empty() { Edited::default() } else { self.rename_in(record) };
        for (name, value) in &self.headers {
            // `set` has refused what can fail.
            _ = record.set_header(name, value);
        }
        edited
    }

    fn rename_in(&self, record: &mut Record) -> Edited {
        let (headers, players): (Vec<_>, Vec<_>) =
            self.renames.iter().enumerate().partition(|(_, (old, _))| record.has_header(old));
        let mut edited = Edited::default();
        for (side, header) in Side::BOTH.into_iter().zip(["first", "second"]) {
            // windows-1258 and macOS keep accents apart from their letters; a keyboard does not.
            let is_named = |old: &str| old.nfc().eq(record.player(side).nfc());
            if let Some((index, (_, new))) = players.iter().find(|(_, (old, _))| is_named(old)) {
                edited.renames.push(*index);
                _ = record.set_header(header, new);
            }
        }
        edited.renames.extend(headers.iter().map(|(index, _)| index));
        let pairs: Vec<_> = headers.iter().map(|(_, (old, new))| (&**old, &**new)).collect();
        edited.warnings = match record.rename_headers(&pairs) {
            Ok(lost) => lost
                .iter()
                .map(|[name, value]| format!("a renamed header replaces {name} \"{value}\""))
                .collect(),
            Err(why) => vec![format!("no header is renamed: {why}")],
        };
        edited
    }
}

/// A record to try an edit on, so that a mistake is found before any file is read.
fn blank() -> Record {
    Record::from_moves(&Position::start(Variant::Xiangqi), &[])
}
