//! The engine and the graph beside a game: their commands, and taking in what they find.

use qifu_app::{
    ANALYSIS_TIMES, Act, Advice, Adviser, Change, Document, Error, GameAnalysis, GameGraph,
};
use qifu_core::{Node, Notation, Record, Shape, ShapeColor, Square};
use qifu_view::command::Command;
use qifu_view::{Cursor, Language, Message, tree_notation};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use super::advice::{self, AdvicePane};
use super::graph::{GraphPane, Shows};
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::Choice;
use crate::keys::name_of;
use crate::screen::Next;

#[derive(Default)]
pub(super) struct Analysis {
    adviser: Option<Adviser>,
    pub running: Option<GameAnalysis>,
    progress: [usize; 2],
    pub advice: AdvicePane,
    pub graph: GraphPane,
    /// What the graph was made for.
    made_for: Option<(u64, Notation, Language)>,
    /// Whether the record has had lines at any position that was looked at.
    has_lines: bool,
}

/// What a command or a click asks of the game.
pub(super) enum Wish {
    Next(Next),
    Change(Change),
    /// To go to this ply of the main line.
    Go(usize),
    Open(Box<Document>, Command),
    /// To play one of the lines, as far as so many moves.
    Line(usize, usize),
}

fn notation(record: &Record, context: &Context) -> Notation {
    let shown = context.notation_of(record).or_else(|| record.notation());
    shown.unwrap_or(tree_notation(record.variant(), context.language))
}

impl Analysis {
    /// Does a command about engines, and no other.
    pub(super) fn obey(
        &mut self,
        command: Command,
        document: &Document,
        node: Node,
        context: &Context,
    ) -> Result<Option<Wish>, Error> {
        let is_help = matches!(command, Command::Engine | Command::Analyse | Command::PlayLine);
        if is_help && document.standing(context.language).is_some_and(|it| it.forbids_help) {
            return Err(Error::Refused(Message::NoHelpNow));
        }
        let (app, record) = (&context.app, document.record());
        let best = || self.advice.advice.lines.first().ok_or(Error::Refused(Message::NoLines));
        Ok(Some(match command {
            Command::Engine if self.adviser.take().is_some() => Wish::Next(Next::Redraw),
            Command::Engine => {
                self.adviser = Some(app.adviser(record.variant())?);
                Wish::Next(Next::Redraw)
            }
            Command::Analyse if self.running.as_ref().map(GameAnalysis::stop).is_some() => {
                Wish::Next(Next::Redraw)
            }
            Command::Analyse => {
                let add = |choice: Choice, (time, name)| {
                    choice.answer(context.say(name), Answer::Analyse(time))
                };
                let choice = Choice::new(name_of(command, context))
                    .saying(context.say(Message::AnalysisAbout));
                Wish::Next(ANALYSIS_TIMES.into_iter().fold(choice, add).open())
            }
            Command::Graph if self.graph.switch() => Wish::Next(Next::Redraw),
            Command::Graph => return Err(Error::Refused(Message::NoGraph)),
            Command::NextMistake => {
                Wish::Go(record.node(GameGraph::next_mistake(record, node)?).ply() as usize)
            }
            Command::TryAgain => {
                Wish::Open(Box::new(app.try_again(document.game(), node.id())?), command)
            }
            Command::PlayLine => best().map(|_| Wish::Line(0, 1))?,
            Command::KeepLine => Wish::Change(Change::Moves(best()?.moves.clone())),
            Command::GoOn => Wish::Change(Change::Act(Act::GoOn)),
            Command::ShowAnswer => Wish::Change(Change::Act(Act::ShowAnswer)),
            Command::Resign => Wish::Change(Change::Act(Act::Resign)),
            Command::Declare => Wish::Change(Change::Act(Act::Declare)),
            _ => return Ok(None),
        }))
    }

    pub(super) fn click(&self, at: Position) -> Option<Wish> {
        let line = self.advice.at(at).map(|(line, played)| Wish::Line(line, played));
        line.or_else(|| self.graph.ply_at(at).map(Wish::Go))
    }

    /// Brings the lines and the graph up to date with the board, and tells whether they have changed.
    pub(super) fn follow(
        &mut self,
        document: &Document,
        cursor: &Cursor,
        context: &Context,
    ) -> bool {
        let (record, language) = (document.record(), context.language);
        let (node, notation) = (record.node(cursor.id()), notation(record, context));
        self.adviser.take_if(|_| document.standing(language).is_some_and(|it| it.forbids_help));
        let advice = match &mut self.adviser {
            Some(adviser) if context.is_covered => {
                adviser.rest();
                return false;
            }
            Some(adviser) => adviser.advice(node, cursor.position(), notation, language),
            None => Advice::recorded(node, cursor.position(), notation, language),
        };
        self.has_lines |= self.adviser.is_none() && !advice.lines.is_empty();
        let order = Some((document.revision(), notation, language));
        if std::mem::replace(&mut self.made_for, order) != order {
            self.graph.graph = GameGraph::of(record, notation, language);
        }
        let progress = self.running.as_ref().map_or([0; 2], GameAnalysis::progress);
        let has_news = advice != self.advice.advice || progress != self.progress;
        (self.advice.advice, self.progress) = (advice, progress);
        has_news
    }

    /// The change that an analysis makes once it has ended.
    pub(super) fn take_result(&mut self, context: &mut Context) -> Option<Option<Change>> {
        let (found, failure) = self.running.as_mut()?.take()?;
        (self.running, self.graph.shows) = (None, Shows::Scores);
        failure.iter().for_each(|error| context.fail(error));
        Some(found.map(|found| Change::Analysis(Box::new(found))))
    }

    /// The first moves of the engine's lines, the best on top.
    pub(super) fn arrows(&self) -> impl Iterator<Item = Shape> {
        let square = |index: usize| Square::new((index % 9) as u8, (index / 9) as u8);
        let lines = self.advice.advice.lines.iter().filter(|_| self.adviser.is_some());
        lines.take(1).filter_map(move |line| {
            Some(Shape {
                from: line.from.and_then(square),
                to: square(line.to)?,
                color: ShapeColor::Yellow,
            })
        })
    }

    /// Draws at the foot of a pane, and gives the room that is left.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        node: Node,
        context: &Context,
    ) -> Rect {
        let lines = if self.adviser.is_some() || self.has_lines { advice::HEIGHT } else { 0 };
        let graph = self.graph.height(area.height);
        // The moves keep some room, and a running engine comes before the graph.
        let (lines, graph) = match area.height.saturating_sub(7) {
            room if lines + graph <= room => (lines, graph),
            room if self.adviser.is_none() && graph <= room => (0, graph),
            room => (lines.min(room), 0),
        };
        let heights = [graph, lines, self.running.is_some().into()].map(Constraint::Length);
        let [rest, graph, lines, progress] =
            Layout::vertical([Constraint::Fill(1)].into_iter().chain(heights)).areas(area);
        let main = node.ancestors().find(|it| it.depth() == 0 && it.played().is_some());
        self.graph.draw(frame, graph, main.map_or(0, |it| it.id().index()), context);
        self.advice.draw(frame, lines, context);
        let [done, all] = self.progress;
        let words = context.language.fill(Message::Analysing, &[&done, &all]);
        let stop = context.say(Message::StopAnalysis);
        frame.render_widget(
            Line::styled(format!("{words} · E {stop}"), context.theme.warning),
            progress,
        );
        rest
    }
}
