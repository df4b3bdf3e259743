//! Every workflow of Qifu, once: opening and browsing, tables, the open game, the library, export,
//! analysis, play and settings.
//!
//! The commands and the terminal app call the methods of [`App`]. The graphical interface sends a
//! [`protocol::Request`] to a [`Window`], which calls the same methods. What differs from one place
//! to another is behind [`Host`].
//!
//! This crate and its protocol are internal: any release may change them.

#[macro_use]
mod sent;

mod analysis;
mod app;
mod browsing;
mod clipboard;
mod collection;
mod copy_as;
mod editing;
mod engines;
mod error;
mod exercise;
mod export;
mod game;
mod host;
mod library;
mod opening;
mod own_files;
mod process;
pub mod protocol;
mod recovery;
mod saving;
mod settings;
mod solving;
mod state;
mod table;
mod task;
mod waiting;
mod window;

pub use analysis::{
    ANALYSIS_TIMES, Advice, AdviceLine, Adviser, AnalysedMove, Analyser, Analysis, AnalysisOptions,
    GameAnalysis, GameGraph, GraphPoint, SideReport,
};
pub use app::App;
pub use browsing::CopyReport;
pub use clipboard::Copyable;
pub use collection::{CollectionChange, CollectionReport, MoveTo};
pub use copy_as::{CopyChoice, CopyGroup, CopyPart};
pub use editing::{
    ANNOTATIONS, Act, BoardMove, Change, ClockFace, Document, Drawn, HeaderField, Offer,
    SetupPlace, SetupStep, Standing, StartPosition, Tone, completions, endings, header_fields,
    legal_moves, set_up, setup_warnings, start_positions,
};
pub use engines::{EngineConfig, EngineRow, OptionRow};
pub use error::Error;
pub use exercise::{MatchChoices, MatchOptions, TimeControl, match_choices};
pub use export::{
    Conversion, Converted, Edits, ExportChoices, ExportField, ExportValue, GameExport, GameSet,
    Notice, Output, Picks, Saved, TableExport, export_fields, missing_ply,
};
pub use game::{GameSource, OpenGame, Played, opening_at};
pub use host::{Event, FileDialog, Host, Later, Locations, SystemHost, WindowAction, Work};
pub use library::{
    Answer, Correction, Criteria, CriteriaField, Hits, IndexProgress, Indexing, Library,
    LibraryQuery, Narrowed, PlayerPage, PlayerRow, PlayerSearch, PlayerSection, Players, Results,
    SideStatistics, Statistics, reaching, tree_notation,
};
pub use opening::{nearest_folder, typed_path};
pub use process::end_engines;
pub use qifu_engine::{Judgement, Limit, Protocol};
pub use qifu_solver::Fault;
pub use recovery::{KeptWork, Recoverable};
pub use saving::{
    SaveAnswer, SaveAs, SaveFormat, SaveJob, SaveOptions, SaveOutcome, SaveQuestion, SaveReceipt,
};
pub use solving::{Mate, Solution, solve};
pub use state::{Frame, State};
pub use task::{CancelToken, Task};
pub use window::{Window, WindowStart};
