use qifu_view::command::{Binding, Command, Prominence, Scope};
use qifu_view::{Language, Message, fit, width};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::context::Context;
use crate::keys::erase;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::{Next, Pointer, Screen};

const WIDTH: u16 = 46;

/// The commands of the screen below: all of them to search, or only its own actions.
pub(crate) struct Menu {
    below: Scope,
    /// What has been typed, in the searchable list.
    search: Option<String>,
    rows: Rows,
}

impl Menu {
    pub(crate) fn searchable(below: Scope) -> Menu {
        Menu { below, search: Some(String::new()), rows: Rows::default() }
    }

    pub(crate) fn actions(below: Scope) -> Menu {
        Menu { below, search: None, rows: Rows::default() }
    }

    fn listed(&self) -> impl Iterator<Item = &'static Binding> {
        let is_offered = |binding: &Binding| {
            self.search.is_some()
                || !binding.scopes.contains(&Scope::List)
                || binding.command == Command::Enter
        };
        let all = self.below.bindings().filter(|binding| {
            binding.prominence >= Prominence::Listed && binding.command != Command::Commands
        });
        all.filter(move |binding| is_offered(binding))
    }

    /// The commands whose names, in the user's language or in English, have every word typed.
    fn fitting(&self, language: Language) -> Vec<&'static Binding> {
        let search = self.search.as_deref().unwrap_or_default().to_lowercase();
        let fits = |binding: &&Binding| {
            let names = [language, Language::English]
                .map(|language| language.say(binding.name))
                .join(" ")
                .to_lowercase();
            search.split_whitespace().all(|word| names.contains(word))
        };
        self.listed().filter(fits).collect()
    }

    fn choose(&self, language: Language) -> Next {
        self.fitting(language)
            .get(self.rows.selected)
            .map_or(Next::Stay, |binding| Next::CloseThen(binding.command))
    }
}

impl Screen for Menu {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Close => return Next::Close,
            Command::Enter => return self.choose(context.language),
            Command::Erase | Command::EraseAll => {
                self.search.iter_mut().for_each(|search| erase(command, search))
            }
            _ => _ = self.rows.obey(command, self.fitting(context.language).len()),
        }
        Next::Redraw
    }

    /// Typing in the action menu turns it into the command list.
    fn type_character(&mut self, character: char, _: &mut Context) {
        self.search.get_or_insert_default().push(character);
        self.rows.selected = 0;
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if self.rows.point(pointer, self.fitting(context.language).len()) {
            self.choose(context.language)
        } else {
            Next::Redraw
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let (theme, field_height) = (&context.theme, if self.search.is_some() { 2 } else { 0 });
        let title = context.say(if self.search.is_some() {
            Message::CommandsTitle
        } else {
            Message::MenuTitle
        });
        let inner = overlay::open(
            frame,
            area,
            title,
            (WIDTH, self.listed().count() as u16 + field_height),
            theme,
        );
        let [field, list] =
            Layout::vertical([Constraint::Length(field_height), Constraint::Fill(1)]).areas(inner);
        frame.render_widget(
            overlay::field("›", self.search.as_deref().unwrap_or_default(), field.width, theme),
            field,
        );

        let bindings = self.fitting(context.language);
        let lines = self.rows.visible(list, bindings.len()).map(|row| {
            let keys = format!("{} ", bindings[row].keys.join("  "));
            let name = fit(
                &format!(" {}", context.say(bindings[row].name)),
                usize::from(list.width).saturating_sub(width(&keys)),
            );
            match row == self.rows.selected {
                true => Line::styled(name + &keys, theme.current),
                false => Line::from(vec![Span::raw(name), Span::styled(keys, theme.key)]),
            }
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
    }
}
