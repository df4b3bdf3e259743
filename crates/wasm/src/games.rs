//! The readers: a raw record goes in, and the view JSON comes out.

use qifu_core::{Encoding, Format, Reader, Record, Severity};
use qifu_view::{Language, ViewJson, ViewOptions};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The browser's own encoding tables, which would otherwise double the download.
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

#[cfg(feature = "all-formats")]
#[wasm_bindgen]
extern "C" {
    /// A `TextDecoder` for a label that the browser may not know.
    #[wasm_bindgen(js_name = TextDecoder)]
    type Labelled;

    #[wasm_bindgen(constructor, catch, js_class = "TextDecoder")]
    fn new(label: &str) -> Result<Labelled, JsValue>;

    #[wasm_bindgen(method, getter, js_class = "TextDecoder")]
    fn encoding(this: &Labelled) -> String;
}

/// The encoding with a name, or with any label that the browser knows. The light builds leave
/// labels to the full one.
fn encoding_for_label(label: &str) -> Option<Encoding> {
    let known = Encoding::from_name(label);
    #[cfg(feature = "all-formats")]
    let known = known.or_else(|| Encoding::from_name(&Labelled::new(label).ok()?.encoding()));
    known
}

fn decode(bytes: &[u8], encoding: Encoding) -> String {
    TextDecoder::new(encoding.name()).decode(bytes)
}

/// The games of one source.
#[wasm_bindgen]
pub struct Games(Vec<Record>);

#[wasm_bindgen]
impl Games {
    /// Reads a record's bytes. `extension` and `encoding` may be empty. `parameters` holds names and
    /// values of `renderShogiBoard` in turn, separated by U+0000; without bytes, they make the board.
    /// The xiangqi build leaves them to the full one.
    ///
    /// # Errors
    ///
    /// Why there is no game, in `language`, which is a tag.
    #[wasm_bindgen(constructor)]
    pub fn read(
        bytes: Option<Box<[u8]>>,
        extension: &str,
        encoding: &str,
        parameters: &str,
        language: &str,
    ) -> Result<Games, String> {
        let language = Language::from_tag(language).unwrap_or_default();
        let mut words = parameters.split('\0');
        let parameters: Vec<(&str, &str)> =
            std::iter::from_fn(|| words.next().zip(words.next())).collect();
        let with_parameters = |source: Option<Record>| match source {
            _ if cfg!(feature = "xiangqi-only") => source,
            Some(record) if parameters.is_empty() => Some(record),
            _ => Some(Record::from_board_parameters(&parameters, source)),
        };
        if cfg!(feature = "xiangqi-only") && !parameters.is_empty() {
            return Err(String::new());
        }
        let Some(bytes) = bytes else {
            return Games::speaking(with_parameters(None).into_iter().collect(), language);
        };
        // Only the full build strips terminal colour codes, and a page falls back to it on any error.
        if !cfg!(feature = "all-formats") && bytes.windows(2).any(|pair| pair == b"\x1b[") {
            return Err(String::new());
        }
        let mut reader = Reader::new(decode);
        reader.presumed = Format::from_ending(extension);
        if !encoding.is_empty() {
            reader.encoding = Some(
                encoding_for_label(encoding)
                    .ok_or_else(|| format!("{encoding} is not a known encoding"))?,
            );
        }
        let mut games = Vec::new();
        reader.read(&bytes, &mut |record| games.extend(with_parameters(Some(record)))).map_err(
            |why| match why.to_string() {
                why if cfg!(feature = "all-formats") => language.translate(&why).into_owned(),
                why => why,
            },
        )?;
        Games::speaking(games, language)
    }

    /// Only the full build can say what is wrong in another language than English.
    fn speaking(games: Vec<Record>, language: Language) -> Result<Games, String> {
        let mut problems = games.iter().flat_map(Record::problems);
        let needs_words = language != Language::English
            && problems.any(|problem| problem.severity == Severity::Error);
        if needs_words && !cfg!(feature = "all-formats") {
            Err(String::new())
        } else {
            Ok(Games(games))
        }
    }

    /// A view with every game's headers, but no moves and no art.
    pub fn headers(&self) -> String {
        let mut view = ViewJson::default();
        self.0.iter().for_each(|record| view.add_headers(record));
        view.finish_without_art()
    }

    /// The view of one game. The art is the same for every game of a kind, so it can be left out.
    pub fn view(&self, index: usize, with_art: bool) -> String {
        let mut view = ViewJson::default();
        self.0.get(index).into_iter().for_each(|record| view.add(record, ViewOptions::default()));
        if with_art { view.finish() } else { view.finish_without_art() }
    }
}

#[cfg(feature = "all-formats")]
#[wasm_bindgen]
impl Games {
    /// The view of one game with its other mates, for solve mode, and without art.
    pub fn solutions(&self, index: usize) -> String {
        let mut view = ViewJson::default();
        self.0
            .get(index)
            .into_iter()
            .for_each(|record| view.add_with_solutions(record, ViewOptions::default()));
        view.finish_without_art()
    }
}
