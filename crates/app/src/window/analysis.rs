//! Engines, graphs and exercises on a page's board.

use qifu_core::{Notation, Record};

use super::documents::node;
use super::state::Window;
use crate::analysis::{Advice, GameGraph};
use crate::editing::Change;
use crate::error::Error;
use crate::library::tree_notation;
use crate::protocol::{AnalysisStep, ExerciseStep, Id, Spot};
use crate::task::lock;

impl Window {
    /// The notation that the board shows, for moves that the record has no text of.
    fn shown_notation(&self, record: &Record, name: &str) -> Notation {
        let shown = Notation::from_name(name).or_else(|| record.notation());
        let usual = || tree_notation(&self.app.settings().0, record.variant(), self.language());
        shown.filter(|it| it.variant() == record.variant()).unwrap_or_else(usual)
    }

    pub(super) fn advice(
        &self,
        spot: Spot,
        adviser: Option<Id>,
        notation: &str,
    ) -> Result<Advice, Error> {
        let board = self.documents.games.get(spot.game)?;
        let (node, language) = (board.node(spot.node), self.language());
        let (position, notation) =
            (node.position(), self.shown_notation(&board.game.record, notation));
        Ok(match adviser {
            Some(id) => {
                lock(&*self.documents.advisers.get(id)?).advice(node, &position, notation, language)
            }
            None => Advice::recorded(node, &position, notation, language),
        })
    }

    pub(super) fn play_line(
        &self,
        spot: Spot,
        moves: &[String],
        played: usize,
    ) -> Result<Id, Error> {
        let board = self.documents.games.get(spot.game)?;
        Ok(self.add_game(
            board.game.line(board.node(spot.node).id(), moves, played).ok_or(Error::Stale)?,
        ))
    }

    pub(super) fn graph(&self, game: Id, notation: &str) -> Result<GameGraph, Error> {
        let record = self.documents.games.get(game)?.game.record;
        Ok(GameGraph::of(&record, self.shown_notation(&record, notation), self.language()))
    }

    pub(super) fn analysis_step(
        &self,
        id: Id,
        spot: Spot,
        stops: bool,
    ) -> Result<AnalysisStep, Error> {
        let analysis = self.documents.analyses.get(id)?;
        let mut analysis = lock(&analysis);
        if stops {
            analysis.stop();
        }
        let mut step = AnalysisStep { progress: analysis.progress(), shown: None, failure: None };
        if let Some((found, failure)) = analysis.take() {
            step.failure = failure.map(|it| it.message(self.language()));
            step.shown = Some(match found {
                Some(found) => self.edit(spot, Change::Analysis(Box::new(found)), false)?,
                None => self.view(spot.game, Some(spot.node))?,
            });
        }
        Ok(step)
    }

    pub(super) fn exercise(&self, game: Id) -> Result<ExerciseStep, Error> {
        let document = self.documents.games.document(game)?;
        let mut document = lock(&document);
        let at = document.poll();
        let shown = at.map(|at| self.show(&document, node(document.record(), at.index())));
        Ok(ExerciseStep { standing: document.standing(self.language()), shown: shown.transpose()? })
    }
}
