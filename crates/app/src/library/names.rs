//! Which names are the user's, and their corrections to who is who: `players.json`, beside the settings.

use std::collections::{BTreeMap, BTreeSet};

use qifu_files::People;
use qifu_view::Message;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Error;

const FILE: (&str, u32) = ("players.json", 1);

/// What the user has said about names.
#[derive(Clone, Debug, Default)]
pub struct Players {
    /// The people that the user is.
    pub mine: Vec<String>,
    /// Who is who.
    pub people: People,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PlayersFile {
    mine: Vec<String>,
    joined: BTreeMap<String, String>,
    apart: BTreeSet<String>,
}

/// Something that the user says about a name.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Correction {
    /// It is the user's, or is not.
    Mine(bool),
    /// It is this other person.
    SameAs(String),
    /// It is not the person that it is taken for.
    Apart,
}

impl Players {
    /// Whether a name is the user's.
    pub fn is_mine(&self, name: &str) -> bool {
        self.mine.iter().any(|own| self.people.key(own) == self.people.key(name))
    }
}

impl App {
    /// What the user has said about names.
    ///
    /// # Errors
    ///
    /// If the file is there, and cannot be read.
    pub fn players(&self) -> Result<Players, Error> {
        let (PlayersFile { mine, joined, apart }, mut people) =
            (self.read_own(FILE)?, People::default());
        (people.joined, people.apart) = (joined, apart);
        Ok(Players { mine, people })
    }

    /// Keeps a correction.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written.
    pub fn correct_name(&self, name: &str, correction: &Correction) -> Result<(), Error> {
        let other = if let Correction::SameAs(other) = correction { other } else { name };
        if name.trim().is_empty() || other.trim().is_empty() {
            return Err(Error::Refused(Message::NameIsEmpty));
        }
        let Players { mut mine, mut people } = self.players()?;
        match correction {
            Correction::Mine(is_mine) => {
                mine.retain(|own| people.key(own) != people.key(name));
                mine.extend(is_mine.then(|| people.person(name)));
            }
            Correction::SameAs(other) => people.join(name, other),
            Correction::Apart => people.separate(name),
        }
        self.library.note_change();
        self.write_own(FILE, &PlayersFile { mine, joined: people.joined, apart: people.apart })
    }
}
