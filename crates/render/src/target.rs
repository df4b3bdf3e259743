//! One game, or the position on its board, as a file of any kind.

use std::path::Path;
use std::slice;

use qifu_core::{Format, Loss, Node, Notation, Record, Unwritable, Variant, Writer, Written};
use qifu_view::{Message, Style};

use crate::{Additions, Exporter, Medium, RenderError};

/// What a game can be exported as.
///
/// ```
/// use qifu_core::Format;
/// use qifu_render::Target;
///
/// let record = &Format::Kif.read("1 ７六歩(77)\n*Opens the bishop's diagonal.")[0];
/// let target = Target::Record(Format::Usi);
/// let name = target.file_name("game");
/// let exported = target.export(record, record.root(), &name, Default::default(), None)?;
/// assert_eq!(name, "game.usi");
/// assert_eq!(exported.losses[0].to_string(), "1 comment");
/// # Ok::<(), qifu_render::RenderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A record.
    Record(Format),
    /// A picture or a page.
    Medium(Medium),
}

/// A file's content.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// The bytes.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub losses: Vec<Loss>,
}

impl Target {
    /// All that there are for a game, the [usual format](Target::usual_format) first.
    pub fn all(variant: Variant) -> Vec<Target> {
        let formats = Format::WRITABLE.iter().filter(|format| format.variant() == variant);
        let media = Medium::ALL.iter().copied().map(Target::Medium);
        formats.copied().map(Target::Record).chain(media).collect()
    }

    /// The text format in which players pass a game around.
    pub fn usual_format(variant: Variant) -> Format {
        if variant == Variant::Xiangqi { Format::Pgn } else { Format::Kif }
    }

    /// Its name, such as `DhtmlXQ` or `PNG`.
    pub fn title(self) -> String {
        match self {
            Target::Record(format) => format.title().to_owned(),
            Target::Medium(medium) => medium.ending().to_uppercase(),
        }
    }

    /// Its usual file extension, without the dot.
    pub fn ending(self) -> &'static str {
        match self {
            Target::Record(format) => format.ending(),
            Target::Medium(medium) => medium.ending(),
        }
    }

    /// What a file of it holds.
    pub fn content(self) -> Message {
        match self {
            Target::Record(_) if self.is_position() => Message::ExportPosition,
            Target::Record(_) => Message::ExportGame,
            Target::Medium(Medium::Svg | Medium::Png) => Message::ExportPicture,
            Target::Medium(Medium::Gif) => Message::ExportAnimation,
            Target::Medium(Medium::Html) => Message::ExportPage,
            Target::Medium(Medium::Json) => Message::ExportView,
        }
    }

    /// Whether it holds one position, and not the game.
    fn is_position(self) -> bool {
        match self {
            Target::Record(format) => format.is_position(),
            Target::Medium(medium) => matches!(medium, Medium::Svg | Medium::Png),
        }
    }

    /// A file name with one of its extensions, which is added if it is missing.
    pub fn file_name(self, name: &str) -> String {
        let ending = extension_of(name);
        let fits = ending.eq_ignore_ascii_case(self.ending())
            || Format::from_ending(ending).map(Target::Record) == Some(self);
        if fits { name.to_owned() } else { format!("{name}.{}", self.ending()) }
    }

    /// Makes a file of a game, or of the position after `node`. Its name decides a record's
    /// encoding, as `.kif` and `.kifu` differ. `notation` is the one that a page opens with.
    ///
    /// # Errors
    ///
    /// If nothing of the game can be written, or the picture cannot be made.
    pub fn export(
        self,
        record: &Record,
        node: Node,
        name: &str,
        style: Style,
        notation: Option<Notation>,
    ) -> Result<Exported, RenderError> {
        match self {
            Target::Record(format) => {
                Exported::record(qifu_files::writer_for(format, extension_of(name)), record, node)
            }
            Target::Medium(medium) => Exported::medium(
                &Exporter { style, notation, ..Exporter::new(medium) },
                record,
                node,
            ),
        }
    }
}

impl Exported {
    /// A game as a writer has it or, in a format of positions, the position after `node`.
    ///
    /// # Errors
    ///
    /// If nothing of the game can be written.
    pub fn record(writer: Writer, record: &Record, node: Node) -> Result<Exported, RenderError> {
        let written = match writer.format.is_position() {
            true => write_position(writer, record, node),
            false => writer.write(record),
        };
        let Written { bytes, losses, .. } = written.map_err(RenderError::Unwritable)?;
        Ok(Exported { bytes, losses })
    }

    /// A game as an exporter makes it or, for a still, the position after `node`.
    ///
    /// # Errors
    ///
    /// If the picture cannot be made.
    pub fn medium(
        exporter: &Exporter,
        record: &Record,
        node: Node,
    ) -> Result<Exported, RenderError> {
        let bytes = exporter.make_at(slice::from_ref(record), node, &Additions::default())?;
        Ok(Exported { bytes, losses: Vec::new() })
    }
}

fn extension_of(name: &str) -> &str {
    Path::new(name).extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

fn write_position(mut writer: Writer, record: &Record, node: Node) -> Result<Written, Unwritable> {
    let mut written = if node.ancestors().any(Node::starts_variation) {
        // A writer knows only the plies of the main line.
        writer.write(&Record::from_moves(&node.position(), &[]))?
    } else {
        writer.ply = Some(node.ancestors().filter_map(Node::played).count());
        writer.write(record)?
    };
    // Only the position was asked for, so the moves and comments are not losses.
    written.losses.retain(|loss| matches!(loss, Loss::Start(_) | Loss::Characters(..)));
    Ok(written)
}
