//! A web page that holds its games and its board, and works offline.

use std::fmt::Write;

use qifu_core::Notation;
use qifu_view::art::{PieceSet, Theme};
use qifu_view::{Language, Message};

use crate::html;

/// How a page looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct PageOptions {
    /// The page's title. It is text, whatever it holds.
    pub title: String,
    /// The language that the page is written in.
    pub language: Language,
    /// Whether the board's buttons are in that language too, and not in each reader's own.
    pub fixes_language: bool,
    /// The theme, in place of one that follows the reader's light or dark mode.
    pub theme: Option<Theme>,
    /// What the pieces show.
    pub pieces: PieceSet,
    /// The notation that is shown first, in place of the file's own.
    pub notation: Option<Notation>,
    /// Whether the games are problems to solve.
    pub solve: bool,
}

impl PageOptions {
    /// The board's attributes, each after a space.
    pub(crate) fn attributes(&self) -> String {
        let all = [
            ("pieces", Some(self.pieces.name())),
            ("theme", self.theme.map(Theme::name)),
            ("notation", self.notation.map(Notation::name)),
            ("mode", self.solve.then_some("solve")),
            ("lang", self.fixes_language.then_some(self.language.name())),
        ];
        let given =
            all.iter().filter_map(|(name, value)| Some(format!(r#" {name}="{}""#, (*value)?)));
        given.fold(" smooth".to_owned(), |all, one| all + &one)
    }

    /// A whole page, with its title over some content.
    pub(crate) fn document(&self, allowed: &str, content: &str, scripts: &str) -> String {
        let title = if self.title.is_empty() { "Qifu" } else { &self.title };
        let scheme = match self.theme {
            None => "light dark",
            Some(Theme::Dark) => "dark",
            Some(_) => "light",
        };
        format!(
            r#"{}<meta name="color-scheme" content="{scheme}">
<main>
<h1>{}</h1>
{content}
<noscript>{}</noscript>
</main>
{scripts}
</html>
"#,
            html::head(self.language, title, allowed, include_str!("page.css")),
            html::text(title),
            self.language.say(Message::PageNeedsScript),
        )
    }
}

/// One self-contained HTML page for a [`ViewJson`](qifu_view::ViewJson) of one game or several.
pub(crate) fn page(view_json: &str, options: &PageOptions) -> String {
    let board = format!(
        r#"<qifu-board autofocus history{}><script type="application/json">{}</script></qifu-board>"#,
        options.attributes(),
        view_json.replace('<', r"\u003c"),
    );
    let scripts = format!(
        r#"<script>
{{
  const board = document.querySelector("qifu-board");
  board.lang ||= navigator.language.replace(/^(C|POSIX)$/, "en");
  // The board has the focus from the start, and its ring would be printed.
  onbeforeprint = () => board.blur();
  onafterprint = () => board.focus({{ preventScroll: true }});
}}
</script>
<script type="importmap">{}</script>
<script type="module">import "qifu/qifu.js"</script>"#,
        import_map()
    );
    options.document(r#"; script-src 'unsafe-inline' data:"#, &board, &scripts)
}

/// The modules that the element's entry leads to. Edit mode's are left out, since a page lacks its wasm.
fn modules() -> Vec<(&'static str, &'static str)> {
    let named = |name: &str| qifu_web::MODULES.iter().copied().find(|(own, _)| *own == name);
    let mut found: Vec<_> = named("qifu.js").into_iter().collect();
    let mut read = 0;
    while let Some(&(_, source)) = found.get(read) {
        read += 1;
        // A JSDoc tag imports only types.
        let code = source.lines().filter(|line| !line.contains('@'));
        let names = code.filter_map(|line| line.split_once("\"./")?.1.split('"').next());
        for module in names.filter(|&name| name != "qifu-edit.js").filter_map(named) {
            if !found.contains(&module) {
                found.push(module);
            }
        }
    }
    found
}

/// The element's modules as `data:` addresses, since a page on a `file:` address can load no other
/// file. Such a module has no folder, so its imports go through the map too, those on demand as well.
fn import_map() -> String {
    let entries = modules().into_iter().map(|(name, source)| {
        let source = [r#"from ""#, r#"import ""#, r#"import(""#, "import(`"]
            .iter()
            .fold(source.to_string(), |text, way| {
                text.replace(&format!("{way}./"), &format!("{way}qifu/"))
            });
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
