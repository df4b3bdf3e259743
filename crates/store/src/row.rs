//! What searches test of a game, in a fixed size, so that a batch's rows are scanned in place.

use qifu_core::{Date, Field, Outcome, Record, Side, Variant};
use qifu_files::{Figures, Named};
use qifu_openings::{Features, Opening};

use crate::key::mix;
use crate::line::Line;
use crate::material::Counts;

/// The headers that are searched, in the order of [`Row::texts`].
pub(crate) const FIELDS: [Field; 7] = [
    Field::First,
    Field::Second,
    Field::Date,
    Field::Event,
    Field::Title,
    Field::Site,
    Field::Opening,
];

/// The place of the opening's headers among those.
pub(crate) const OPENING_TEXT: usize = 6;

const OUTCOMES: [Outcome; 4] =
    [Outcome::Win(Side::First), Outcome::Draw, Outcome::Win(Side::Second), Outcome::Unknown];

/// The texts of [`FIELDS`], as a [group](group_of) counts them. An opening's code goes with its name.
pub(crate) fn texts_of(record: &Record) -> [String; 7] {
    FIELDS.map(|field| match (field, record.field(Field::OpeningCode)) {
        (Field::Opening, code) if !code.is_empty() => format!("{code} {}", record.field(field)),
        _ => record.field(field).to_owned(),
    })
}

/// The number that copies share. Positions without moves are copies only if their headers are.
pub(crate) fn group_of(line: &Line, texts: &[String; 7]) -> u64 {
    let headers = texts.iter().filter(|_| line.plies.is_empty()).flat_map(|text| text.bytes());
    headers.fold(line.group(), |group, byte| mix(group ^ u64::from(byte)))
}

/// What is worked out from a main line: the opening's index from 1, and either each side's shogi
/// features or xiangqi's material at the end.
#[derive(Clone, Copy)]
pub(crate) struct Derived(u32, [u64; 2]);

impl Derived {
    pub(crate) fn of(line: &Line) -> Derived {
        let naming = line.naming(line.plies.len(), None);
        let rest = match line.start.variant() {
            Variant::Xiangqi => Counts::of(&line.end()).pack(),
            Variant::Shogi => naming.features().map(|features| features.0),
        };
        Derived(naming.opening.map_or(0, |it| it.index() as u32 + 1), rest)
    }
}

/// Nineteen little-endian words: seven text ids, the file's id, the date, the ratings, the moves
/// above four bits of flags, two for the group, the path's text id, and five that are [`Derived`].
#[derive(Clone, Copy)]
pub(crate) struct Row(pub [u8; Row::SIZE]);

const FILE: usize = 7;
const DATE: usize = 8;
const RATINGS: usize = 9;
const FLAGS: usize = 10;
const GROUP: usize = 11;
const PATH: usize = 13;
const OPENING: usize = 14;
const REST: usize = 15;
const IS_SHOGI: u32 = 4;
const IS_COPY: u32 = 8;

impl Row {
    pub(crate) const SIZE: usize = 19 * 4;

    pub(crate) fn of_version_1(words: [u8; PATH * 4]) -> Row {
        Row(std::array::from_fn(|at| words.get(at).copied().unwrap_or(0)))
    }

    pub(crate) fn new(texts: [u32; 7], file: u32, figures: Figures, group: u64) -> Row {
        let [first, second] = figures.ratings.map(|rating| u32::from(rating.unwrap_or(0)));
        let outcome =
            OUTCOMES.iter().position(|&outcome| outcome == figures.outcome).unwrap_or(3) as u32;
        let flags = figures.moves << 4
            | if figures.variant == Variant::Shogi { IS_SHOGI } else { 0 }
            | outcome;
        let date = figures.date.map_or(0, Date::number);
        let mut row = Row([0; Row::SIZE]);
        let words = texts.into_iter().chain([
            file,
            date,
            first << 16 | second,
            flags,
            group as u32,
            (group >> 32) as u32,
        ]);
        words.enumerate().for_each(|(place, word)| row.set(place, word));
        row
    }

    pub(crate) fn all(blob: &[u8]) -> impl Iterator<Item = Row> {
        blob.as_chunks().0.iter().map(|&bytes| Row(bytes))
    }

    fn word(&self, place: usize) -> u32 {
        u32::from_le_bytes(self.0.as_chunks().0[place])
    }

    fn set(&mut self, place: usize, word: u32) {
        self.0.as_chunks_mut().0[place] = word.to_le_bytes();
    }

    /// The ids of the texts of [`FIELDS`]; 0 for an empty one.
    pub(crate) fn texts(&self) -> [u32; 7] {
        std::array::from_fn(|place| self.word(place))
    }

    /// The ids of what a table shows: the players, the date, and the event or else the title.
    pub(crate) fn shown_texts(&self) -> [u32; 4] {
        let [first, second, date, event, title, ..] = self.texts();
        [first, second, date, if event == 0 { title } else { event }]
    }

    /// The id of the title.
    pub(crate) fn title_text(&self) -> u32 {
        let [_, _, _, _, title, ..] = self.texts();
        title
    }

    /// The id of the title, or else of the event.
    pub(crate) fn name_text(&self) -> u32 {
        let [_, _, _, event, title, ..] = self.texts();
        if title == 0 { event } else { title }
    }

    /// The id of the date as it was typed.
    pub(crate) fn date_text(&self) -> u32 {
        let [_, _, date, ..] = self.texts();
        date
    }

    pub(crate) fn file(&self) -> u32 {
        self.word(FILE)
    }

    pub(crate) fn outcome(&self) -> Outcome {
        OUTCOMES[self.word(FLAGS) as usize & 3]
    }

    pub(crate) fn figures(&self) -> Figures {
        let rating = |bits: u32| Some(bits as u16).filter(|&rating| rating > 0);
        Figures {
            variant: if self.word(FLAGS) & IS_SHOGI == 0 {
                Variant::Xiangqi
            } else {
                Variant::Shogi
            },
            ratings: [rating(self.word(RATINGS) >> 16), rating(self.word(RATINGS))],
            outcome: self.outcome(),
            date: Date::from_number(self.word(DATE)),
            moves: self.word(FLAGS) >> 4,
        }
    }

    pub(crate) fn group(&self) -> u64 {
        self.pair(GROUP)
    }

    fn pair(&self, place: usize) -> u64 {
        u64::from(self.word(place + 1)) << 32 | u64::from(self.word(place))
    }

    /// The id of its file's path.
    pub(crate) fn path_text(&self) -> u32 {
        self.word(PATH)
    }

    pub(crate) fn set_path_text(&mut self, id: u32) {
        self.set(PATH, id);
    }

    pub(crate) fn set_derived(&mut self, Derived(opening, rest): Derived) {
        self.set(OPENING, opening);
        self.0[REST * 4..].copy_from_slice(rest.map(u64::to_le_bytes).as_flattened());
    }

    fn rest(&self, variant: Variant) -> Option<[u64; 2]> {
        let is_shogi = self.word(FLAGS) & IS_SHOGI != 0;
        (is_shogi == (variant == Variant::Shogi)).then(|| [self.pair(REST), self.pair(REST + 2)])
    }

    pub(crate) fn named(&self) -> Named {
        Named {
            opening: (self.word(OPENING) as usize).checked_sub(1).and_then(Opening::at),
            features: self.rest(Variant::Shogi).unwrap_or_default().map(Features),
        }
    }

    /// The pieces that are left at the end of a xiangqi game.
    pub(crate) fn last_material(&self) -> Option<Counts> {
        self.rest(Variant::Xiangqi).map(Counts::unpack)
    }

    /// Whether an earlier game in the store is of the same group.
    pub(crate) fn is_copy(&self) -> bool {
        self.word(FLAGS) & IS_COPY != 0
    }

    pub(crate) fn set_copy(&mut self, is_copy: bool) {
        self.set(FLAGS, self.word(FLAGS) & !IS_COPY | if is_copy { IS_COPY } else { 0 });
    }
}
