//! Exporting: what as, with which choices, under which name, and what was lost.

use std::path::PathBuf;

use qifu_app::{Error, ExportChoices, ExportField, GameSet, Saved, Task, export_fields};
use qifu_render::Target;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, fit};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::excuse::wrapped;
use super::exported::Exported;
use crate::context::Context;
use crate::dialog::Lines;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::{Hint, Next, Pointer, Screen};

const WIDTH: u16 = 64;

enum Stage {
    Choosing,
    /// With why the last try failed, if it did.
    Naming(Option<String>),
    Confirming(PathBuf),
    /// The file is saved, but lacks something.
    Reporting(Saved),
}

pub(super) struct Export {
    what: Exported,
    folder: PathBuf,
    /// The place of the chosen one among the targets.
    chosen: usize,
    choices: ExportChoices,
    fields: Vec<ExportField>,
    /// The name, and then a line for each field.
    lines: Lines,
    stage: Stage,
    rows: Rows,
    writing: Option<Task<Result<Option<Saved>, Error>>>,
}

impl Export {
    /// There has to be something to export.
    pub(super) fn new(what: Exported, folder: PathBuf) -> Export {
        let (chosen, choices, fields, lines, rows, writing) = Default::default();
        Export {
            what,
            folder,
            chosen,
            choices,
            fields,
            lines,
            stage: Stage::Choosing,
            rows,
            writing,
        }
    }

    fn target(&self) -> Target {
        self.what.targets()[self.chosen]
    }

    fn enter(&mut self, stage: Stage) {
        self.rows.selected = if matches!(stage, Stage::Choosing) { self.chosen } else { 0 };
        self.stage = stage;
    }

    /// The form, while it takes keys.
    fn form(&mut self) -> Option<&mut Lines> {
        (matches!(self.stage, Stage::Naming(_)) && self.writing.is_none())
            .then_some(&mut self.lines)
    }

    fn make_form(&mut self, context: &Context) {
        let (target, is_many) = (self.target(), matches!(self.what, Exported::Many(..)));
        self.fields = export_fields(target, is_many, context.language);
        let name = self.what.usual_name(target, &self.choices);
        let first = Lines::default().typed(context.say(Message::ExportName), &name);
        self.lines = self.fields.iter().fold(first, |lines, field| {
            let names = field.values.iter().map(|value| value.label.clone()).collect();
            lines.chosen(field.label, names, self.choices.chosen(field))
        });
    }

    /// The extension depends on the encoding, and merging makes a file of a folder.
    fn read_form(&mut self) -> Next {
        for (field, line) in self.fields.iter().zip(&self.lines.filled()[1..]) {
            self.choices.choose(field, line.chosen);
        }
        self.lines.suggest(0, self.what.usual_name(self.target(), &self.choices));
        Next::Redraw
    }

    fn accept(&mut self, context: &Context) -> Next {
        match self.stage {
            Stage::Choosing => {
                self.chosen = self.rows.selected;
                self.make_form(context);
                self.enter(Stage::Naming(None));
            }
            Stage::Naming(_) => self.write(false, context),
            Stage::Confirming(_) if self.rows.selected == 0 => self.enter(Stage::Naming(None)),
            Stage::Confirming(_) => self.write(true, context),
            Stage::Reporting(_) => return Next::Close,
        }
        Next::Redraw
    }

    fn write(&mut self, may_replace: bool, context: &Context) {
        let (target, choices) = (self.target(), self.choices.clone());
        let path = self.what.path(&self.lines.filled()[0].text, &self.folder, target, &choices);
        self.writing =
            path.and_then(|path| self.what.write(path, target, choices, may_replace, context));
    }

    fn options(&self, context: &Context) -> Vec<String> {
        let describe = |target: Target| {
            let (title, ending) = (target.title(), target.ending());
            format!(
                "{title:<18}.{ending:<12}{}",
                context.say(self.what.content(target, &self.choices))
            )
        };
        match self.stage {
            _ if self.writing.is_some() => Vec::new(),
            Stage::Choosing => self.what.targets().into_iter().map(describe).collect(),
            Stage::Confirming(_) => [Message::ExportRename, Message::ExportReplace]
                .map(|m| context.say(m).to_owned())
                .into(),
            _ => Vec::new(),
        }
    }

    /// What stands below the form, and above the options.
    fn words(&self, columns: u16, context: &Context) -> Vec<Line<'static>> {
        let (theme, language) = (&context.theme, context.language);
        let text = |text: &str, style| wrapped(text, columns, style);
        match &self.stage {
            _ if self.writing.is_some() => text(context.say(Message::ExportWriting), theme.detail),
            Stage::Choosing => Vec::new(),
            Stage::Naming(trouble) => [
                vec![Line::default()],
                text(
                    &language.fill(Message::ExportFolder, &[&self.folder.display()]),
                    theme.detail,
                ),
                text(trouble.as_deref().unwrap_or_default(), theme.error),
            ]
            .concat(),
            Stage::Confirming(path) => {
                let news = language.fill(Message::ExportExists, &[&path.display()]);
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

/// Exports some games into the current folder, at first under a name.
pub(crate) fn export_games(games: GameSet, stem: &str, context: &mut Context) -> Next {
    if games.formats().is_empty() {
        context.tell(context.say(Message::NoGamesHere));
        return Next::Redraw;
    }
    let folder = std::env::current_dir().unwrap_or_default();
    Next::Open(Box::new(Export::new(Exported::Many(games, stem.to_owned()), folder)))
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
            (Command::Close, Stage::Confirming(_)) => self.enter(Stage::Naming(None)),
            (Command::Close, _) => return Next::Close,
            (Command::Enter, _) => return self.accept(context),
            _ => _ = self.rows.obey(command, self.options(context).len()),
        }
        Next::Redraw
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(match self.stage {
            Stage::Naming(_) => self.lines.hints(),
            _ => vec![("Enter", Message::HintAccept), ("Esc", Message::Cancel)],
        })
    }

    fn key(&mut self, key: KeyEvent, _: &mut Context) -> Option<Next> {
        self.form()?.press(key).then(|| self.read_form())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Option<Next> {
        self.form()?.paste(text);
        Some(Next::Redraw)
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if let Some(form) = self.form() {
            form.point(pointer);
            return self.read_form();
        }
        let count = self.options(context).len();
        if count > 0 && self.rows.point(pointer, count) {
            self.accept(context)
        } else {
            Next::Redraw
        }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let Some(result) = Task::take(&mut self.writing) else { return Next::Stay };
        match result {
            Ok(None) => self.enter(Stage::Naming(None)),
            Ok(Some(saved)) if saved.notes.is_empty() => {
                context.tell(saved.news);
                // Under another screen it cannot close, and must not ask to write again.
                self.enter(Stage::Choosing);
                return Next::Close;
            }
            Ok(Some(saved)) => self.enter(Stage::Reporting(saved)),
            Err(Error::Exists(path)) => self.enter(Stage::Confirming(path)),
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
        let (choices, above) = (self.options(context), words.len() as u16);
        let mut title = context.say(Message::ExportTitle).to_owned();
        if !matches!(self.stage, Stage::Choosing) {
            title += &format!(" · {}", self.target().title());
        }
        let form = self.form().map_or(0, |form| form.height());
        let size = (WIDTH, (form + choices.len() as u16).saturating_add(above));
        let inner = overlay::open(frame, area, &title, size, &context.theme);
        let heights = [Constraint::Length(form), Constraint::Length(above), Constraint::Fill(1)];
        let [lines, top, list] = Layout::vertical(heights).areas(inner);
        self.form().into_iter().for_each(|form| form.draw(frame, lines, context));
        frame.render_widget(Paragraph::new(words), top);
        let lines = self.rows.visible(list, choices.len()).map(|row| {
            let style =
                if row == self.rows.selected { context.theme.current } else { context.theme.base };
            Line::styled(fit(&format!(" {}", choices[row]), list.width.into()), style)
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
    }
}
