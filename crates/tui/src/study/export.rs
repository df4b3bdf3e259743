//! Saving a game or its position: what as, under which name, and what was lost.

use std::path::{PathBuf, is_separator};

use qifu_app::{Error, GameExport, OpenGame, Saved, Task, typed_path};
use qifu_core::NodeId;
use qifu_render::Target;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, Style, fit};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::excuse::wrapped;
use crate::context::Context;
use crate::keys::erase;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::{Next, Pointer, Screen};

const WIDTH: u16 = 64;

enum Stage {
    Choosing,
    /// With why the last try failed, if it did.
    Naming(Option<String>),
    Confirming,
    /// The file is saved, but lacks something.
    Reporting(Saved),
}

pub(super) struct Export {
    game: OpenGame,
    node: NodeId,
    folder: PathBuf,
    name: String,
    target: Target,
    stage: Stage,
    rows: Rows,
    writing: Option<Task<Result<Saved, Error>>>,
}

impl Export {
    pub(super) fn new(game: OpenGame, node: NodeId, folder: PathBuf) -> Export {
        let target = Target::Record(Target::usual_format(game.record.variant()));
        let (name, rows) = (String::new(), Rows::default());
        Export { game, node, folder, name, target, stage: Stage::Choosing, rows, writing: None }
    }

    fn enter(&mut self, stage: Stage) {
        let targets = Target::all(self.game.record.variant());
        let chosen = targets.iter().position(|&target| target == self.target);
        self.rows.selected = chosen.filter(|_| matches!(stage, Stage::Choosing)).unwrap_or(0);
        self.stage = stage;
    }

    fn path(&self) -> PathBuf {
        typed_path(&self.target.file_name(self.name.trim()), &self.folder)
    }

    fn accept(&mut self, context: &Context) -> Next {
        match self.stage {
            Stage::Choosing => {
                self.target = Target::all(self.game.record.variant())[self.rows.selected];
                self.name = format!("{}.{}", self.game.stem, self.target.ending());
                self.enter(Stage::Naming(None));
            }
            Stage::Naming(_)
                if self.name.trim().is_empty() || self.name.ends_with(is_separator) => {}
            Stage::Naming(_) => self.write(false, context),
            Stage::Confirming if self.rows.selected == 0 => self.enter(Stage::Naming(None)),
            Stage::Confirming => self.write(true, context),
            Stage::Reporting(_) => return Next::Close,
        }
        Next::Redraw
    }

    fn write(&mut self, may_replace: bool, context: &Context) {
        let export = GameExport {
            game: self.game.clone(),
            node: self.node,
            target: self.target,
            style: Style::new(context.settings.pieces, context.flip),
            notation: context.notation(self.game.record.variant()),
            choices: Default::default(),
            path: self.path(),
            may_replace,
        };
        let (app, language) = (context.app.clone(), context.language);
        self.writing =
            Some(context.app.spawn(move |cancel| app.export_game(&export, &cancel, language)));
    }

    fn choices(&self, context: &Context) -> Vec<String> {
        let describe = |target: Target| {
            let (title, ending) = (target.title(), target.ending());
            format!("{title:<18}.{ending:<12}{}", context.say(target.content()))
        };
        match self.stage {
            _ if self.writing.is_some() => Vec::new(),
            Stage::Choosing => {
                Target::all(self.game.record.variant()).into_iter().map(describe).collect()
            }
            Stage::Confirming => [Message::ExportRename, Message::ExportReplace]
                .map(|m| context.say(m).to_owned())
                .into(),
            _ => Vec::new(),
        }
    }

    /// What stands above the choices.
    fn words(&self, columns: u16, context: &Context) -> Vec<Line<'static>> {
        let (theme, language) = (&context.theme, context.language);
        let text = |text: &str, style| wrapped(text, columns, style);
        match &self.stage {
            _ if self.writing.is_some() => text(context.say(Message::ExportWriting), theme.detail),
            Stage::Choosing => Vec::new(),
            Stage::Naming(trouble) => [
                vec![overlay::field(context.say(Message::ExportName), &self.name, columns, theme)],
                text(
                    &language.fill(Message::ExportFolder, &[&self.folder.display()]),
                    theme.detail,
                ),
                text(trouble.as_deref().unwrap_or_default(), theme.error),
            ]
            .concat(),
            Stage::Confirming => {
                let news = language.fill(Message::ExportExists, &[&self.path().display()]);
                [text(&news, theme.warning), vec![Line::default()]].concat()
            }
            Stage::Reporting(Saved { news, heading, notes }) => [
                text(news, theme.base),
                vec![Line::default()],
                text(heading, theme.warning),
                notes.iter().flat_map(|note| text(&format!("• {note}"), theme.base)).collect(),
            ]
            .concat(),
        }
    }
}

impl Screen for Export {
    fn scope(&self) -> Scope {
        if matches!(self.stage, Stage::Naming(_)) { Scope::Typing } else { Scope::List }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match (command, &self.stage) {
            (Command::Close, _) if self.writing.is_some() => return Next::Close,
            _ if self.writing.is_some() => {}
            (Command::Close, Stage::Naming(_)) => self.enter(Stage::Choosing),
            (Command::Close, Stage::Confirming) => self.enter(Stage::Naming(None)),
            (Command::Close, _) => return Next::Close,
            (Command::Enter, _) => return self.accept(context),
            (Command::Erase | Command::EraseAll, _) => erase(command, &mut self.name),
            _ => _ = self.rows.obey(command, self.choices(context).len()),
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, _: &mut Context) {
        self.name.extend(self.writing.is_none().then_some(character));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let count = self.choices(context).len();
        if count > 0 && self.rows.point(pointer, count) {
            self.accept(context)
        } else {
            Next::Redraw
        }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let Some(result) = Task::take(&mut self.writing) else { return Next::Stay };
        match result {
            Ok(saved) if saved.notes.is_empty() => {
                context.tell(saved.news);
                // Under another screen it cannot close, and must not ask to write again.
                self.enter(Stage::Choosing);
                return Next::Close;
            }
            Ok(saved) => self.enter(Stage::Reporting(saved)),
            Err(Error::Exists(_)) => self.enter(Stage::Confirming),
            Err(error) => self.enter(Stage::Naming(Some(error.message(context.language)))),
        }
        Next::Redraw
    }

    fn is_busy(&self) -> bool {
        self.writing.is_some()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let words = self.words(WIDTH.min(area.width.saturating_sub(4)), context);
        let (choices, above) = (self.choices(context), words.len() as u16);
        let mut title = context.say(Message::ExportTitle).to_owned();
        if !matches!(self.stage, Stage::Choosing) {
            title += &format!(" · {}", self.target.title());
        }
        let inner = overlay::open(
            frame,
            area,
            &title,
            (WIDTH, above + choices.len() as u16),
            &context.theme,
        );
        let [top, list] =
            Layout::vertical([Constraint::Length(above), Constraint::Fill(1)]).areas(inner);
        frame.render_widget(Paragraph::new(words), top);
        let lines = self.rows.visible(list, choices.len()).map(|row| {
            let style =
                if row == self.rows.selected { context.theme.current } else { context.theme.base };
            Line::styled(fit(&format!(" {}", choices[row]), list.width.into()), style)
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
    }
}
