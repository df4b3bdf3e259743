//! Exporting games as a picture, a web page or a view.

use std::time::Duration;

use qifu_core::{Node, Notation, Record, Shape};
use qifu_view::art::Theme;
use qifu_view::{Diagram, Language, Message, Style, ViewJson, ViewOptions};

use crate::animation::animate;
use crate::page::{PageOptions, page};
use crate::sheet::{SheetOptions, score_sheet, worksheet};
use crate::{Embed, RenderError, Sheet, html};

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

/// What is added to one export, beyond what its games hold.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Additions {
    /// The title of a page or a sheet, in place of the game's.
    pub title: String,
    /// The text under a picture. A PNG or a GIF needs an installed font for it.
    pub caption: String,
    /// Arrows and marks for a picture, or an animation's first, besides the record's.
    pub shapes: Vec<Shape>,
    /// The name of each game's file, which names a game that has no title.
    pub file_names: Vec<String>,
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
    /// The sheet to print that [`Medium::Html`] makes, in place of a page with a board.
    pub sheet: Option<Sheet>,
    /// Whether the games of a page or a view are problems to solve.
    pub solve: bool,
    /// The language of a page or a sheet. Without one it is the game's, and a page's buttons are in
    /// each reader's own.
    pub language: Option<Language>,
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
            sheet: None,
            solve: false,
            language: None,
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
        self.make_with(records, &Additions::default())
    }

    /// The same, with a title, a caption, or more arrows and marks.
    ///
    /// # Errors
    ///
    /// As [`make`](Exporter::make), and if no font has a character of the caption.
    ///
    /// # Panics
    ///
    /// If there is no game.
    pub fn make_with(&self, records: &[Record], added: &Additions) -> Result<Vec<u8>, RenderError> {
        self.make_at(records, records[0].at_ply(self.ply.unwrap_or(usize::MAX)), added)
    }

    /// The files that put some games on a site, whatever the medium. `name` is theirs, without an
    /// extension.
    ///
    /// # Panics
    ///
    /// If there is no game.
    pub fn embed(&self, name: &str, records: &[Record], added: &Additions) -> Embed {
        Embed::new(name, self.view(records, added, true) + "\n", &self.page_options(records, added))
    }

    /// A file, with a still of any node of the first game.
    pub(crate) fn make_at(
        &self,
        records: &[Record],
        node: Node,
        added: &Additions,
    ) -> Result<Vec<u8>, RenderError> {
        let record = &records[0];
        let diagram = |node: Node| {
            let diagram = Diagram::new(record, node, self.style).with_caption(&added.caption);
            let shapes = [diagram.shapes(), &added.shapes].concat();
            diagram.with_shapes(&shapes)
        };
        Ok(match self.medium {
            Medium::Svg => diagram(node).svg().into_bytes(),
            Medium::Png => crate::png(&diagram(node))?,
            Medium::Gif => {
                let (from, mut bytes) = (record.at_ply(self.ply.unwrap_or(0)), Vec::new());
                let delay = self.delay.unwrap_or(Duration::from_secs(1));
                animate(&diagram(from), from, delay, &mut bytes)?;
                bytes
            }
            Medium::Html => self.html(records, added).into_bytes(),
            Medium::Json => (self.view(records, added, true) + "\n").into_bytes(),
        })
    }

    fn view(&self, records: &[Record], added: &Additions, stands_alone: bool) -> String {
        let mut options = ViewOptions::default();
        (options.ply, options.flip) = (self.ply, self.style.flip);
        let mut view = ViewJson::default();
        for (index, record) in records.iter().enumerate() {
            view.set_file_name(added.file_names.get(index).map_or("", |name| name));
            // A page knows its mode, but a view alone may be set as a problem by any board.
            match self.solve || stands_alone {
                true => view.add_with_solutions(record, options),
                false => view.add(record, options),
            }
        }
        view.finish()
    }

    fn html(&self, records: &[Record], added: &Additions) -> String {
        let options = SheetOptions {
            title: &added.title,
            language: self.language_of(records, added),
            style: self.style.in_theme(self.theme.unwrap_or(Theme::Print)),
            notation: self.notation,
            ply: self.ply,
            file_names: &added.file_names,
        };
        match self.sheet {
            Some(Sheet::Problems) => worksheet(records, &options),
            Some(Sheet::Moves) => score_sheet(records, &options),
            None => page(&self.view(records, added, false), &self.page_options(records, added)),
        }
    }

    fn language_of(&self, records: &[Record], added: &Additions) -> Language {
        self.language.unwrap_or_else(|| html::written_in(&added.title, &records[0]))
    }

    fn page_options(&self, records: &[Record], added: &Additions) -> PageOptions {
        let language = self.language_of(records, added);
        let title = match &*added.title {
            // A problem's own title often names the mate.
            "" if self.solve => language.say(Message::SheetProblems).to_owned(),
            "" => html::title(records, &added.file_names),
            title => title.to_owned(),
        };
        PageOptions {
            title,
            language,
            fixes_language: self.language.is_some(),
            theme: self.theme,
            pieces: self.style.pieces,
            notation: self.notation,
            solve: self.solve,
        }
    }
}
