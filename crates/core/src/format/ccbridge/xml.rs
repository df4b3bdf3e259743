//! CBF: headers and a flat list of moves, in XML.

use crate::Field::{self, *};
use crate::format::dhtmlxq::point;
use crate::record::Builder;
use crate::text::{line_ends, trim, without_entities};
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{result, start};
use crate::{Format, Place, Record, Variant};

const ROOT: &str = "ChineseChessRecord";

const HEADERS: [(&str, Field); 19] = [
    ("Name", Title),
    ("Contest", Event),
    ("Round", Round),
    ("Group", Group),
    ("Table", Table),
    ("Date", Date),
    ("Site", Site),
    ("TimeRule", TimeControl),
    ("Red", First),
    ("RedTeam", FirstTeam),
    ("RedTime", FirstTime),
    ("RedRating", FirstRating),
    ("Black", Second),
    ("BlackTeam", SecondTeam),
    ("BlackTime", SecondTime),
    ("BlackRating", SecondRating),
    ("Commentator", Annotator),
    ("Creator", Author),
    ("ECCO", OpeningCode),
];

/// Elements for CCBridge's own use, which say nothing about the game.
const SETTINGS: [&str; 3] = ["DateCreated", "DateModified", "RecordType"];

pub(crate) fn sniff(text: &str) -> bool {
    let mut names = Elements { rest: text, line: 1 }.map(|element| element.name);
    text.starts_with('<') && names.find(|name| !name.starts_with(['?', '!'])) == Some(ROOT)
}

pub(crate) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut elements = Elements { rest: text, line: first_line };
    while elements.any(|element| element.name == ROOT) {
        found(read_game(&mut elements));
    }
}

fn read_game(elements: &mut Elements) -> Record {
    let mut builder = Builder::new(Format::Cbf, Variant::Xiangqi);
    let (mut tree, mut is_past_tree) = (Preorder::default(), false);
    for element in elements.by_ref() {
        let (value, place) = (trim(&element.text), element.place);
        match element.name {
            name if name.strip_prefix('/') == Some(ROOT) => return builder.finish(),
            "Move" if tree.wants_more(&builder) => add_move(&element, &mut tree, &mut builder),
            "Move" if is_past_tree || builder.is_full() => {}
            "Move" => {
                is_past_tree = true;
                builder.error(place, "moves after the end of the last variation are left out");
            }
            name if value.is_empty() || SETTINGS.contains(&name) => {}
            name if name.starts_with(['/', '!', '?']) => {}
            "FEN" => start::set(&mut builder, start::from_fen(value), place),
            "RecordResult" => builder.set_outcome(result::from_code(value.parse().unwrap_or(0))),
            name => {
                let known = HEADERS.iter().find(|(known, _)| *known == name);
                builder.tag(name, value, known.map(|&(_, field)| field));
            }
        }
    }
    builder.error(Place::Line(elements.line), format_args!("the file ends before </{ROOT}>"));
    builder.finish()
}

fn add_move(element: &Element, tree: &mut Preorder, builder: &mut Builder) {
    let value = element.attribute("value").unwrap_or_default();
    let (from, to) = match *value.as_bytes() {
        [column, row, b'-', to_column, to_row] => (point(column, row), point(to_column, to_row)),
        _ => (None, None),
    };
    let has_next = element.attribute("end") != Some("1");
    let has_alternative = element.attribute("branch") == Some("1");
    if from != to {
        tree.do_without_root();
    }
    tree.add(builder, Listed { place: element.place, from, to, has_next, has_alternative }, value);
    preorder::comment(builder, &element.text);
}

/// A tag, and the text up to the next. A closing tag's name starts with its slash.
struct Element<'a> {
    name: &'a str,
    attributes: &'a str,
    text: String,
    place: Place,
}

impl Element<'_> {
    fn attribute(&self, name: &str) -> Option<&str> {
        let mut parts = self.attributes.split(['"', '\'']);
        std::iter::from_fn(|| parts.next().zip(parts.next()))
            .find(|(key, _)| trim(trim(key).trim_end_matches('=')) == name)
            .map(|(_, value)| value)
    }
}

struct Elements<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Elements<'a> {
    /// Takes the text up to a sign, or to the end.
    fn until(&mut self, sign: &str) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(sign).unwrap_or(self.rest.len()));
        self.line += line_ends(taken);
        self.rest = rest;
        taken
    }

    /// Takes what stands between two signs, if the first comes next.
    fn between(&mut self, opening: &str, closing: &str) -> Option<&'a str> {
        self.rest = self.rest.strip_prefix(opening)?;
        let inside = self.until(closing);
        self.rest = self.rest.strip_prefix(closing)?;
        Some(inside)
    }

    fn text(&mut self) -> String {
        let mut text = String::new();
        loop {
            text += &without_entities(self.until("<"));
            if let Some(literal) = self.between("<![CDATA[", "]]>") {
                text += literal;
            } else if self.between("<!--", "-->").is_none() {
                return text;
            }
        }
    }
}

impl<'a> Iterator for Elements<'a> {
    type Item = Element<'a>;

    fn next(&mut self) -> Option<Element<'a>> {
        self.until("<");
        let place = Place::Line(self.line);
        let tag = self.between("<", ">")?.trim_end_matches('/');
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        Some(Element { name, attributes, text: self.text(), place })
    }
}
