//! What each request is answered with.

use serde::Serialize;

use super::data::*;
use super::editing::*;
use super::place::Place;
use super::request::Id;
use super::tables::{GamesHeaders, GamesOutcome, Reread};
use crate::analysis::{Advice, GameGraph};
use crate::browsing::CopyReport;
use crate::editing::{BoardMove, HeaderField};
use crate::engines::{EngineRow, OptionRow};
use crate::exercise::MatchChoices;
use crate::export::Saved;
use crate::library::{CriteriaField, IndexProgress, PlayerPage};
use crate::{CopyGroup, Recoverable, SaveFormat};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Reply {
    Start(Start),
    Session(Box<Session>),
    Resolve(Resolved),
    Choose(Vec<Place>),
    Paste(Place),
    OpenText(Place),
    List(Folder),
    ListRows(Names),
    ChooseCopyFolder(Option<Id>),
    CopyOut(CopyReport),
    Table(Id),
    Find(Option<Id>),
    FindPosition(Option<Id>),
    GamesRows(Slice),
    GamesOpen(Option<Opened>),
    GameView(Shown),
    NewGame(Id),
    Edit(Shown),
    Comment(EditState),
    EditState(EditState),
    PasteHere(Shown),
    KeepLine(Shown),
    LegalMoves(Vec<BoardMove>),
    Completions(Vec<String>),
    EditChoices(EditChoices),
    Headers(Vec<HeaderField>),
    Save(Option<SaveStep>),
    SaveFormats(Vec<SaveFormat>),
    SaveAs(Option<SaveStep>),
    KeptWork(Recoverable),
    Recover(Id),
    RecoveryTrouble(Option<String>),
    GameGoTo(usize),
    CopyChoices(Vec<CopyGroup>),
    /// What was copied, in words.
    Copy(String),
    GameText(String),
    GameTargets(Vec<ExportTarget>),
    ExportGame(Option<Saved>),
    TableTargets(TableTargets),
    ExportTable(Option<Saved>),
    GamesKeys(Vec<usize>),
    GamesFollow(Option<Reread>),
    GamesHeaders(GamesHeaders),
    GamesChange(GamesOutcome),
    GamesAnswer(GamesOutcome),
    GamesVariant(&'static str),
    GamesAdd(Id),
    Starts(super::setup::Starts),
    SetUp(Box<super::setup::SetupBoard>),
    Roots(Vec<LibraryRoot>),
    Index(Id),
    IndexProgress(IndexProgress),
    Tree(Option<OpeningTree>),
    OpeningName(Option<String>),
    CriteriaFields(Vec<CriteriaField>),
    Player(Option<PlayerPage>),
    TreePlay(TreeStep),
    TreeStart(Id),
    Adviser(Id),
    Advice(Advice),
    PlayLine(Id),
    Graph(GameGraph),
    NextMistake(usize),
    AnalysisTimes(Vec<(f32, &'static str)>),
    Analyse(Id),
    AnalysisStep(AnalysisStep),
    MatchChoices(MatchChoices),
    PlayEngine(Id),
    TryAgain(Id),
    Drill(Id),
    Exercise(ExerciseStep),
    Engines(Vec<EngineRow>),
    EngineOptions(Vec<OptionRow>),
    /// The answer to any other request.
    Done,
}
