//! A web page that holds its games and its board, and works offline.

use std::fmt::Write;

use qifu_core::Notation;
use qifu_view::art::{PieceSet, Theme};

/// How a page looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct PageOptions {
    /// The page's title. It is text, whatever it holds.
    pub title: String,
    /// The theme, in place of one that follows the reader's light or dark mode.
    pub theme: Option<Theme>,
    /// What the pieces show.
    pub pieces: PieceSet,
    /// The notation that is shown first, in place of the file's own.
    pub notation: Option<Notation>,
}

/// One self-contained HTML page for a [`ViewJson`](qifu_view::ViewJson) of one game or several.
pub(crate) fn page(view_json: &str, options: &PageOptions) -> String {
    let title = escaped(&qifu_view::printable(if options.title.is_empty() {
        "Qifu"
    } else {
        &options.title
    }));
    let scheme = options
        .theme
        .map_or("light dark", |theme| if theme == Theme::Dark { "dark" } else { "light" });
    let mut attributes = format!(r#"smooth pieces="{}""#, options.pieces.name());
    for (name, value) in [
        ("theme", options.theme.map(Theme::name)),
        ("notation", options.notation.map(Notation::name)),
    ] {
        attributes.extend(value.map(|value| format!(r#" {name}="{value}""#)));
    }
    let (view, imports) = (view_json.replace('<', r"\u003c"), import_map());
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="{scheme}">
<title>{title}</title>
<style>
body {{ margin: 0; font-family: system-ui, sans-serif; background: color-mix(in srgb, Canvas 95%, #b8863b) }}
main {{ max-width: 62rem; margin: 0 auto; padding: clamp(.5rem, 3vw, 1.5rem) }}
h1 {{ margin: 0 0 1rem; font-size: 1.25rem; font-weight: 600; overflow-wrap: anywhere }}
</style>
<main>
<h1>{title}</h1>
<qifu-board {attributes}><script type="application/json">{view}</script></qifu-board>
<noscript>This board needs JavaScript.</noscript>
</main>
<script type="importmap">{imports}</script>
<script type="module">
import "qifu/qifu.js";
document.querySelector("qifu-board").lang = navigator.language;
</script>
</html>
"#
    )
}

/// The element's modules as `data:` addresses, since a page on a `file:` address can load no other
/// file. Such a module has no folder, so its imports go through the map too.
fn import_map() -> String {
    let entries = qifu_web::MODULES.iter().map(|(name, source)| {
        let source = source
            .replace(r#"from "./"#, r#"from "qifu/"#)
            .replace(r#"import "./"#, r#"import "qifu/"#);
        let mut entry = format!(r#""qifu/{name}":"data:text/javascript;charset=utf-8,"#);
        for character in source.chars() {
            match character {
                '\0'..' ' | '"' | '#' | '%' | '<' | '\\' => {
                    _ = write!(entry, "%{:02x}", character as u32)
                }
                _ => entry.push(character),
            }
        }
        entry + "\""
    });
    format!("{{\"imports\":{{\n{}\n}}}}", entries.collect::<Vec<_>>().join(",\n"))
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
