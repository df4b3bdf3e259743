//! PFC, Pengfei's XML: an `<n>` for the start, and inside each `<n>` one for every reply.

use super::dhtmlxq::{self, Role};
use super::xml::{self, Element, Tag, Tags};
use crate::record::Builder;
use crate::text::{line_ends, trim};
use crate::xiangqi::preorder::{self, Listed, Preorder};
use crate::xiangqi::{result, start};
use crate::{Field, Format, Outcome, Place, Record, Square, Variant, limits};

const NODE: &str = "n";

/// On a forum the XML is a comment inside this tag.
const POSTED: &str = "[pfchessrecord]";

pub(super) fn sniff(head: &str) -> bool {
    let (_, head) = unwrapped(head);
    match xml::root(head) {
        Some(root) => is_root(&root),
        // The game's comment is in its first tag, which may be longer than the head.
        None => head.starts_with('<') && head.contains("<n version=\""),
    }
}

fn is_root(element: &Element) -> bool {
    let has_fen = || element.attribute("m").is_some_and(|value| value.contains('/'));
    element.name() == NODE && (element.attribute("version").is_some() || has_fen())
}

/// What stands before the XML, and the XML.
fn unwrapped(text: &str) -> (&str, &str) {
    let posted = trim(text).starts_with(POSTED).then(|| text.find("<!--")).flatten();
    let xml = posted.map_or(text, |at| text[at + "<!--".len()..].trim_start());
    text.split_at(text.len() - xml.len())
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let (before, text) = unwrapped(text);
    let mut tags = Tags::new(text, first_line + line_ends(before));
    while let Some(tag) = tags.next() {
        if let Tag::Open(root) = tag
            && is_root(&root)
        {
            let mut builder = Builder::new(Format::Pfc, Variant::Xiangqi);
            read_headers(&root, &mut builder);
            let nodes = read_tree(root, &mut tags, &mut builder);
            play(&nodes, &mut builder);
            found(builder.finish());
        }
    }
}

/// The headers have DhtmlXQ's names, but for the date.
fn read_headers(root: &Element, builder: &mut Builder) {
    let lacks = |name| root.attribute(name).is_none_or(|value| trim(&value).is_empty());
    let (lacks_date, lacks_names) = (lacks("date"), [lacks("red"), lacks("black")]);
    for (name, value) in root.attributes().filter(|(_, value)| !trim(value).is_empty()) {
        match (name, dhtmlxq::role(name)) {
            ("version" | "c", _) => {}
            ("m", _) => start::set(builder, start::from_fen(trim(&value)), root.place),
            ("win" | "result", _) => match result::outcome(&value) {
                Some(Outcome::Unknown) => {}
                Some(outcome) => builder.set_outcome(outcome),
                None => builder.tag(name, &value, None),
            },
            ("create-time", _) => builder.tag(name, &value, lacks_date.then_some(Field::Date)),
            (_, Role::BareName(field)) => {
                let stands_in = lacks_names[usize::from(field == Field::Second)];
                builder.tag(name, &value, stands_in.then_some(field));
            }
            (_, Role::Header(field)) => builder.tag(name, &value, field),
            _ => builder.tag(name, &value, None),
        }
    }
}

/// The start or a move.
struct Node {
    place: Place,
    text: String,
    comment: String,
    /// Text outside the attributes, where the format has none.
    stray: String,
    is_default: bool,
    replies: Vec<usize>,
}

impl Node {
    fn of(element: Element) -> Node {
        let value = |name| element.attribute(name).unwrap_or_default();
        Node {
            place: element.place,
            text: trim(&value("m")).to_owned(),
            comment: value("c"),
            is_default: value("default").eq_ignore_ascii_case("true"),
            replies: Vec::new(),
            stray: element.text,
        }
    }
}

/// Every node up to the end of the root. The main line is known only then, as it may come last.
fn read_tree(root: Element, tags: &mut Tags, builder: &mut Builder) -> Vec<Node> {
    let (mut nodes, mut open) = (vec![Node::of(root)], vec![0]);
    // One move past the limit is kept, for the builder to report.
    let mut skipped = 0usize;
    while let Some(&parent) = open.last() {
        match tags.next() {
            Some(Tag::Open(element)) if element.name() != NODE => {
                builder.unread(element.place, &element.text);
            }
            Some(Tag::Open(_)) if nodes.len() > limits::MOVES + 1 => skipped += 1,
            Some(Tag::Open(element)) => {
                let id = nodes.len();
                nodes[parent].replies.push(id);
                nodes.push(Node::of(element));
                open.push(id);
            }
            Some(Tag::Close(name)) if name != NODE => {}
            Some(Tag::Close(_)) if skipped > 0 => skipped -= 1,
            Some(Tag::Close(_)) => drop(open.pop()),
            None => {
                builder.error(tags.place(), "the file is cut short or damaged: </n> is missing");
                break;
            }
        }
    }
    nodes
}

fn play(nodes: &[Node], builder: &mut Builder) {
    let (mut tree, mut pending) = (Preorder::default(), vec![(0, false)]);
    while let Some((id, has_alternative)) = pending.pop().filter(|_| tree.wants_more(builder)) {
        let Node { place, text, comment, stray, replies, .. } = &nodes[id];
        let (from, to) = points(text).unzip();
        let listed =
            Listed { place: *place, from, to, has_next: !replies.is_empty(), has_alternative };
        tree.add(builder, listed, text);
        preorder::comment(builder, comment);
        builder.unread(*place, stray);

        let mut replies = replies.clone();
        if let Some(main) = replies.iter().position(|&reply| nodes[reply].is_default) {
            replies[..=main].rotate_right(1);
        }
        pending.extend(replies.iter().rev().enumerate().map(|(later, &reply)| (reply, later > 0)));
    }
}

fn points(iccs: &str) -> Option<(Square, Square)> {
    let point = |file: u8, rank: u8| {
        Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), b'9'.wrapping_sub(rank))
    };
    match *iccs.as_bytes() {
        [file, rank, to_file, to_rank] | [file, rank, b'-', to_file, to_rank] => {
            point(file, rank).zip(point(to_file, to_rank))
        }
        _ => None,
    }
}
