//! Choosing games by their words and by the filters of the games table.

use qifu_core::{Outcome, Side};
use qifu_files::{Filter, Marks, Matcher, search_words};
use rusqlite::Connection;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::material::Material;
use crate::row::{OPENING_TEXT, Row};
use crate::{Query, batch, disk, texts};

/// The whole words that stand for each result.
const RESULTS: [(Outcome, &str); 3] = [
    (Outcome::Win(Side::First), "1-0 红胜 先手勝ち"),
    (Outcome::Win(Side::Second), "0-1 黑胜 後手勝ち"),
    (Outcome::Draw, "1/2-1/2 ½-½ draw 和局 和棋 引き分け"),
];

/// Some words, and which of them each text holds, as bits.
struct Words {
    words: Vec<String>,
    all: u64,
    by_text: Vec<u64>,
}

impl Words {
    /// Sixty-four words at a time.
    fn of(db: &Connection, words: &[String]) -> Result<Vec<Words>> {
        let look_up = |words: &[String]| {
            Ok(Words {
                words: words.to_vec(),
                all: u64::MAX >> (64 - words.len()),
                by_text: texts::holding(db, words)?,
            })
        };
        words.chunks(64).map(look_up).collect()
    }

    fn in_text(&self, id: u32) -> u64 {
        self.by_text.get(id as usize).copied().unwrap_or(0)
    }

    fn in_results(&self) -> [u64; 3] {
        RESULTS.map(|(_, names)| {
            let names = search_words(names);
            (0..)
                .zip(&self.words)
                .filter(|(_, word)| names.contains(word))
                .fold(0, |bits, (bit, _)| bits | 1 << bit)
        })
    }
}

/// The ids of the texts that have all of some words; none, if there is no word.
fn having(db: &Connection, words: &[String]) -> Result<Vec<u32>> {
    let sets = Words::of(db, words)?;
    let ids = 0..sets.first().map_or(0, |words| words.by_text.len() as u32);
    Ok(ids.filter(|&id| sets.iter().all(|words| words.in_text(id) == words.all)).collect())
}

/// What a filter makes of each text, by its id.
fn marks(db: &Connection, matcher: &Matcher) -> Result<Vec<Marks>> {
    let mut marks = Vec::new();
    let mut mark = |id: u32, set: &dyn Fn(&mut Marks)| {
        marks.resize(marks.len().max(id as usize + 1), Marks::default());
        set(&mut marks[id as usize]);
    };
    for words in matcher.clues() {
        for id in having(db, &words)? {
            let found = matcher.marks(&texts::text(db, id)?);
            mark(id, &|it| *it = found);
        }
    }
    having(db, matcher.player_words())?
        .into_iter()
        .for_each(|id| mark(id, &|it| it.has_player_words = true));
    having(db, matcher.opening_words())?
        .into_iter()
        .for_each(|id| mark(id, &|it| it.has_opening_words = true));
    Ok(marks)
}

/// The first of each set of copies among a person's games, if a query wants only some of those.
fn originals(db: &Connection, query: &Query) -> Result<Option<FxHashMap<u64, Row>>> {
    let mut own = Query { folder: query.folder.clone(), ..Query::default() };
    (own.filter.persons, own.filter.people) =
        (query.filter.persons.clone(), query.filter.people.clone());
    if !query.unique
        || query.position.is_some()
        || own.filter.persons.is_empty()
        || own.filter == query.filter
    {
        return Ok(None);
    }
    let (selection, mut all) = (Selection::new(db, &own)?, FxHashMap::default());
    for batch in batch::visible(db)? {
        for row in Row::all(&batch::rows(db, batch)?).filter(|row| selection.accepts(row)) {
            all.entry(row.group()).or_insert(row);
        }
    }
    Ok(Some(all))
}

/// All of a query that a game's row can be tested for.
pub(crate) struct Selection {
    text: Vec<(Words, [u64; 3])>,
    /// Absent where it would accept every game.
    filter: Option<(Matcher, Vec<Marks>)>,
    /// By its id, whether a path is in the folder.
    paths: Option<Vec<bool>>,
    material: Option<Material>,
    /// For one person's games without copies: the first of each group. Copies may disagree on a result,
    /// and a person's wins and losses are to be parts of their games.
    originals: Option<FxHashMap<u64, Row>>,
}

impl Selection {
    pub(crate) fn new(db: &Connection, query: &Query) -> Result<Selection> {
        let text = Words::of(db, &search_words(&query.text))?.into_iter();
        let text =
            text.map(|words| (words.in_results(), words)).map(|(results, words)| (words, results));
        let mut none = Filter::default();
        none.people.clone_from(&query.filter.people);
        let matcher = (query.filter != none).then(|| Matcher::new(&query.filter));
        let paths =
            query.folder.as_ref().map(|folder| texts::paths_under(db, &disk::resolve(folder)));
        Ok(Selection {
            text: text.collect(),
            filter: matcher.map(|it| marks(db, &it).map(|marks| (it, marks))).transpose()?,
            paths: paths.transpose()?,
            material: query.material,
            originals: originals(db, query)?,
        })
    }

    pub(crate) fn is_everything(&self) -> bool {
        self.text.is_empty()
            && self.filter.is_none()
            && self.paths.is_none()
            && self.material.is_none()
    }

    /// Whether some word or name is in no text, so that no row need be looked at.
    pub(crate) fn is_nothing(&self) -> bool {
        let lacks_a_word = |(words, results): &(Words, [u64; 3])| {
            words.by_text.iter().chain(results).fold(0, |bits, held| bits | held) != words.all
        };
        let lacks_the_player = |(matcher, marks): &(Matcher, Vec<Marks>)| {
            (!matcher.player_words().is_empty() && !marks.iter().any(|it| it.has_player_words))
                || (!matcher.filter().persons.is_empty() && !marks.iter().any(|it| it.is_person))
        };
        self.text.iter().any(lacks_a_word) || self.filter.as_ref().is_some_and(lacks_the_player)
    }

    pub(crate) fn accepts(&self, row: &Row) -> bool {
        let has_words = |(words, results): &(Words, [u64; 3])| {
            let in_result = RESULTS
                .iter()
                .position(|&(outcome, _)| outcome == row.outcome())
                .map_or(0, |n| results[n]);
            let in_path = words.in_text(row.path_text());
            row.texts().iter().fold(in_result | in_path, |bits, &id| bits | words.in_text(id))
                == words.all
        };
        self.text.iter().all(has_words)
            && self.paths.as_ref().is_none_or(|it| it.get(row.path_text() as usize) == Some(&true))
            && self
                .material
                .is_none_or(|it| row.last_material().is_some_and(|last| it.may_lead_to(last)))
            && self.sides(row) != [false; 2]
            && self
                .originals
                .as_ref()
                .is_none_or(|all| all.get(&row.group()).is_some_and(|it| it.0 == row.0))
    }

    /// The sides on which a game has the filter's player.
    pub(crate) fn sides(&self, row: &Row) -> [bool; 2] {
        let Some((matcher, marks)) = &self.filter else { return [true; 2] };
        let texts = row.texts();
        let marks = [0, 1, OPENING_TEXT]
            .map(|it| marks.get(texts[it] as usize).copied().unwrap_or_default());
        matcher.sides(marks, || (row.figures(), row.named()))
    }
}
