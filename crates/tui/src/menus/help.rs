use qifu_settings::Settings;
use qifu_view::command::{Binding, Command, QUESTIONS, Scope};
use qifu_view::{Message, fit, wrap};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarState};

use crate::context::Context;
use crate::overlay;
use crate::screen::{Next, Pointer, Screen};

const WIDTH: u16 = 72;
const KEYS_WIDTH: usize = 18;

const SECTIONS: [(Scope, Message); 4] = [
    (Scope::Browser, Message::HelpBrowser),
    (Scope::Table, Message::HelpTable),
    (Scope::Game, Message::HelpGame),
    (Scope::Tree, Message::HelpTree),
];

/// Every key, those of the screen below first, and the common questions.
pub(crate) struct Help {
    below: Scope,
    first_line: usize,
    page: isize,
}

impl Help {
    pub(crate) fn new(below: Scope) -> Help {
        Help { below, first_line: 0, page: 1 }
    }

    fn scroll(&mut self, lines: isize) -> Next {
        self.first_line = self.first_line.saturating_add_signed(lines);
        Next::Redraw
    }

    fn lines(&self, columns: usize, context: &Context) -> Vec<Line<'static>> {
        let is_common = |binding: &&Binding| binding.scopes.contains(&Scope::List);
        let own = |scope: Scope| {
            scope.bindings().filter(|binding| !is_common(binding)).collect::<Vec<_>>()
        };
        let (everywhere, lists) =
            Scope::List.bindings().partition(|binding| binding.scopes.contains(&Scope::Game));
        let mut sections: Vec<_> = SECTIONS
            .iter()
            .map(|&(scope, title)| (scope != self.below, title, own(scope)))
            .collect();
        sections.sort_by_key(|section| section.0);
        sections.insert(1, (true, Message::HelpEverywhere, everywhere));
        sections.push((true, Message::HelpLists, lists));

        let (theme, mut lines) = (&context.theme, Vec::new());
        for (_, title, bindings) in sections {
            lines.push(Line::styled(context.say(title), theme.strong));
            for binding in bindings {
                let keys = Span::styled(
                    fit(&format!("  {}", binding.keys.join("  ")), KEYS_WIDTH),
                    theme.key,
                );
                lines.push(Line::from(vec![keys, Span::raw(context.say(binding.name))]));
            }
            lines.push(Line::default());
        }
        lines.push(Line::styled(context.say(Message::HelpQuestions), theme.strong));
        let settings = Settings::path().unwrap_or_else(|| "config.toml".into());
        for &(question, answer) in QUESTIONS {
            lines.push(Line::styled(format!("  {}", context.say(question)), theme.key));
            let answer = context.language.fill(answer, &[&settings.display()]);
            lines.extend(
                wrap(&answer, columns.saturating_sub(4))
                    .into_iter()
                    .map(|line| Line::raw(format!("    {line}"))),
            );
        }
        lines
    }
}

impl Screen for Help {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Next {
        match command {
            Command::Up => self.scroll(-1),
            Command::Down => self.scroll(1),
            Command::PageUp => self.scroll(-self.page),
            Command::PageDown => self.scroll(self.page),
            Command::First => self.scroll(isize::MIN),
            Command::Last => self.scroll(isize::MAX),
            _ => Next::Close,
        }
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        if let Pointer::Scroll(_, notches) = pointer {
            self.scroll(3 * notches)
        } else {
            Next::Stay
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let inner = overlay::open(
            frame,
            area,
            context.say(Message::HelpTitle),
            (WIDTH, area.height),
            &context.theme,
        );
        let lines = self.lines(usize::from(inner.width).saturating_sub(2), context);
        let last = lines.len().saturating_sub(inner.height.into());
        (self.first_line, self.page) = (self.first_line.min(last), inner.height as isize);
        frame.render_widget(Paragraph::new(lines).scroll((self.first_line as u16, 0)), inner);
        if !inner.is_empty() {
            let bar = Scrollbar::default()
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .style(context.theme.rule);
            frame.render_stateful_widget(
                bar,
                inner,
                &mut ScrollbarState::new(last).position(self.first_line),
            );
        }
    }
}
