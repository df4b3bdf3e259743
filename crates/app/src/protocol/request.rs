//! What a page can ask for.

use serde::Deserialize;

use super::place::Place;
use super::selection::{GamesChange, Selection};
use crate::clipboard::Copyable;
use crate::editing::Change;
use crate::exercise::MatchOptions;
use crate::export::ExportChoices;
use crate::library::{Correction, Criteria, Narrowed};

/// The number by which a page knows something that it has open.
pub type Id = u32;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// What the window shows first. All that it had open is released.
    Start,
    /// The settings, the words and the table of commands.
    Session,
    ChangeSetting {
        key: String,
        values: Vec<String>,
    },
    /// Lets go of something that is open, and stops its work.
    Release {
        id: Id,
    },

    /// What some places are. They join the recent list.
    Resolve {
        places: Vec<Place>,
    },
    ClearRecent,
    /// Has the user choose a folder, or files.
    Choose {
        title: String,
        folder: bool,
    },
    /// Makes a place of the clipboard's text, if that is a record.
    Paste,
    /// The same for a text that came another way, such as in a link.
    OpenText {
        text: String,
    },

    /// Starts to list a folder or an archive.
    List {
        place: Place,
        remember: bool,
    },
    /// Some of the names that have a text in them, and which of those is `anchor`.
    ListRows {
        id: Id,
        text: String,
        first: usize,
        count: usize,
        anchor: Option<Place>,
    },
    /// Has the user choose a folder to copy into. A page can name no other.
    ChooseCopyFolder {
        title: String,
    },
    CopyOut {
        place: Place,
        into: Id,
        replace: bool,
    },

    /// Starts a table of the games under some places.
    Table {
        places: Vec<Place>,
        preview: bool,
    },
    Arrange {
        id: Id,
        arrangement: Arrangement,
    },
    /// Starts a search by words, unless the library is empty.
    Find {
        text: String,
        arrangement: Arrangement,
    },
    /// Starts a search by position, unless the library is empty.
    FindPosition {
        fen: String,
        arrangement: Arrangement,
    },
    /// Some rows of a table or a search, and which of them has the key `anchor`.
    GamesRows {
        id: Id,
        first: usize,
        count: usize,
        anchor: Option<usize>,
    },
    /// Reads the game so many rows from the one with a key, if there is one.
    GamesOpen {
        id: Id,
        key: usize,
        step: isize,
    },

    /// The view of a game at a node, or at the one that it opens at.
    GameView {
        game: Id,
        node: Option<usize>,
    },
    /// Starts a game from a position. One that was set up is work already.
    NewGame {
        fen: String,
        #[serde(rename = "isSetUp")]
        is_set_up: bool,
    },
    /// Makes a change, and gives the view after it.
    Edit {
        spot: Spot,
        change: Change,
        free: bool,
    },
    EditState {
        game: Id,
    },
    /// Changes a comment that is being typed, for which the board needs no new view.
    Comment {
        spot: Spot,
        text: String,
    },
    /// Adds the clipboard's moves.
    PasteHere {
        spot: Spot,
    },
    /// Adds a line of the opening tree to the game that it left, and gives the view at the line's node.
    KeepLine {
        game: Id,
        line: Spot,
    },
    LegalMoves {
        spot: Spot,
    },
    /// The moves that start with a text, in the named notation.
    Completions {
        spot: Spot,
        text: String,
        notation: String,
        replaces: bool,
    },
    EditChoices {
        game: Id,
    },
    Headers {
        game: Id,
    },
    /// Saves a game or, given the number of an answer to the last question, goes on with that.
    Save {
        game: Id,
        answer: Option<usize>,
    },
    SaveFormats {
        game: Id,
    },
    /// Asks for a file, and saves a game there.
    SaveAs {
        game: Id,
        extension: String,
    },
    /// Releases a game, and gives up its unsaved work.
    Discard {
        game: Id,
    },
    /// Starts to keep unsaved work, and lists what earlier runs have left.
    KeptWork,
    /// Opens the work with a number in that list.
    Recover {
        number: usize,
    },
    DiscardKept {
        number: usize,
    },
    RecoveryTrouble,
    /// The node with a move number, on the line that the board is on.
    GameGoTo {
        spot: Spot,
        number: u32,
    },
    CopyChoices {
        spot: Spot,
    },
    Copy {
        spot: Spot,
        what: Copyable,
    },
    /// What `Copy` would put on the clipboard.
    GameText {
        spot: Spot,
        what: Copyable,
    },

    GameTargets {
        spot: Spot,
    },
    /// Asks for a file, and exports a game as the target with this title.
    ExportGame {
        spot: Spot,
        title: String,
        #[serde(default)]
        choices: ExportChoices,
    },
    TableTargets {
        id: Id,
        #[serde(default)]
        selection: Selection,
    },
    /// Asks for a file or a folder, and exports the games that a job was made for.
    ExportTable {
        job: Id,
        title: String,
        #[serde(default)]
        choices: ExportChoices,
    },

    /// The keys of some rows of a table or a search.
    GamesKeys {
        id: Id,
        first: usize,
        count: usize,
    },
    /// Reads a table again if Qifu has written any of its files, and finds a key's game in it.
    GamesFollow {
        id: Id,
        key: Option<usize>,
    },
    GamesHeaders {
        id: Id,
        selection: Selection,
    },
    GamesChange {
        id: Id,
        selection: Selection,
        change: GamesChange,
    },
    /// Goes on with a change that has asked a question.
    GamesAnswer {
        job: Id,
        answer: usize,
    },
    /// Which game can be added to the file of a row.
    GamesVariant {
        id: Id,
        key: usize,
    },
    /// Opens a new game, which its first save adds to that file.
    GamesAdd {
        id: Id,
        key: usize,
        fen: String,
    },

    /// The named starts of a new game.
    Starts,
    /// A position to set up, after a step if one is given.
    SetUp {
        fen: String,
        step: Option<crate::editing::SetupStep>,
    },

    Roots,
    Forget {
        place: Place,
    },
    /// Starts to add some places or, with none, to bring the library up to date.
    Index {
        places: Vec<Place>,
    },
    IndexProgress {
        id: Id,
    },
    IndexStop {
        id: Id,
    },
    /// The next moves in the library's games, unless it is empty.
    Tree {
        spot: Spot,
        #[serde(default)]
        criteria: Criteria,
    },
    /// What the moves so far are called.
    OpeningName {
        spot: Spot,
    },
    CriteriaFields {
        narrowed: Narrowed,
    },
    /// A player's page or, with no name, the user's, unless the library is empty.
    Player {
        name: String,
        criteria: Criteria,
    },
    CorrectName {
        name: String,
        correction: Correction,
    },
    TreePlay {
        spot: Spot,
        played: String,
    },
    /// A game without moves, to walk the tree from.
    TreeStart {
        shogi: bool,
    },

    /// Turns an engine on for a game.
    Adviser {
        game: Id,
    },
    /// The best lines of a position, in the named notation: an adviser's so far, or else the record's.
    Advice {
        spot: Spot,
        adviser: Option<Id>,
        notation: String,
    },
    /// Opens a line of play, after so many of its moves.
    PlayLine {
        spot: Spot,
        moves: Vec<String>,
        played: usize,
    },
    Graph {
        game: Id,
        notation: String,
    },
    NextMistake {
        spot: Spot,
    },
    AnalysisTimes,
    /// Starts to analyse a game, for so long a position.
    Analyse {
        game: Id,
        seconds: f32,
    },
    /// How far an analysis has got. Once it has ended, this adds it to the game.
    AnalysisStep {
        id: Id,
        spot: Spot,
        stop: bool,
    },
    MatchChoices {
        fen: String,
    },
    PlayEngine {
        options: MatchOptions,
    },
    TryAgain {
        spot: Spot,
    },
    /// Reads the problems under some places, and sets the first.
    Drill {
        places: Vec<Place>,
    },
    /// Lets an opponent move and the clocks run.
    Exercise {
        game: Id,
    },

    Engines,
    /// Has the user choose a program, and adds it. A page can name none.
    AddEngine {
        title: String,
    },
    RemoveEngine {
        name: String,
    },
    PreferEngine {
        name: String,
    },
    EngineOptions {
        name: String,
    },
    SetEngineOptions {
        name: String,
        values: Vec<[String; 2]>,
    },

    OpenWindow {
        places: Vec<Place>,
        at: Option<[usize; 2]>,
    },
    CloseWindow,
    NameWindow {
        name: String,
    },
}

/// What a board shows.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spot {
    pub game: Id,
    /// The node's id.
    pub node: usize,
    pub flipped: bool,
}

/// The fields above a table, and the heading that was clicked.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Arrangement {
    pub criteria: Criteria,
    pub column: String,
    pub descending: bool,
}
