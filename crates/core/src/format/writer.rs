//! From a record to a file's bytes.

use super::decoder::Decoder;
use super::draft::{Draft, Encode};
use super::facts::{ANNOTATIONS, BOOKMARKS};
use super::fit::fit;
use super::unplayed;
use super::{Loss, ccbridge, csa, dhtmlxq, fen, jkf, kif, pgn, psn, shogiboard, usi, xqf};
use super::{Unwritable, detect};
use crate::Node;
use crate::record::OwnSyntax;
use crate::{Encoding, Format, Notation, Record, Variant};

/// Writes records in a format, and says what the format could not hold.
///
/// ```
/// use qifu_core::{Encoding, Format, Loss, Writer};
///
/// let record = &Format::Kif.read("1 ７六歩(77)\n\n変化：1手\n1 ２六歩(27)")[0];
/// let written = Writer::new(Format::Usi).write(record)?;
/// assert_eq!(written.bytes, b"position startpos moves 7g7f\n");
/// assert_eq!(written.losses, [Loss::Variations(1)]);
/// # Ok::<(), qifu_core::Unwritable>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Writer {
    /// The format.
    pub format: Format,
    /// PGN's notation, in place of Chinese.
    pub notation: Option<Notation>,
    /// For a format that holds one position: the ply of the main line, in place of its end.
    pub ply: Option<usize>,
    /// The encoding with the caller's tables for it, in place of UTF-8. With one, lines end as the
    /// format's programs expect them in a file: in CR LF for KIF, KI2 and BOD, for CSA unless it is in
    /// UTF-8, and for PGN in GBK or Big5. Otherwise they end in LF.
    pub encoding: Option<(Encoding, Encode)>,
    is_plain: bool,
}

/// One game as a file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The bytes, less the [`Writer::preamble`].
    pub bytes: Vec<u8>,
    /// What is not in them.
    pub losses: Vec<Loss>,
}

impl Writer {
    /// A writer of UTF-8, with the format's usual choices.
    pub fn new(format: Format) -> Writer {
        Writer { format, notation: None, ply: None, encoding: None, is_plain: false }
    }

    /// A writer of games as people type them in a chat, which Qifu reads back: 文字棋谱 for xiangqi, and
    /// `▲７六歩△３四歩` for shogi. In shogi's other notations it is a numbered list of the main line.
    ///
    /// ```
    /// use qifu_core::{Format, Notation, Writer};
    ///
    /// let record = &Format::Pgn.read("[Red \"周岚\"]\n1. h2e2 h9g7 {屏风马} 1-0")[0];
    /// let text = String::from_utf8(Writer::plain(Notation::Chinese).write(record)?.bytes)?;
    /// assert_eq!(text, "红方：周岚\n结果：红胜\n\n1. 炮二平五 马８进７\n屏风马\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plain(notation: Notation) -> Writer {
        // The format whose writer and limits are the nearest.
        let format = match notation {
            Notation::Japanese => Format::Ki2,
            _ if notation.variant() == Variant::Shogi => Format::Usi,
            _ => Format::Pgn,
        };
        Writer { notation: Some(notation), is_plain: true, ..Writer::new(format) }
    }

    /// What a file starts with, before its first game: UTF-16's byte-order mark.
    pub fn preamble(&self) -> Vec<u8> {
        let mut draft = self.draft();
        if draft.encoding().is_ascii_compatible() || self.format.is_binary() {
            Vec::new()
        } else {
            draft.encode("\u{feff}")
        }
    }

    /// What stands between two games of a format that [holds many](Format::holds_many). A CBL
    /// file needs an index too, which [`NewCbl`](crate::NewCbl) makes.
    pub fn separator(&self) -> Vec<u8> {
        self.draft().encode_lines(match self.format {
            Format::Csa => "/\n",
            Format::Fen | Format::Sfen | Format::Usi | Format::Cbl => "",
            _ => "\n",
        })
    }

    /// Writes one game.
    ///
    /// # Errors
    ///
    /// If nothing of the game can be written. Anything less is one of [`Written::losses`].
    pub fn write(&self, record: &Record) -> Result<Written, Unwritable> {
        if record.variant() != self.format.variant() {
            return Err(Unwritable::OtherGame(self.format, record.variant()));
        }
        let has_unplayed = !self.format.is_position() && record.nodes().any(Node::is_unplayed);
        let kept = if has_unplayed { self.with_unplayed(record)? } else { None };
        let (mut draft, mut bytes) = match kept {
            Some(written) => written,
            None => {
                let mut draft = self.draft();
                let record = fit(record, self.format, self.last_ply(), &[], &mut draft.losses);
                self.fill(&record, draft)?
            }
        };
        if self.format == Format::Cbl {
            bytes = ccbridge::library_of(&bytes, record.event());
        }
        let text = std::mem::take(&mut draft.text);
        bytes.extend(draft.encode_lines(&text));
        let mut lacking: Vec<char> = draft.lacking.chars().collect();
        lacking.sort_unstable();
        lacking.dedup();
        if !lacking.is_empty() {
            draft
                .losses
                .push(Loss::Characters(draft.encoding().name(), lacking.into_iter().collect()));
        }
        Ok(Written { bytes, losses: draft.losses })
    }

    fn draft(&self) -> Draft {
        let Writer { format, notation, encoding, is_plain, .. } = *self;
        Draft {
            format,
            notation,
            encoding,
            is_plain,
            text: String::new(),
            losses: Vec::new(),
            lacking: String::new(),
        }
    }

    fn last_ply(&self) -> usize {
        self.ply.unwrap_or(usize::MAX)
    }

    /// Writes a game with its unplayed moves, unless they would be read back as anything else.
    fn with_unplayed(&self, record: &Record) -> Result<Option<(Draft, Vec<u8>)>, Unwritable> {
        let mut draft = self.draft();
        let spellings = unplayed::spellings(record, self.format, self.notation);
        let record = fit(record, self.format, self.last_ply(), &spellings, &mut draft.losses);
        let (draft, bytes) = self.fill(&record, draft)?;
        let mut back = self.format.read(&draft.text);
        // Only the moves are compared, so the comments need no decoding.
        let decoder = Decoder { decode: |_, _| String::new(), encoding: None };
        let found = &mut |game| back.push(game);
        match self.format {
            Format::Xqf => _ = xqf::read(&bytes, &decoder, found),
            Format::Cbr | Format::Cbl => {
                _ = ccbridge::read(Format::Cbr, &bytes, 0, &decoder, found)
            }
            _ => {}
        }
        Ok(unplayed::has_same_moves(&record, &back).then_some((draft, bytes)))
    }

    /// Has the format's own writer fill in the draft or, for a binary format, give the bytes.
    fn fill(&self, record: &Record, mut draft: Draft) -> Result<(Draft, Vec<u8>), Unwritable> {
        let for_ki2 =
            (self.format == Format::Ki2).then(|| kif::without_unwritable(record, &mut draft));
        let record = for_ki2.as_ref().and_then(Option::as_ref).unwrap_or(record);
        let counts_from_one = self.notation == Some(Notation::Uci)
            && self.format == Format::Pgn
            && record.plies() > 0;
        let holds = self.format.holds();
        let record = &*record.with_commands(OwnSyntax {
            first_rank: counts_from_one.into(),
            annotations: holds.has(ANNOTATIONS),
            bookmarks: holds.has(BOOKMARKS),
        });
        let mut bytes = Vec::new();
        match self.format {
            Format::Pgn if self.is_plain => pgn::write_plain(record, &mut draft, |text| {
                matches!(detect::text_format(text), Ok(Format::Pgn))
            }),
            Format::Usi if self.is_plain && self.notation != Some(Notation::Usi) => {
                psn::write_list(record, &mut draft)
            }
            Format::Pgn => pgn::write(record, &mut draft),
            Format::DhtmlXq => dhtmlxq::write(record, &mut draft)?,
            Format::Xqf => bytes = xqf::write(record, &mut draft)?,
            Format::Cbr | Format::Cbl => bytes = ccbridge::write(record, &mut draft),
            Format::Fen | Format::Sfen => fen::write(record, &mut draft),
            Format::Kif | Format::Ki2 | Format::Bod => {
                kif::write(record, &mut draft, detect::hides_kif)
            }
            Format::Csa => csa::write(record, &mut draft),
            Format::Jkf => jkf::write(record, &mut draft),
            Format::Usi => usi::write(record, &mut draft),
            Format::ShogiBoard => shogiboard::write(record, &mut draft),
            _ => return Err(Unwritable::ReadOnly(self.format)),
        }
        Ok((draft, bytes))
    }
}
