//! Exporting games as a picture, a web page or a view.

use std::time::Duration;

use qifu_core::{Field, Node, Notation, Record, Side};
use qifu_view::art::Theme;
use qifu_view::{Diagram, Style, ViewJson, ViewOptions};

use crate::RenderError;
use crate::page::{PageOptions, page};

/// A kind of picture or page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A position, as shapes.
    Svg,
    /// A position, as pixels.
    Png,
    /// The main line, animated.
    Gif,
    /// A page with a board to step through.
    Html,
    /// A ready-made view for the web board.
    Json,
}

impl Medium {
    /// Every medium.
    pub const ALL: &[Medium] = &[Medium::Svg, Medium::Png, Medium::Gif, Medium::Html, Medium::Json];

    /// Its file extension, without the dot.
    pub fn ending(self) -> &'static str {
        match self {
            Medium::Svg => "svg",
            Medium::Png => "png",
            Medium::Gif => "gif",
            Medium::Html => "html",
            Medium::Json => "json",
        }
    }

    /// The medium with a file extension, in upper or lower case.
    pub fn of_ending(ending: &str) -> Option<Medium> {
        Medium::ALL.iter().copied().find(|medium| medium.ending().eq_ignore_ascii_case(ending))
    }

    /// Whether one file can have several games.
    pub fn holds_many(self) -> bool {
        matches!(self, Medium::Html | Medium::Json)
    }
}

/// Exports games to one [`Medium`], with the options for how they look.
///
/// ```
/// use qifu_render::{Medium, Exporter};
///
/// let records = qifu_core::Format::Pgn.read("1. h2e2 {</script>} *");
/// let page = String::from_utf8(Exporter::new(Medium::Html).make(&records)?)?;
/// assert!(page.contains("<qifu-board") && page.contains(r"\u003c/script>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Exporter {
    /// What is made.
    pub medium: Medium,
    /// How the board looks.
    pub style: Style,
    /// The theme, if one was asked for.
    pub theme: Option<Theme>,
    /// The ply of the main line, in place of the end for a still and the start for the others.
    pub ply: Option<usize>,
    /// The time between an animation's moves, in place of a second.
    pub delay: Option<Duration>,
    /// The notation that a page opens with, in place of the file's own.
    pub notation: Option<Notation>,
}

impl Exporter {
    /// An exporter with the default options.
    pub fn new(medium: Medium) -> Exporter {
        Exporter {
            medium,
            style: Style::default(),
            theme: None,
            ply: None,
            delay: None,
            notation: None,
        }
    }

    /// A file of some games. A picture shows the first.
    ///
    /// # Errors
    ///
    /// As [`png`](crate::png()) and [`gif`](crate::gif()).
    ///
    /// # Panics
    ///
    /// If there is no game.
    pub fn make(&self, records: &[Record]) -> Result<Vec<u8>, RenderError> {
        self.make_at(records, records[0].at_ply(self.ply.unwrap_or(usize::MAX)))
    }

    /// The same, with a still of any node of the first game.
    pub(crate) fn make_at(&self, records: &[Record], node: Node) -> Result<Vec<u8>, RenderError> {
        let record = &records[0];
        let diagram = || Diagram::new(record, node, self.style);
        Ok(match self.medium {
            Medium::Svg => diagram().svg().into_bytes(),
            Medium::Png => crate::png(&diagram())?,
            Medium::Gif => {
                let (from, mut bytes) = (record.at_ply(self.ply.unwrap_or(0)), Vec::new());
                let delay = self.delay.unwrap_or(Duration::from_secs(1));
                crate::gif(record, from, self.style, delay, &mut bytes)?;
                bytes
            }
            Medium::Html => self.page(records).into_bytes(),
            Medium::Json => (self.view(records) + "\n").into_bytes(),
        })
    }

    fn view(&self, records: &[Record]) -> String {
        let mut options = ViewOptions::default();
        (options.ply, options.flip) = (self.ply, self.style.flip);
        let mut view = ViewJson::default();
        records.iter().for_each(|record| view.add(record, options));
        view.finish()
    }

    fn page(&self, records: &[Record]) -> String {
        let options = PageOptions {
            title: title(records),
            theme: self.theme,
            pieces: self.style.pieces,
            notation: self.notation,
        };
        page(&self.view(records), &options)
    }
}

/// One game's title or players, or else the event that all the games share.
fn title(records: &[Record]) -> String {
    let event = records[0].event();
    match records {
        [only] if !only.field(Field::Title).is_empty() => only.field(Field::Title).to_owned(),
        [only] if Side::BOTH.iter().all(|&side| !only.player(side).is_empty()) => {
            Side::BOTH.map(|side| only.player(side)).join(" – ")
        }
        _ if records.iter().all(|record| record.event() == event) => event.to_owned(),
        _ => String::new(),
    }
}
