//! What replies carry.

use std::collections::BTreeMap;

use serde::Serialize;

use super::place::{Named, Place};
use super::request::Id;

sent! {
    pub struct Start {
        pub is_main: bool,
        /// What the window was opened on.
        pub places: Vec<Named>,
        /// The key of a game there, and a node of it.
        pub at: Option<[usize; 2]>,
        /// The folder to browse, if there are no places.
        pub home: Place,
        pub samples: Option<Place>,
        pub user_home: Option<Place>,
        pub may_hint: bool,
    }

    pub struct Session {
        pub language: &'static str,
        /// Empty while it is the system's.
        pub chosen_language: &'static str,
        pub theme: &'static str,
        pub pieces: &'static str,
        /// By game.
        pub notations: BTreeMap<&'static str, Notations>,
        /// The settings file.
        pub file: String,
        /// What is wrong in that file.
        pub complaint: String,
        pub words: BTreeMap<&'static str, &'static str>,
        pub scopes: BTreeMap<String, Vec<Binding>>,
        /// The help's questions, each with its answer.
        pub questions: Vec<[&'static str; 2]>,
        pub recent: Vec<Named>,
    }

    pub struct Notations {
        /// Empty for the one that players write.
        pub chosen: &'static str,
        pub all: Vec<&'static str>,
    }

    pub struct Binding {
        pub command: String,
        pub keys: Vec<&'static str>,
        pub name: &'static str,
        pub listed: bool,
    }

    pub struct Resolved {
        pub places: Vec<Named>,
        /// Whether it is one folder or archive, which is browsed.
        pub is_folder: bool,
    }

    pub struct Folder {
        pub id: Id,
        /// The way to it from the root.
        pub crumbs: Vec<Named>,
        pub in_archive: bool,
    }

    pub struct Names {
        pub rows: Vec<NameRow>,
        pub length: usize,
        pub loading: bool,
        pub complaint: String,
        pub anchor: Option<usize>,
    }

    pub struct NameRow {
        pub name: String,
        pub place: Place,
        pub kind: NameKind,
        pub size: String,
        pub in_cloud: bool,
    }

    pub enum NameKind {
        Folder,
        Archive,
        Record,
    }

    /// Some rows of games, and how the whole list stands.
    #[derive(Default)]
    pub struct Slice {
        pub rows: Vec<GameRow>,
        /// How many rows pass the filter.
        pub length: usize,
        pub total: usize,
        pub loading: bool,
        /// Those counts in words.
        pub count: String,
        pub complaint: String,
        /// Where the game that the page keeps its cursor on now is.
        pub anchor: Option<usize>,
        /// The headings of the players' columns.
        pub players: [&'static str; 2],
        pub has_ratings: bool,
        /// Whether the event's column holds titles.
        pub has_titles: bool,
        pub has_several_files: bool,
        pub has_openings: bool,
    }

    /// A game's cells, by the names of their columns.
    pub struct GameRow {
        pub key: usize,
        pub number: usize,
        pub first: String,
        #[serde(rename = "first-rating")]
        pub first_rating: Option<u16>,
        pub second: String,
        #[serde(rename = "second-rating")]
        pub second_rating: Option<u16>,
        pub result: String,
        /// The result in figures, whatever the language.
        pub score: &'static str,
        pub date: String,
        /// Its title, its event or both; without either, its file's name.
        pub event: String,
        pub opening: String,
        pub is_copy: bool,
        pub moves: u32,
        pub file: String,
    }

    /// A game that cannot be read still has its place, so that the user can go on to the next.
    pub struct Opened {
        pub found: Found,
        pub game: Option<Id>,
        pub failure: Option<String>,
    }

    /// A game's place in its list.
    pub struct Found {
        pub key: usize,
        pub index: usize,
        pub length: usize,
        pub name: String,
    }

    pub struct ExportTarget {
        pub title: String,
        pub extension: &'static str,
        pub about: &'static str,
        /// The game of a record's format; empty for a picture or a page.
        pub variant: &'static str,
        pub fields: Vec<crate::export::ExportField>,
    }

    pub struct TableTargets {
        pub targets: Vec<ExportTarget>,
        /// What stops the export when it is released.
        pub job: Id,
    }

    pub struct LibraryRoot {
        pub folder: Named,
        pub games: String,
        pub available: bool,
    }

    pub struct OpeningTree {
        /// What the parts of a bar stand for.
        pub legend: [&'static str; 3],
        pub is_reached: bool,
        /// How many games reach the position, in words.
        pub count: String,
        pub branches: Vec<TreeBranch>,
    }

    pub struct TreeBranch {
        /// The move in ICCS or USI.
        pub played: String,
        pub text: String,
        pub games: String,
        pub share: String,
        /// The first player's wins, the draws and the second player's wins.
        pub results: [usize; 3],
        pub about: [String; 2],
        pub in_game: bool,
    }

    pub enum TreeStep {
        /// The game has the move, at this node.
        Node(usize),
        /// It has not, and this is a game of the line that ends with it.
        Line(Id),
    }
}
