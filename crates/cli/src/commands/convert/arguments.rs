//! What `convert` is asked for, and the writer that follows from it.

use std::path::PathBuf;

use clap::Args;
use qifu_core::{Encoding, Format, Notation, Unwritable, Variant, Writer};

use super::editing::Editing;
use crate::arguments::{Reading, one_of};
use crate::destination::Output;
use crate::failure::Failure;
use crate::filters::Filters;

/// Write games in another format
///
/// One file becomes one file; a folder or an archive becomes a folder with the same names; and many
/// games become one file, where the format holds many. Whatever the format or the encoding cannot
/// hold is reported on standard error.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu convert book.xqf -o book.pgn
  qifu convert game.csa --to kif
  qifu convert games.zip --to pgn --notation traditional --output-encoding Big5 -o games/
  qifu convert games/ --player 胡荣华 --unique -o hu.pgn
  qifu convert joseki/ --merge --depth 30 -o tree.kifu
  qifu convert game.kif --set Event=研究会 --strip clocks,analysis -o clean.kif")]
pub(crate) struct Arguments {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// The format to write [default: by OUT's file extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::WRITABLE, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    pub(super) output: Output,
    /// Write each game to a file of its own in the folder OUT, named by its title if it has one
    #[arg(long, conflicts_with = "merge")]
    pub(super) name_by_title: bool,
    /// PGN's notation: chinese (the default), traditional, wxf, iccs, uci or algebraic
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// The encoding to write [default: the format's usual one; UTF-8 on standard output]
    #[arg(long, value_name = "NAME", value_parser = qifu_files::encoding_for_label)]
    output_encoding: Option<Encoding>,
    /// For fen, sfen and bod: the position after N moves [default: the end of the main line]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Only the Nth game of each file; several numbers may be given, with commas
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) game: Vec<u32>,
    /// Leave out a game whose start, moves and variations an earlier one has
    #[arg(long)]
    pub(super) unique: bool,
    /// Keep the best of each set of copies, with the comments of all, and list those that disagree
    #[arg(long)]
    pub(super) best: bool,
    /// Fold the games that have one start into one tree of variations
    #[arg(long)]
    pub(super) merge: bool,
    /// With --merge: take only the first N moves of each line, counting both sides'
    #[arg(long, value_name = "N", requires = "merge", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) depth: Option<u32>,
    #[command(flatten)]
    pub(super) editing: Editing,
    #[command(flatten)]
    pub(super) filters: Filters,
    #[command(flatten)]
    pub(super) reading: Reading,
}

impl Arguments {
    pub(super) fn writer(&self) -> Result<Writer, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.to_owned()));
        let ending = self.output.ending().unwrap_or_default();
        let Some(format) = self.to.or(Format::from_ending(ending)) else {
            return usage("say which format to write, with --to FORMAT or the ending of -o OUT");
        };
        if !Format::WRITABLE.contains(&format) {
            return usage(&Unwritable::ReadOnly(format).to_string());
        }
        if self
            .notation
            .is_some_and(|notation| format != Format::Pgn || notation.variant() != Variant::Xiangqi)
        {
            return usage(
                "--notation is for pgn, and takes chinese, traditional, wxf, iccs, uci or algebraic",
            );
        }
        if self.ply.is_some() && !format.is_position() {
            return usage("--ply is for fen, sfen and bod, which hold one position");
        }
        let is_text_stream = self.output.path().is_none() && !format.is_binary();
        let encoding = self.output_encoding.unwrap_or(if is_text_stream {
            Encoding::Utf8
        } else {
            format.usual_encoding(ending)
        });
        if format == Format::Xqf && !encoding.is_ascii_compatible() {
            return usage("XQF cannot hold UTF-16; its usual encoding is GBK");
        }
        if matches!(format, Format::Cbr | Format::Cbl) && encoding != Encoding::Utf16Le {
            return usage("CBR and CBL are always in UTF-16; leave out --output-encoding");
        }
        let notation =
            self.notation.or((encoding == Encoding::Big5).then_some(Notation::Traditional));
        if let Some(characters) = unspellable(format, notation, encoding) {
            let advice = if format == Format::Pgn { "; give --notation iccs or wxf" } else { "" };
            return usage(&format!(
                "{} lacks {characters}, which these moves are written with{advice}",
                encoding.name()
            ));
        }
        if Format::from_ending(ending).is_some_and(|promised| {
            promised != format && !(promised.is_position() || format.is_position())
        }) {
            return usage(&format!(".{ending} is not an ending of {}", format.title()));
        }
        let mut writer = Writer::new(format);
        (writer.notation, writer.ply) = (notation, self.ply);
        writer.encoding = Some((encoding, qifu_files::encode));
        Ok(writer)
    }
}

/// The characters of a format's own moves that an encoding lacks, if there are any.
fn unspellable(format: Format, notation: Option<Notation>, encoding: Encoding) -> Option<String> {
    let characters = match (format, notation) {
        (Format::Pgn, None | Some(Notation::Chinese)) => "车马进平８",
        (Format::Pgn, Some(Notation::Traditional)) => "車馬進平８",
        (Format::Kif | Format::Ki2 | Format::Bod, _) => "歩と・▲７",
        _ => "",
    };
    let mut lacking = String::new();
    qifu_files::encode(characters, encoding, &mut lacking);
    Some(lacking).filter(|lacking| !lacking.is_empty())
}
