//! What a page needs in order to start and to speak: the settings, the words and the commands.

use std::path::PathBuf;

use qifu_core::{Notation, Variant};
use qifu_view::command::{DESKTOP_QUESTIONS, Prominence, Scope};
use qifu_view::{Language, Message};

use super::state::Window;
use crate::protocol::{Binding, Named, Notations, Place, Resolved, Session, Start};
use crate::task::lock;

const SCOPES: [Scope; 5] = [Scope::Browser, Scope::Table, Scope::Game, Scope::List, Scope::Desktop];

impl Window {
    pub(super) fn start(&self) -> Start {
        self.close();
        let last = self.app.state().folder.filter(|last| self.app.exists(&last.0));
        let samples = self.app.host.samples().map(Place);
        let user_home = self.app.host.locations().home.map(Place);
        let home = last.or_else(|| samples.clone()).or_else(|| user_home.clone());
        Start {
            is_main: self.start.is_main,
            places: self.start.paths.iter().map(Named::new).collect(),
            at: self.start.at,
            home: home.unwrap_or_else(|| Place("/".into())),
            samples,
            user_home,
            may_hint: self.start.is_main && self.app.may_hint(),
        }
    }

    pub(super) fn session(&self) -> Session {
        let (settings, mistakes) = self.app.settings();
        let language = settings.language();
        *lock(&self.language) = language;
        let notations = Variant::BOTH.map(|variant| {
            let all = Notation::ALL.iter().filter(|notation| notation.variant() == variant);
            let chosen = settings.notation(variant).map_or("", Notation::name);
            (
                variant.name(),
                Notations { chosen, all: all.map(|notation| notation.name()).collect() },
            )
        });
        let questions = DESKTOP_QUESTIONS.iter().map(|&(question, answer)| [question, answer]);
        Session {
            language: language.name(),
            chosen_language: settings.language.map_or("", Language::name),
            theme: settings.theme.name(),
            pieces: settings.pieces.name(),
            notations: notations.into(),
            file: self.app.host.locations().settings.unwrap_or_default().display().to_string(),
            complaint: language.first_of(&mistakes),
            words: Message::all().map(|(name, message)| (name, language.say(message))).collect(),
            scopes: SCOPES.map(|scope| (format!("{scope:?}"), bindings(scope, language))).into(),
            questions: questions.map(|pair| pair.map(|message| language.say(message))).collect(),
            recent: self.app.state().recent.iter().map(|place| Named::new(&place.0)).collect(),
        }
    }

    pub(super) fn resolve(&self, paths: Vec<PathBuf>) -> Resolved {
        let paths = self.app.note_opened(paths);
        Resolved {
            is_folder: self.app.folder_to_browse(&paths).is_some(),
            places: paths.iter().map(Named::new).collect(),
        }
    }
}

fn bindings(scope: Scope, language: Language) -> Vec<Binding> {
    let bindings = scope.bindings().map(|binding| Binding {
        command: format!("{:?}", binding.command),
        keys: binding.keys.to_vec(),
        name: language.say(binding.name),
        listed: binding.prominence >= Prominence::Listed,
    });
    bindings.collect()
}
