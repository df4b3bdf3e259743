//! From each request to the workflow that answers it.

use futures_lite::future::block_on;
use qifu_core::{Position, Variant};
use qifu_files::Cancel;
use qifu_store::Query;
use qifu_view::cut;

use super::state::Window;
use crate::analysis::{ANALYSIS_TIMES, GameGraph};
use crate::editing::{Change, header_fields, legal_moves};
use crate::error::Error;
use crate::exercise::match_choices;
use crate::game::{OpenGame, opening_at};
use crate::host::{Event, FileDialog, WindowAction};
use crate::library::reaching;
use crate::protocol::place::paths;
use crate::protocol::{Place, Reply, Request};

/// The widest that a window's name is.
const WIDEST_TITLE: usize = 120;

impl Window {
    /// Answers a request. It may take long, and many may be under way at once.
    ///
    /// # Errors
    ///
    /// If the workflow fails. [`Error::message`] has the words for the user.
    pub fn handle(&self, request: Request) -> Result<Reply, Error> {
        block_on(self.answer(request))
    }

    /// The same, for a host that must not block.
    ///
    /// # Errors
    ///
    /// As [`handle`](Window::handle).
    pub async fn answer(&self, request: Request) -> Result<Reply, Error> {
        let Window { app, documents, .. } = self;
        Ok(match request {
            Request::Start => Reply::Start(self.start()),
            Request::Session => Reply::Session(Box::new(self.session())),
            Request::ChangeSetting { key, values } => {
                app.change_setting(&key, &values).map(|()| Reply::Done)?
            }
            Request::Release { id } => {
                documents.release(|own| own == id);
                Reply::Done
            }

            Request::Resolve { places } => Reply::Resolve(self.resolve(paths(places))),
            Request::ClearRecent => {
                app.clear_recent();
                Reply::Done
            }
            Request::Choose { title, folder } => {
                let dialog = if folder { FileDialog::Folder } else { FileDialog::Files };
                Reply::Choose(app.choose(dialog, &title).await.into_iter().map(Place).collect())
            }
            Request::Paste => Reply::Paste(Place(app.paste(self.language())?)),
            Request::OpenText { text } => {
                Reply::OpenText(Place(app.hold_pasted(&text, self.language())?))
            }

            Request::List { place, remember } => Reply::List(self.list(place, remember)),
            Request::ListRows { id, text, first, count, anchor } => Reply::ListRows(self.names(
                id,
                &text,
                first..first.saturating_add(count),
                anchor,
            )?),
            Request::ChooseCopyFolder { title } => {
                Reply::ChooseCopyFolder(self.choose_copy_folder(&title).await)
            }
            Request::CopyOut { place, into, replace } => {
                Reply::CopyOut(self.copy_out(&place.0, into, replace)?)
            }

            Request::Table { places, preview } => {
                Reply::Table(self.open_table(paths(places), preview))
            }
            Request::Arrange { id, arrangement } => {
                self.arrange(id, &arrangement).map(|()| Reply::Done)?
            }
            Request::Find { text, arrangement } => {
                let mut query = Query::default();
                query.text = text;
                Reply::Find(self.search(query, &arrangement)?)
            }
            Request::FindPosition { fen, arrangement } => {
                Reply::FindPosition(self.search(reaching(Position::from_fen(&fen)?), &arrangement)?)
            }
            Request::GamesRows { id, first, count, anchor } => {
                Reply::GamesRows(self.slice(id, first..first.saturating_add(count), anchor)?)
            }
            Request::GamesOpen { id, key, step } => {
                Reply::GamesOpen(self.open_game(id, key, step)?)
            }

            Request::GameView { game, node } => Reply::GameView(self.view(game, node)?),
            Request::NewGame { fen, is_set_up } => Reply::NewGame(self.new_game(&fen, is_set_up)?),
            Request::Edit { spot, change, free } => Reply::Edit(self.edit(spot, change, free)?),
            Request::EditState { game } => Reply::EditState(self.edit_state(game)?),
            Request::Comment { spot, text } => Reply::Comment(self.comment(spot, text)?),
            Request::PasteHere { spot } => {
                Reply::PasteHere(self.edit(spot, Change::Paste(app.host.clipboard()?), false)?)
            }
            Request::KeepLine { game, line } => Reply::KeepLine(self.keep_line(game, line)?),
            Request::LegalMoves { spot } => {
                Reply::LegalMoves(legal_moves(documents.games.get(spot.game)?.node(spot.node)))
            }
            Request::Completions { spot, text, notation, replaces } => {
                Reply::Completions(self.completions(spot, &text, &notation, replaces)?)
            }
            Request::EditChoices { game } => Reply::EditChoices(self.edit_choices(game)?),
            Request::Headers { game } => Reply::Headers(header_fields(
                &documents.games.get(game)?.game.record,
                self.language(),
            )),
            Request::Save { game, answer } => Reply::Save(self.save(game, answer).await?),
            Request::SaveFormats { game } => Reply::SaveFormats(self.save_formats(game)?),
            Request::SaveAs { game, extension } => {
                Reply::SaveAs(self.save_as(game, &extension).await?)
            }
            Request::Discard { game } => self.discard(game).map(|()| Reply::Done)?,
            Request::KeptWork => Reply::KeptWork(self.kept_work()),
            Request::Recover { number } => {
                Reply::Recover(documents.games.add(app.recover(&self.offered_work(number)?)?))
            }
            Request::DiscardKept { number } => {
                app.discard_kept(&self.offered_work(number)?).map(|()| Reply::Done)?
            }
            Request::RecoveryTrouble => {
                Reply::RecoveryTrouble(app.recovery_trouble(self.language()))
            }
            Request::GameGoTo { spot, number } => Reply::GameGoTo(self.go_to_number(spot, number)?),
            Request::CopyChoices { spot } => {
                let board = documents.games.get(spot.game)?;
                Reply::CopyChoices(
                    board.game.copy_choices(board.node(spot.node).id(), self.language()),
                )
            }
            Request::Copy { spot, what } => Reply::Copy(self.copy(spot, what)?),
            Request::GameText { spot, what } => Reply::GameText(self.clipping(spot, what)?.text),

            Request::GameTargets { spot } => Reply::GameTargets(self.game_targets(spot)?),
            Request::ExportGame { spot, title, choices } => {
                Reply::ExportGame(self.export_game(spot, &title, choices).await?)
            }
            Request::TableTargets { id, selection } => {
                Reply::TableTargets(self.table_targets(id, &selection)?)
            }
            Request::ExportTable { job, title, choices } => {
                Reply::ExportTable(self.export_table(job, &title, choices).await?)
            }

            Request::GamesKeys { id, first, count } => {
                Reply::GamesKeys(self.keys(id, first..first.saturating_add(count))?)
            }
            Request::GamesFollow { id, key } => Reply::GamesFollow(self.follow(id, key)?),
            Request::GamesHeaders { id, selection } => {
                Reply::GamesHeaders(self.games_headers(id, &selection)?)
            }
            Request::GamesChange { id, selection, change } => {
                Reply::GamesChange(self.change_games(id, &selection, change)?)
            }
            Request::GamesAnswer { job, answer } => {
                Reply::GamesAnswer(self.answer_change(job, answer)?)
            }
            Request::GamesVariant { id, key } => {
                Reply::GamesVariant(self.file_to_join(id, key)?.1.name())
            }
            Request::GamesAdd { id, key, fen } => Reply::GamesAdd(self.add_to_file(id, key, &fen)?),

            Request::Starts => Reply::Starts(self.starts()?),
            Request::SetUp { fen, step } => {
                Reply::SetUp(Box::new(self.set_up(&fen, step.as_ref())?))
            }

            Request::Roots => Reply::Roots(self.roots()?),
            Request::Forget { place } => {
                app.library.forget_in_turn(&place.0).await?;
                app.host.emit(Event::Library);
                Reply::Done
            }
            Request::Index { places } => {
                Reply::Index(documents.indexings.add(app.index(paths(places), self.language())?))
            }
            Request::IndexProgress { id } => {
                Reply::IndexProgress(documents.indexings.get(id)?.progress())
            }
            Request::IndexStop { id } => {
                documents.indexings.get(id)?.stop();
                Reply::Done
            }
            Request::Tree { spot, criteria } => Reply::Tree(self.tree(spot, &criteria)?),
            Request::OpeningName { spot } => {
                let board = documents.games.get(spot.game)?;
                Reply::OpeningName(opening_at(
                    &board.game.record,
                    board.node(spot.node),
                    self.language(),
                ))
            }
            Request::CriteriaFields { narrowed } => {
                Reply::CriteriaFields(narrowed.fields(self.language()))
            }
            Request::Player { name, criteria } => Reply::Player(self.player(&name, &criteria)?),
            Request::CorrectName { name, correction } => {
                app.correct_name(&name, &correction).map(|()| Reply::Done)?
            }
            Request::TreePlay { spot, played } => Reply::TreePlay(self.play(spot, &played)?),
            Request::TreeStart { shogi } => {
                Reply::TreeStart(self.add_game(OpenGame::blank(if shogi {
                    Variant::Shogi
                } else {
                    Variant::Xiangqi
                })))
            }

            Request::Adviser { game } => {
                let adviser = app.adviser(documents.games.get(game)?.game.record.variant())?;
                Reply::Adviser(documents.advisers.add(adviser.into()))
            }
            Request::Advice { spot, adviser, notation } => {
                Reply::Advice(self.advice(spot, adviser, &notation)?)
            }
            Request::PlayLine { spot, moves, played } => {
                Reply::PlayLine(self.play_line(spot, &moves, played)?)
            }
            Request::Graph { game, notation } => Reply::Graph(self.graph(game, &notation)?),
            Request::NextMistake { spot } => {
                let board = documents.games.get(spot.game)?;
                Reply::NextMistake(
                    GameGraph::next_mistake(&board.game.record, board.node(spot.node))?.index(),
                )
            }
            Request::AnalysisTimes => Reply::AnalysisTimes(
                ANALYSIS_TIMES.map(|(time, name)| (time, self.language().say(name))).into(),
            ),
            Request::Analyse { game, seconds } => {
                let analysis = app.analyse_game(documents.games.get(game)?.game.record, seconds)?;
                Reply::Analyse(documents.analyses.add(analysis.into()))
            }
            Request::AnalysisStep { id, spot, stop } => {
                Reply::AnalysisStep(self.analysis_step(id, spot, stop)?)
            }
            Request::MatchChoices { fen } => {
                Reply::MatchChoices(match_choices(&Position::from_fen(&fen)?, self.language()))
            }
            Request::PlayEngine { options } => {
                Reply::PlayEngine(documents.games.add(app.play_engine(options, self.language())?))
            }
            Request::TryAgain { spot } => {
                let board = documents.games.get(spot.game)?;
                Reply::TryAgain(
                    documents.games.add(app.try_again(&board.game, board.node(spot.node).id())?),
                )
            }
            Request::Drill { places } => {
                Reply::Drill(documents.games.add(app.drill(&paths(places), &Cancel::default())?))
            }
            Request::Exercise { game } => Reply::Exercise(self.exercise(game)?),

            Request::Engines => Reply::Engines(app.engine_rows(self.language())?),
            Request::AddEngine { title } => {
                let mut programs =
                    app.host.choose(FileDialog::Files, &title, None).await.into_iter();
                programs.try_for_each(|it| app.add_engine_program(it)).map(|()| Reply::Done)?
            }
            Request::RemoveEngine { name } => app.remove_engine(&name).map(|()| Reply::Done)?,
            Request::PreferEngine { name } => app.prefer_engine(&name).map(|()| Reply::Done)?,
            Request::EngineOptions { name } => {
                Reply::EngineOptions(app.ask_for_options(&name).await?)
            }
            Request::SetEngineOptions { name, values } => {
                app.set_engine_options(&name, values).map(|()| Reply::Done)?
            }

            Request::OpenWindow { places, at } => {
                app.host.control(WindowAction::Open(paths(places), at)).map(|()| Reply::Done)?
            }
            Request::CloseWindow => app.host.control(WindowAction::Close).map(|()| Reply::Done)?,
            Request::NameWindow { name } => {
                let title = format!("{} – Qifu", cut(&name, WIDEST_TITLE));
                app.host.control(WindowAction::SetTitle(title)).map(|()| Reply::Done)?
            }
        })
    }
}
