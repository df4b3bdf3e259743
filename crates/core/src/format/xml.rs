//! The tags of an XML text, one after another, for CBF and PFC.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::Place;
use crate::entities::without_entities;
use crate::text::line_ends;

/// An opening tag, and the text up to the next tag.
pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub(super) text: String,
    pub(super) place: Place,
}

impl Element<'_> {
    pub(super) fn name(&self) -> &str {
        self.tag.name().0
    }

    /// Each attribute's name and value. Programs leave `&` bare in them, which is taken as it is.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&str, String)> {
        let mut all = self.tag.html_attributes();
        all.with_checks(false);
        all.flatten().map(|attribute| (attribute.key.0, without_entities(&attribute.value)))
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        self.attributes().find(|&(key, _)| key == name).map(|(_, value)| value)
    }
}

/// A tag. An empty element, `<a/>`, gives both kinds.
pub(super) enum Tag<'a> {
    Open(Element<'a>),
    Close(String),
}

/// The tags of a text, up to its end or to where it stops being XML.
pub(super) struct Tags<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// The tag that ended the last element's text.
    ahead: Option<Tag<'a>>,
    /// The line at the offset up to which lines have been counted.
    line: u64,
    counted: usize,
    is_done: bool,
}

impl<'a> Tags<'a> {
    pub(super) fn new(text: &'a str, first_line: u64) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        config.expand_empty_elements = true;
        Tags { text, reader, ahead: None, line: first_line, counted: 0, is_done: false }
    }

    /// How far the text has been read.
    pub(super) fn place(&mut self) -> Place {
        let end = self.text.floor_char_boundary(self.reader.buffer_position() as usize);
        self.line += line_ends(self.text.get(self.counted..end).unwrap_or_default());
        self.counted = self.counted.max(end);
        Place::Line(self.line)
    }

    /// Reads up to the next tag, and adds what comes before it to `text`.
    fn read(&mut self, text: &mut String) -> Option<Tag<'a>> {
        while !self.is_done {
            let place = self.place();
            match self.reader.read_event() {
                Ok(Event::Start(tag)) => {
                    return Some(Tag::Open(Element { tag, text: String::new(), place }));
                }
                Ok(Event::End(tag)) => return Some(Tag::Close(tag.name().0.to_owned())),
                Ok(Event::Text(part)) => text.push_str(&part),
                // Comments that came from the web have its entities, even here.
                Ok(Event::CData(part)) => text.push_str(&without_entities(&part)),
                Ok(Event::GeneralRef(name)) => {
                    text.push_str(&without_entities(&format!("&{};", &*name)));
                }
                Ok(Event::Eof) | Err(_) => self.is_done = true,
                Ok(_) => {}
            }
        }
        None
    }
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        let mut tag = self.ahead.take().or_else(|| self.read(&mut String::new()))?;
        if let Tag::Open(element) = &mut tag {
            self.ahead = self.read(&mut element.text);
        }
        Some(tag)
    }
}

/// The first element of a text that starts as XML does.
pub(super) fn root(text: &str) -> Option<Element<'_>> {
    match text.starts_with('<').then(|| Tags::new(text, 1).next())?? {
        Tag::Open(element) => Some(element),
        Tag::Close(_) => None,
    }
}
