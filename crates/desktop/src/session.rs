//! What a page needs in order to speak: the settings, the words and the table of commands.

use std::sync::Mutex;

use qifu_core::{Notation, Variant};
use qifu_settings::Settings;
use qifu_view::command::{DESKTOP_QUESTIONS, Prominence, Scope};
use qifu_view::{Language, Message};
use serde_json::{Map, Value, json};
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::failure::{Answer, lock, off_thread};
use crate::memory::Memory;
use crate::place::{Named, Place, is_there};
use crate::shelf::Shelf;
use crate::windows::{self, MAIN, Start, Starts};

const SCOPES: [Scope; 5] = [Scope::Browser, Scope::Table, Scope::Game, Scope::List, Scope::Desktop];

static LANGUAGE: Mutex<Option<Language>> = Mutex::new(None);

/// The language that the pages were last given their words in.
pub(crate) fn language() -> Language {
    *lock(&LANGUAGE).get_or_insert_with(|| Settings::load().0.language())
}

#[tauri::command]
pub(crate) async fn session(app: AppHandle) -> Value {
    let (settings, mistakes) = Settings::load();
    let language = *lock(&LANGUAGE).insert(settings.language());
    let words = Message::all().map(|(name, message)| (name.into(), language.say(message).into()));
    let scopes = SCOPES.map(|scope| (format!("{scope:?}"), bindings(scope, language)));
    let notations = Variant::BOTH.map(|variant| {
        let all = Notation::ALL.iter().filter(|notation| notation.variant() == variant);
        let notations = json!({
            "chosen": settings.notation(variant).map_or("", Notation::name),
            "all": Vec::from_iter(all.map(|notation| notation.name())),
        });
        (variant.name().to_owned(), notations)
    });
    let questions =
        DESKTOP_QUESTIONS.iter().map(|&(ask, answer)| [ask, answer].map(|m| language.say(m)));
    let recent = app.state::<Memory>().get().recent;
    json!({
        "language": language.name(),
        "chosenLanguage": settings.language.map_or("", Language::name),
        "theme": settings.theme.name(),
        "pieces": settings.pieces.name(),
        "notations": Map::from_iter(notations),
        "file": Settings::path().unwrap_or_default().display().to_string(),
        "complaint": language.first_of(&mistakes),
        "words": Map::from_iter(words),
        "scopes": Map::from_iter(scopes),
        "questions": Vec::from_iter(questions),
        "recent": Vec::from_iter(recent.iter().map(|place| Named::new(&place.0))),
    })
}

fn bindings(scope: Scope, language: Language) -> Value {
    Value::from_iter(scope.bindings().map(|binding| {
        json!({
            "command": format!("{:?}", binding.command),
            "keys": binding.keys,
            "name": language.say(binding.name),
            "listed": binding.prominence >= Prominence::Listed,
        })
    }))
}

/// What a window shows first.
#[tauri::command]
pub(crate) async fn start(window: WebviewWindow) -> Answer<Value> {
    off_thread(move || {
        window.state::<Shelf>().clear(window.label());
        let is_main = window.label() == MAIN;
        let Start { paths, at } = window.state::<Starts>().of(window.label());
        let last = window.state::<Memory>().get().folder;
        Ok(json!({
            "isMain": is_main,
            "places": Vec::from_iter(paths.iter().map(|path| Named::new(path))),
            "at": at,
            "last": last.filter(|last| is_there(&last.0)),
            "samples": qifu_settings::samples_folder().ok().map(Place),
            "home": std::env::home_dir().map(Place),
            "mayHint": is_main && qifu_settings::may_hint(),
        }))
    })
    .await
}

#[tauri::command]
pub(crate) async fn change_setting(app: AppHandle, key: String, values: Vec<String>) -> Answer<()> {
    Settings::save(&key, &values)?;
    app.set_theme(Some(windows::theme(&Settings::load().0)));
    windows::tell_all(&app, "qifu-session");
    Ok(())
}
