//! CBF: headers and a flat list of moves, in XML.

use crate::Field::{self, *};
use crate::format::dhtmlxq::point;
use crate::format::xml::{self, Element, Tag, Tags};
use crate::record::Builder;
use crate::text::trim;
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{game_type, result, start};
use crate::{Format, Record, Variant};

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
const SETTINGS: [&str; 2] = ["DateCreated", "DateModified"];

pub(crate) fn sniff(text: &str) -> bool {
    xml::root(text).is_some_and(|root| root.name() == ROOT)
}

pub(crate) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut tags = Tags::new(text, first_line);
    while tags.any(|tag| matches!(tag, Tag::Open(element) if element.name() == ROOT)) {
        found(read_game(&mut tags));
    }
}

fn read_game(tags: &mut Tags) -> Record {
    let mut builder = Builder::new(Format::Cbf, Variant::Xiangqi);
    let (mut tree, mut is_past_tree, mut kind) = (Preorder::default(), false, 0);
    loop {
        let element = match tags.next() {
            Some(Tag::Open(element)) => element,
            Some(Tag::Close(name)) if name == ROOT => break,
            Some(Tag::Close(_)) => continue,
            None => {
                builder.error(tags.place(), format_args!("the file ends before </{ROOT}>"));
                break;
            }
        };
        let (value, place) = (trim(&element.text), element.place);
        match element.name() {
            "Move" if tree.wants_more(&builder) => add_move(&element, &mut tree, &mut builder),
            "Move" if is_past_tree || builder.is_full() => {}
            "Move" => {
                is_past_tree = true;
                builder.error(place, "moves after the end of the last variation are left out");
            }
            name if value.is_empty() || SETTINGS.contains(&name) => {}
            "FEN" => start::set(&mut builder, start::from_fen(value), place),
            "RecordType" => kind = value.parse().unwrap_or(0),
            "RecordResult" => builder.set_outcome(result::from_code(value.parse().unwrap_or(0))),
            name => {
                let known = HEADERS.iter().find(|(known, _)| *known == name);
                builder.tag(name, value, known.map(|&(_, field)| field));
            }
        }
    }
    game_type::add_ccbridge(&mut builder, kind);
    builder.finish()
}

fn add_move(element: &Element, tree: &mut Preorder, builder: &mut Builder) {
    let value = element.attribute("value").unwrap_or_default();
    let (from, to) = match *value.as_bytes() {
        [column, row, b'-', to_column, to_row] => (point(column, row), point(to_column, to_row)),
        _ => (None, None),
    };
    let is_set = |flag| element.attribute(flag).is_some_and(|value| value == "1");
    let (has_next, has_alternative) = (!is_set("end"), is_set("branch"));
    if from != to {
        tree.do_without_root();
    }
    tree.add(builder, Listed { place: element.place, from, to, has_next, has_alternative }, &value);
    preorder::comment(builder, &element.text);
}
