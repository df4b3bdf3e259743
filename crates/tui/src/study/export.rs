//! Saving a game or its position: what as, under which name, and what was lost.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use qifu_core::{Loss, NodeId, Record};
use qifu_files::{NewFile, WriteError, is_same_file};
use qifu_render::Target;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, Style, fit, printable};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::wrapped;
use crate::context::Context;
use crate::keys::erase;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::{Next, Pointer, Screen};
use crate::task::Task;

const WIDTH: u16 = 64;

enum Stage {
    Choosing,
    /// With why the last try failed, if it did.
    Naming(Option<String>),
    Confirming,
    /// The file is saved, less these.
    Reporting(Vec<Loss>),
}

enum Refusal {
    Exists,
    Failed(String),
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Refusal {
        if error.already_exists() { Refusal::Exists } else { Refusal::Failed(error.to_string()) }
    }
}

pub(super) struct Export {
    record: Arc<Record>,
    node: NodeId,
    /// The file that the game comes from.
    source: Option<PathBuf>,
    folder: PathBuf,
    stem: String,
    name: String,
    target: Target,
    stage: Stage,
    rows: Rows,
    writing: Option<Task<Result<Vec<Loss>, Refusal>>>,
}

impl Export {
    pub(super) fn new(
        record: Arc<Record>,
        node: NodeId,
        name: &str,
        source: Option<PathBuf>,
        folder: PathBuf,
    ) -> Export {
        let stem = Path::new(name).file_stem().map_or("game".into(), |stem| stem.to_string_lossy());
        Export {
            target: Target::Record(Target::usual_format(record.variant())),
            record,
            node,
            source,
            folder,
            stem: printable(&stem).into_owned(),
            name: String::new(),
            stage: Stage::Choosing,
            rows: Rows::default(),
            writing: None,
        }
    }

    fn enter(&mut self, stage: Stage) {
        let targets = Target::all(self.record.variant());
        let chosen = targets.iter().position(|&target| target == self.target);
        self.rows.selected = chosen.filter(|_| matches!(stage, Stage::Choosing)).unwrap_or(0);
        self.stage = stage;
    }

    fn path(&self) -> PathBuf {
        let name = self.target.file_name(self.name.trim());
        let at_home =
            name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        at_home.unwrap_or_else(|| self.folder.join(name))
    }

    fn accept(&mut self, context: &Context) -> Next {
        match self.stage {
            Stage::Choosing => {
                self.target = Target::all(self.record.variant())[self.rows.selected];
                self.name = format!("{}.{}", self.stem, self.target.ending());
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
        let (record, node, target, path) =
            (self.record.clone(), self.node, self.target, self.path());
        let style = Style::new(context.settings.pieces, context.flip);
        let notation = context.notation(record.variant());
        let (source, language) = (self.source.clone(), context.language);
        self.writing = Some(Task::spawn(move |cancel| {
            // The source may be a path through an archive.
            if source
                .iter()
                .flat_map(|source| source.ancestors())
                .any(|file| is_same_file(file, &path))
            {
                let why = language.fill(Message::ExportOwnSource, &[&path.display()]);
                return Err(Refusal::Failed(why));
            }
            let mut file = NewFile::create(&path, may_replace)?;
            let exported = target
                .export(&record, record.node(node), &path.to_string_lossy(), style, notation)
                .map_err(|error| Refusal::Failed(error.to_string()))?;
            file.append(&exported.bytes)?;
            if !cancel.is_cancelled() {
                file.finish()?;
            }
            Ok(exported.losses)
        }));
    }

    fn saved(&self, context: &Context) -> String {
        context.language.fill(Message::ExportSaved, &[&self.path().display()])
    }

    fn choices(&self, context: &Context) -> Vec<String> {
        let describe = |target: Target| {
            let (title, ending) = (target.title(), target.ending());
            format!("{title:<18}.{ending:<12}{}", context.say(target.content()))
        };
        match self.stage {
            _ if self.writing.is_some() => Vec::new(),
            Stage::Choosing => {
                Target::all(self.record.variant()).into_iter().map(describe).collect()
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
            Stage::Reporting(losses) => [
                text(&self.saved(context), theme.base),
                vec![Line::default()],
                text(&language.fill(Message::CannotHold, &[&self.target.title()]), theme.warning),
                losses.iter().flat_map(|loss| text(&format!("• {loss}"), theme.base)).collect(),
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

    fn type_sign(&mut self, sign: char, _: &mut Context) {
        self.name.extend(self.writing.is_none().then_some(sign));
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
            Ok(losses) if losses.is_empty() => {
                context.tell(self.saved(context));
                // Under another screen it cannot close, and must not ask to write again.
                self.enter(Stage::Choosing);
                return Next::Close;
            }
            Ok(losses) => self.enter(Stage::Reporting(losses)),
            Err(Refusal::Exists) => self.enter(Stage::Confirming),
            Err(Refusal::Failed(why)) => self.enter(Stage::Naming(Some(why))),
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
