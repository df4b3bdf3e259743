//! Writes a record in every way, reads it back, and tells what changed without being reported.

use std::fmt::Debug;

use qifu_core::{
    Action, Date, Encode, Encoding, Field, Format, Loss, Node, Notation, Position, Reader, Record,
    Severity, Tag, Unwritable, Variant, Writer,
};

const PGN_NOTATIONS: [Notation; 4] =
    [Notation::Chinese, Notation::Traditional, Notation::Wxf, Notation::Iccs];

/// A writer for each format of a game, for each of PGN's notations and of plain text, in the usual encoding.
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
    let notations: &[Notation] = match variant {
        Variant::Xiangqi => &[Notation::Chinese, Notation::Wxf],
        Variant::Shogi => &[Notation::Japanese],
    };
    writers.extend(notations.iter().map(|&notation| Writer::plain(notation)));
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
    allowance.headers(record, back)?;
    if record.outcome() != back.outcome() && !allowance.has(|loss| *loss == Loss::Outcome) {
        return Err(format!("the result {} became {}", record.outcome(), back.outcome()));
    }
    let start = if writer.format.is_position() { &record.final_position() } else { record.start() };
    let is_same_start = start.repeats(back.start())
        || (allowance.has(|loss| matches!(loss, Loss::Start(_)))
            && start.pieces().eq(back.start().pieces()));
    if !is_same_start {
        return Err(format!("the start {start:?} became {:?}", back.start()));
    }
    if writer.format.is_position() { Ok(()) } else { allowance.trees(record, back) }
}

/// The meaning of a header's name.
fn meaning(variant: Variant, name: &str) -> Option<Field> {
    let mut record = Record::new(&Position::start(variant));
    record.set_header(name, "x").ok()?;
    record.tags().next()?.field
}

/// Whether two headers have one name, or two that formats have for one thing.
fn is_same_header(tag: Tag, twin: Tag) -> bool {
    const PAIRS: [[&str; 2]; 3] = [["備考", "NOTE"], ["棋局类型", "Type"], ["棋局類型", "Type"]];
    let is_pair =
        |[one, other]: [&str; 2]| tag.name == one && twin.name.eq_ignore_ascii_case(other);
    // CSA has no title, so one stands in for a missing event.
    let is_event = tag.field == Some(Field::Title) && twin.name == "EVENT";
    tag.name.eq_ignore_ascii_case(twin.name) || PAIRS.into_iter().any(is_pair) || is_event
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

    /// Each header comes back under its meaning or its name, unless it was reported.
    fn headers(&self, record: &Record, back: &Record) -> Result<(), String> {
        // XQF and CBR have a type for every game, and from the even start their first means nothing.
        let is_even = back.start().repeats(&Position::start(record.variant()));
        let is_implied = |tag: &Tag| is_even && ["全局", "实战全局/开局"].contains(&tag.value);
        // DhtmlXQ has one field for an opening's code and its name.
        let opening = [Field::OpeningCode, Field::Opening].map(|field| back.field(field)).join(" ");
        let is_parted =
            |tag: &Tag| tag.field == Some(Field::Opening) && words(&opening) == tag.value;
        for tag in record.tags().filter(|tag| !is_implied(tag) && !is_parted(tag)) {
            let is_namesake = |twin: &Tag| {
                (tag.field.is_some() && twin.field == tag.field) || is_same_header(tag, *twin)
            };
            let twins = || back.tags().filter(is_namesake);
            // Shogi's formats have one way to write a time.
            let is_same_day = |twin: Tag| {
                matches!(tag.field, Some(Field::Date | Field::EndDate))
                    && Date::parse(tag.value)
                        .is_some_and(|date| Some(date) == Date::parse(twin.value))
            };
            // A report may give the header its old name or its new one.
            let is_reported = |name: &str| {
                name == tag.name
                    || twins().any(|twin| twin.name == name)
                    || (tag.field.is_some() && meaning(record.variant(), name) == tag.field)
            };
            let is_excused = self.has(|loss| match loss {
                Loss::Tags(names) => names.iter().any(|lost| is_reported(lost)),
                Loss::TagChanged(changed) => is_reported(changed),
                _ => false,
            });
            if !is_excused
                && !twins().any(|it| self.is_same(tag.value, it.value) || is_same_day(it))
            {
                return Err(format!("the header {tag:?} became {:?}", twins().next()));
            }
        }
        Ok(())
    }

    fn trees(&mut self, record: &Record, back: &Record) -> Result<(), String> {
        let mut pairs = vec![(record.root(), back.root())];
        while let Some((node, twin)) = pairs.pop() {
            self.comments(node, twin)?;
            self.notes(node, twin)?;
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
                    || (node.ply() == 1 && self.has(|loss| matches!(loss, Loss::Start(_))))
                    || node.played().is_some_and(|m| m.from() == Some(m.to()))
            }
            Loss::IllegalMove(_) => {
                before().zip(node.played()).is_some_and(|(before, m)| !before.is_legal(m))
            }
            _ => false,
        })
    }

    /// The nodes whose notes a node has, once those of the endings have gone where the writer said.
    fn owners<'r>(&self, node: Node<'r>) -> Vec<Node<'r>> {
        let is_ending = |node: &Node| matches!(node.action(), Action::End(_));
        if !self.has(|loss| matches!(loss, Loss::EndingNotes(_))) {
            return vec![node];
        }
        let own = Some(node).filter(|node| !is_ending(node));
        own.into_iter().chain(node.children().filter(is_ending)).collect()
    }

    fn comment_due(&self, node: Node) -> String {
        let comments = self.owners(node).into_iter().map(Node::comment);
        comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Compares all but the comment.
    fn notes(&self, node: Node, twin: Node) -> Result<(), String> {
        type Kind = (fn(&Loss) -> bool, fn(Node) -> Vec<String>);
        fn each(items: &[impl Debug]) -> Vec<String> {
            items.iter().map(|item| format!("{item:?}")).collect()
        }
        let kinds: [Kind; 3] = [
            (|loss| matches!(loss, Loss::Annotations(_)), |node| each(node.annotations())),
            (|loss| matches!(loss, Loss::Bookmarks(_)), |node| node.bookmarks().to_vec()),
            (|loss| matches!(loss, Loss::Comments(_)), |node| each(node.shapes())),
        ];
        for (is_their_loss, notes) in kinds {
            let owners = self.owners(node);
            let mut was: Vec<_> = owners.iter().flat_map(|&owner| notes(owner)).collect();
            let mut is = notes(twin);
            if owners.len() > 1 {
                was.sort_by_key(|note| self.respelt(note));
                is.sort();
            }
            let is_same = was.len() == is.len() && self.is_same(&was.join("\n"), &is.join("\n"));
            let is_excused = is.is_empty() && self.has(is_their_loss);
            if !is_same && !is_excused {
                return Err(format!("at ply {}, the notes {was:?} became {is:?}", node.ply()));
            }
        }
        let [was, is] = [node, twin].map(|node| node.clock().map(|clock| clock.spent()));
        if was != is && !self.has(|loss| matches!(loss, Loss::Clocks(_))) {
            return Err(format!("at ply {}, the time {was:?} became {is:?}", node.ply()));
        }
        Ok(())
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
