use std::sync::Arc;

use qifu_app::{App, Criteria, Error, Host, Library};
use qifu_core::{Notation, Record, Variant};
use qifu_settings::Settings;
use qifu_view::{Language, Message, usual_notation};

use crate::Options;
use crate::pictures::Pictures;
use crate::theme::Theme;

/// What all screens share: the user's choices, and the status line.
pub(crate) struct Context {
    pub settings: Settings,
    pub language: Language,
    pub theme: Theme,
    pub has_colour: bool,
    /// Whether boards are turned round from the way that their records have them.
    pub flip: bool,
    /// By game, whether moves are shown as the file writes them when no notation is chosen.
    as_written: [bool; 2],
    pub app: App,
    pub host: Arc<dyn Host>,
    /// Text on its way to the terminal's clipboard.
    pub copied: Option<String>,
    pub pictures: Pictures,
    /// What the opening tree was last narrowed to.
    pub tree_criteria: Criteria,
    /// Whether this run shows a newcomer's hints.
    pub may_hint: bool,
    /// Whether another screen lies over the one that is being drawn or polled.
    pub is_covered: bool,
    /// The status line, and whether it is a complaint. The next key clears it.
    pub status: Option<(String, bool)>,
}

impl Context {
    pub(crate) fn new(options: &Options, has_colour: bool, host: Arc<dyn Host>) -> Context {
        let mut app = App::new(host.clone());
        (app.read, app.library) = (options.read.clone(), Library::new(options.store.clone()));
        Context {
            settings: options.settings,
            language: options.settings.language(),
            theme: Theme::new(options.settings.theme, has_colour),
            has_colour,
            flip: options.flip,
            as_written: [false; 2],
            app,
            host,
            copied: None,
            pictures: Pictures::default(),
            tree_criteria: Criteria::default(),
            may_hint: false,
            is_covered: false,
            status: None,
        }
    }

    pub(crate) fn say(&self, message: Message) -> &'static str {
        self.language.say(message)
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.status = Some((text.into(), false));
    }

    pub(crate) fn complain(&mut self, text: impl Into<String>) {
        self.status = Some((text.into(), true));
    }

    /// Puts news on the status line, as a complaint if there is one beside it.
    pub(crate) fn report(&mut self, news: String, complaint: String) {
        match (news.is_empty(), complaint.is_empty()) {
            (_, true) => self.tell(news),
            (true, false) => self.complain(complaint),
            (false, false) => self.complain(format!("{news} · {complaint}")),
        }
    }

    pub(crate) fn fail(&mut self, error: &Error) {
        self.complain(error.message(self.language));
    }

    /// The notation that is chosen for a game, in place of the file's own.
    pub(crate) fn notation(&self, variant: Variant) -> Option<Notation> {
        self.settings.notation(variant)
    }

    /// The notation that a record's moves are shown in, if not the file's own.
    pub(crate) fn notation_of(&self, record: &Record) -> Option<Notation> {
        let usual = usual_notation(record, self.language);
        let variant = record.variant();
        self.notation(variant).or(usual.filter(|_| !self.as_written[variant as usize]))
    }

    /// Goes on from the notation that is shown, and from the last to the file's own.
    pub(crate) fn next_notation(&mut self, variant: Variant, shown: Option<Notation>) {
        let mut all = Notation::ALL.iter().copied().filter(|other| other.variant() == variant);
        let next = match shown {
            Some(current) => all.skip_while(|&other| other != current).nth(1),
            None => all.next(),
        };
        self.settings.set_notation(variant, next);
        self.as_written[variant as usize] = next.is_none();
    }
}
