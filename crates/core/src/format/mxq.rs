//! MXQ, of the Movesky (弈天) server: strings that each start with a byte of length.

use std::borrow::Cow;

use crate::format::decoder::Decoder;
use crate::record::Builder;
use crate::xiangqi::preorder;
use crate::{Encoding, Field, Format, Outcome, Place, Record, Side, Square, Variant};

/// The number of strings before `Moves`.
const HEADERS: usize = 11;
const PLAYERS: usize = 2;

/// What stands between the names, for Red's result.
const RESULTS: [(&str, Outcome); 5] = [
    ("-胜-", Outcome::Win(Side::First)),
    ("-勝-", Outcome::Win(Side::First)),
    ("-和-", Outcome::Draw),
    ("-负-", Outcome::Win(Side::Second)),
    ("-負-", Outcome::Win(Side::Second)),
];

/// There is no signature, but the headers are always as many.
pub(super) fn sniff(bytes: &[u8]) -> bool {
    Strings { bytes, at: 0 }.nth(HEADERS).is_some_and(|(_, string)| string == b"Moves")
}

pub(super) fn read(bytes: &[u8], decoder: &Decoder, found: &mut dyn FnMut(Record)) -> Encoding {
    let mut builder = Builder::new(Format::Mxq, Variant::Xiangqi);
    let mut strings = Strings { bytes, at: 0 };
    let headers: Vec<_> = strings.by_ref().take(HEADERS + 1).map(|(_, string)| string).collect();
    let encoding = decoder.encoding.unwrap_or_else(|| encoding(&headers, decoder));
    let text = |bytes| decoded(bytes, encoding, decoder);
    if let Some(headers) = headers.first_chunk() {
        read_headers(headers.map(text), &mut builder);
    }
    let mut is_past_moves = false;
    while !builder.is_full() {
        match strings.next() {
            Some((_, b"Ends")) => is_past_moves = true,
            Some((_, b"CommentsEnd")) => break,
            Some((place, string)) if is_past_moves => builder.unread(place, &text(string)),
            Some((place, string)) => {
                let (from, to) = points(string).unzip();
                preorder::play(&mut builder, place, from, to, &text(string));
            }
            None if is_past_moves && strings.at == bytes.len() => break,
            None => {
                builder.error(Place::Byte(strings.at as u64), "the file is cut short");
                break;
            }
        }
    }
    found(builder.finish());
    encoding
}

/// The result's character settles it, where a few names would not.
fn encoding(headers: &[&[u8]], decoder: &Decoder) -> Encoding {
    let players = headers.get(PLAYERS).copied().unwrap_or_default();
    [Encoding::Gbk, Encoding::Big5, Encoding::Utf8]
        .into_iter()
        .find(|&encoding| split_players(&decoded(players, encoding, decoder)).is_some())
        .unwrap_or_else(|| super::xqf::encoding(headers.iter().copied()))
}

fn decoded<'a>(bytes: &'a [u8], encoding: Encoding, decoder: &Decoder) -> Cow<'a, str> {
    super::xqf::text(bytes, encoding, decoder.decode)
}

fn read_headers(headers: [Cow<str>; HEADERS], builder: &mut Builder) {
    let [room, date, players, red_rating, black_rating, clocks @ .., ending] = headers;
    builder.tag("Site", &room, Some(Field::Site));
    builder.tag("Date", &date, Some(Field::Date));
    match split_players(&players) {
        Some((red, outcome, black)) => {
            builder.tag("Red", red, Some(Field::First));
            builder.tag("Black", black, Some(Field::Second));
            builder.set_outcome(outcome);
        }
        None => builder.tag("Title", &players, Some(Field::Title)),
    }
    builder.tag("RedElo", &red_rating, Some(Field::FirstRating));
    builder.tag("BlackElo", &black_rating, Some(Field::SecondRating));
    // These seem to be the clock's settings and the times used, but which is which is not known.
    builder.tag("Clocks", &clocks.join(" "), None);
    builder.tag("Termination", &ending, None);
}

/// Reads `RED(grade)-胜-BLACK(grade)`. If a name holds such a word too, the one after a grade counts.
fn split_players(text: &str) -> Option<(&str, Outcome, &str)> {
    let splits = RESULTS.iter().flat_map(|&(word, outcome)| {
        text.match_indices(word)
            .map(move |(at, _)| (&text[..at], outcome, &text[at + word.len()..]))
    });
    splits.min_by_key(|(red, ..)| (!red.ends_with(')'), red.len()))
}

/// Reads `7C-4C`: a file from Red's left, and a rank from Red's side.
fn points(string: &[u8]) -> Option<(Square, Square)> {
    let point = |file: u8, rank: u8| {
        Square::new(file.wrapping_sub(b'0'), b'J'.wrapping_sub(rank.to_ascii_uppercase()))
    };
    let &[file, rank, b'-', to_file, to_rank] = string else { return None };
    point(file, rank).zip(point(to_file, to_rank))
}

struct Strings<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Iterator for Strings<'a> {
    type Item = (Place, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        let (&length, rest) = self.bytes[self.at..].split_first()?;
        let (place, string) = (Place::Byte(self.at as u64), rest.get(..length.into())?);
        self.at += 1 + string.len();
        Some((place, string))
    }
}
