//! Writes a record in every way, reads it back, and tells what changed without being reported.

use qifu_core::{
    Action, Encode, Encoding, Field, Format, Loss, Node, Notation, Reader, Record, Severity, Side,
    Unwritable, Variant, Writer,
};

const PGN_NOTATIONS: [Notation; 4] =
    [Notation::Chinese, Notation::Traditional, Notation::Wxf, Notation::Iccs];

/// A writer for each format of a game, and for each of PGN's notations, in the usual encoding.
pub(crate) fn writers(variant: Variant, encode: Encode) -> Vec<Writer> {
    let mut writers = Vec::new();
    for &format in Format::WRITABLE.iter().filter(|format| format.variant() == variant) {
        let mut writer = Writer::new(format);
        writer.encoding = Some((format.usual_encoding(format.ending()), encode));
        if format == Format::Pgn {
            for notation in PGN_NOTATIONS {
                writer.notation = Some(notation);
                writers.push(writer);
            }
        } else {
            writers.push(writer);
        }
    }
    writers
}

/// The first difference after a trip through a file, with the format's name. Unless it is `told`
/// the encoding, the reader finds that out.
pub(crate) fn round_trip(
    record: &Record,
    writer: Writer,
    told: Option<Encoding>,
) -> Result<(), String> {
    trip(record, writer, told).map_err(|difference| {
        let notation = writer.notation.map(|notation| format!(" ({})", notation.name()));
        format!("{}{}: {difference}", writer.format.name(), notation.unwrap_or_default())
    })
}

fn decode(bytes: &[u8], encoding: Encoding) -> String {
    let tables = encoding_rs::Encoding::for_label(encoding.name().as_bytes());
    tables.unwrap_or(encoding_rs::UTF_8).decode_with_bom_removal(bytes).0.into_owned()
}

fn trip(record: &Record, writer: Writer, told: Option<Encoding>) -> Result<(), String> {
    let written = match writer.write(record) {
        Err(Unwritable::Start(..)) => return Ok(()),
        written => written.map_err(|why| why.to_string())?,
    };
    let mut reader = Reader::new(decode);
    (reader.presumed, reader.encoding) = (Some(writer.format), told);
    let mut games = Vec::new();
    reader.read(&written.bytes, &mut |game| games.push(game)).map_err(|why| why.to_string())?;
    let [back] = &games[..] else { return Err(format!("{} games came back", games.len())) };
    // A move that could not be played is kept, and its error with it.
    let error = back.problems().iter().find(|problem| problem.severity == Severity::Error);
    if let Some(error) = error.filter(|_| !has_unplayed(record) || !has_unplayed(back)) {
        return Err(format!("it reads with an error: {}", error.cause));
    }
    let mut allowance = Allowance { losses: &written.losses, respelt_comments: 0 };
    allowance.players(record, back)?;
    let start = if writer.format.is_position() { &record.final_position() } else { record.start() };
    let is_same_start = start.repeats(back.start())
        || (allowance.has(|loss| matches!(loss, Loss::Start(_)))
            && start.pieces().eq(back.start().pieces()));
    if !is_same_start {
        return Err(format!("the start {start:?} became {:?}", back.start()));
    }
    if writer.format.is_position() { Ok(()) } else { allowance.trees(record, back) }
}

fn has_unplayed(record: &Record) -> bool {
    record.nodes().any(|node| node.action() == Action::Unplayed)
}

/// What the writer reported, and how much of that has been met.
struct Allowance<'a> {
    losses: &'a [Loss],
    respelt_comments: usize,
}

impl Allowance<'_> {
    fn has(&self, is_meant: impl Fn(&Loss) -> bool) -> bool {
        self.losses.iter().any(is_meant)
    }

    /// A text with `?` for the characters that were reported as lacking.
    fn respelt(&self, text: &str) -> String {
        let is_lacking = |sign| {
            self.has(|loss| matches!(loss, Loss::Characters(_, lacking) if lacking.contains(sign)))
        };
        text.replace(is_lacking, "?")
    }

    fn is_same(&self, was: &str, is: &str) -> bool {
        // In Shift_JIS each of these pairs is one character.
        let as_one = |text: &str| {
            text.replace('〜', "～").replace('−', "－").replace('¥', "\\").replace('‾', "~")
        };
        was == is || as_one(&self.respelt(was)) == as_one(is)
    }

    fn players(&self, record: &Record, back: &Record) -> Result<(), String> {
        let sides = [
            (Side::First, Field::First, ["Red", "先手", "下手"]),
            (Side::Second, Field::Second, ["Black", "後手", "上手"]),
        ];
        for (side, field, new_names) in sides {
            // A report may give the header its old name or its new one.
            let tags = record.tags().chain(back.tags()).filter(|tag| tag.field == Some(field));
            let mut names = tags.map(|tag| tag.name).chain(new_names);
            let is_reported = |name: &str| {
                self.has(|loss| match loss {
                    Loss::Tags(names) => names.iter().any(|lost| lost == name),
                    Loss::TagChanged(changed) => changed == name,
                    _ => false,
                })
            };
            let (was, is) = (record.player(side), back.player(side));
            if !self.is_same(was, is) && !names.any(is_reported) {
                return Err(format!("the player {was:?} became {is:?}"));
            }
        }
        Ok(())
    }

    fn trees(&mut self, record: &Record, back: &Record) -> Result<(), String> {
        let mut pairs = vec![(record.root(), back.root())];
        while let Some((node, twin)) = pairs.pop() {
            self.comments(node, twin)?;
            let mut twins = twin.children().peekable();
            for child in node.children() {
                match twins.next_if(|&twin| self.is_twin(child, twin)) {
                    Some(twin) => pairs.push((child, twin)),
                    None if self.excuses(child) => {}
                    None => {
                        let ply = child.ply();
                        return Err(format!("at ply {ply}, {child:?} became {:?}", twins.peek()));
                    }
                }
            }
            if let Some(extra) = twins.next() {
                return Err(format!("at ply {}, {extra:?} is new", extra.ply()));
            }
        }
        Ok(())
    }

    fn is_twin(&self, node: Node, twin: Node) -> bool {
        match (node.action(), twin.action()) {
            (Action::End(_), Action::End(_)) if self.has(|l| matches!(l, Loss::Ending(_))) => true,
            (was, is) => was == is && node.side() == twin.side(),
        }
    }

    /// Whether the writer said that a node, and so all that follows it, is left out.
    fn excuses(&self, node: Node) -> bool {
        let before = || node.parent().map(Node::position);
        self.has(|loss| match loss {
            Loss::Variations(_) => node.starts_variation(),
            Loss::Unplayed(_) => node.action() == Action::Unplayed,
            Loss::Ending(_) => matches!(node.action(), Action::End(_)),
            Loss::FreeMove(_) => {
                before().is_some_and(|before| before.turn() != node.side())
                    || node.played().is_some_and(|m| m.from() == Some(m.to()))
            }
            Loss::IllegalMove(_) => {
                before().zip(node.played()).is_some_and(|(before, m)| !before.is_legal(m))
            }
            _ => false,
        })
    }

    /// A node's comment, once those of the endings have gone where the writer said.
    fn comment_due(&self, node: Node) -> String {
        let is_ending = |node: &Node| matches!(node.action(), Action::End(_));
        if !self.has(|loss| matches!(loss, Loss::EndingNotes(_))) {
            return node.comment().to_owned();
        }
        let own = Some(node).filter(|node| !is_ending(node));
        let nodes = own.into_iter().chain(node.children().filter(is_ending));
        let comments = nodes.map(Node::comment).filter(|comment| !comment.is_empty());
        comments.collect::<Vec<_>>().join("\n")
    }

    fn comments(&mut self, node: Node, twin: Node) -> Result<(), String> {
        let comment = &self.comment_due(node);
        let (was, is) = (&words(comment), &words(twin.comment()));
        // A blank that the encoding lacks becomes a sign, which is then not trimmed.
        if self.is_same(was, is)
            || words(&self.respelt(comment)) == *is
            || (is.is_empty() && self.has(|l| matches!(l, Loss::Comments(_))))
        {
            return Ok(());
        }
        self.respelt_comments += 1;
        if self.has(|loss| matches!(*loss, Loss::CommentSigns(n) if n >= self.respelt_comments)) {
            return Ok(());
        }
        Err(format!("at ply {}, the comment {was:?} became {is:?}", node.ply()))
    }
}

/// A comment without the blanks round it and at its lines' ends, which few formats keep.
fn words(comment: &str) -> String {
    let is_blank = |sign: char| sign.is_whitespace() || "\0\x1a\u{200b}\u{feff}".contains(sign);
    let lines = comment.trim_matches(is_blank).lines().map(|line| line.trim_end_matches(is_blank));
    lines.collect::<Vec<_>>().join("\n")
}
