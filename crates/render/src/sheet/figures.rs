//! A sheet's diagrams. Each shape is written once, so that a book of problems stays small.

use std::collections::HashMap;
use std::fmt::Write;

use qifu_view::Diagram;

use crate::html;

#[derive(Default)]
pub(super) struct Figures {
    /// The number of each group of paths.
    numbers: HashMap<String, usize>,
    groups: String,
}

impl Figures {
    /// A diagram as inline SVG, which needs the [definitions](Figures::definitions) in its page.
    pub(super) fn draw(&mut self, diagram: &Diagram, label: &str) -> String {
        let scene = diagram.scene();
        let ([width, height], label) = (scene.size, html::text(label).replace('"', "&quot;"));
        let mut svg =
            format!(r#"<svg role="img" aria-label="{label}" viewBox="0 0 {width} {height}">"#);
        for item in &scene.items {
            let next = self.numbers.len();
            let number =
                self.numbers.entry(item.svg_paths().to_string()).or_insert_with_key(|paths| {
                    _ = writeln!(self.groups, r#"<g id="s{next}">{paths}</g>"#);
                    next
                });
            let ([x, y], turn) = (item.at, if item.is_turned { " scale(-1)" } else { "" });
            _ = write!(svg, r##"<use href="#s{number}" transform="translate({x} {y}){turn}"/>"##);
        }
        svg + "</svg>"
    }

    pub(super) fn definitions(&self) -> String {
        format!("<svg class=\"shapes\" aria-hidden=\"true\"><defs>\n{}</defs></svg>", self.groups)
    }
}
