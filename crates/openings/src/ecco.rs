//! Reading `tables/ecco.txt`, and following it for a game.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use qifu_core::{Kind, Move, Position, Side};

/// The moves of a side that count.
const DEPTH: usize = 10;

/// A move in WXF notation, such as `C2=5`.
type Wxf = [u8; 4];
/// Moves of which any will do.
type AnyOf = Vec<Wxf>;

pub(crate) static TABLE: LazyLock<Table> = LazyLock::new(|| Table::read(crate::TABLES[0]));

#[derive(Default)]
pub(crate) struct Table {
    /// Each code with its Chinese name, in order.
    pub(crate) names: Vec<(&'static str, &'static str)>,
    sections: HashMap<&'static str, Vec<Rule>>,
}

struct Rule {
    code: Option<u16>,
    tests: Vec<(Side, Test)>,
    goes_to: Option<&'static str>,
    below: Vec<Rule>,
}

enum Test {
    Has(Range<usize>, Vec<AnyOf>),
    Scan(Range<usize>, AnyOf),
    Then(AnyOf),
    Seen(Vec<AnyOf>),
}

impl Table {
    fn read(text: &'static str) -> Table {
        let lines = || text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let named = lines()
            .filter_map(|line| Some((line.split_whitespace().next()?, line.split_once(" = ")?.1)));
        let mut table = Table { names: named.collect(), ..Table::default() };
        table.names.sort_unstable();
        let mut section = "";
        for line in lines() {
            if let Some(name) = line.strip_prefix('[') {
                section = name.trim_end_matches(']');
                continue;
            }
            let (rule, depth) = (table.rule(line), (line.len() - line.trim_start().len()) / 2);
            let top = table.sections.entry(section).or_default();
            let siblings =
                (0..depth).fold(top, |rules, _| &mut rules.last_mut().expect(line).below);
            siblings.push(rule);
        }
        table
    }

    fn rule(&self, line: &'static str) -> Rule {
        let words: Vec<&str> = line.split_whitespace().take_while(|word| *word != "=").collect();
        let known =
            || self.names.iter().position(|(code, _)| *code == words[0]).expect(line) as u16;
        let tests = words[1..].iter().filter(|word| !word.starts_with('>'));
        Rule {
            code: (words[0] != "-").then(known),
            tests: tests.map(|word| test(word).expect(line)).collect(),
            goes_to: words.iter().find_map(|word| word.strip_prefix('>')),
            below: Vec::new(),
        }
    }

    /// `scans` has, for each side, the moves that its last scan passed over and the one that it met.
    fn follow<'a>(
        &self,
        rules: &[Rule],
        moves: [&'a [Wxf]; 2],
        scans: [Scanned<'a>; 2],
    ) -> Option<u16> {
        rules.iter().find_map(|rule| {
            let mut scans = scans;
            let mut tests = rule.tests.iter();
            tests
                .all(|(side, test)| test.holds(moves[*side as usize], &mut scans[*side as usize]))
                .then_some(())?;
            let below = rule.goes_to.map_or(&rule.below, |name| &self.sections[name]);
            self.follow(below, moves, scans).or(rule.code)
        })
    }
}

type Scanned<'a> = (&'a [Wxf], Option<Wxf>);

impl Test {
    fn holds<'a>(&self, moves: &'a [Wxf], scan: &mut Scanned<'a>) -> bool {
        let part = |range: &Range<usize>| {
            moves.get(range.start..range.end.min(moves.len())).unwrap_or_default()
        };
        let has = |part: &[Wxf], all: &[AnyOf]| {
            all.iter().all(|any| part.iter().any(|m| any.contains(m)))
        };
        match self {
            Test::Has(range, all) => has(part(range), all),
            Test::Scan(range, neutral) => {
                let passed = part(range).iter().take_while(|m| neutral.contains(m)).count();
                *scan = (&part(range)[..passed], part(range).get(passed).copied());
                true
            }
            Test::Then(any) => scan.1.is_some_and(|m| any.contains(&m)),
            Test::Seen(all) => has(scan.0, all),
        }
    }
}

fn test(word: &str) -> Option<(Side, Test)> {
    let (which, moves) = word.get(1..)?.split_once(':')?;
    let mut all = moves.split(',').map(any_of).collect::<Option<Vec<_>>>()?;
    let range = |first: &str, last: &str| {
        Some(
            first.parse::<usize>().ok()?.checked_sub(1)?..if last.is_empty() {
                DEPTH
            } else {
                last.parse().ok()?
            },
        )
    };
    let test = match (which, which.split_once("..")) {
        (".then", _) => Test::Then(all.pop()?),
        (".seen", _) => Test::Seen(all),
        (_, Some((first, last))) => Test::Scan(range(first, last)?, all.pop()?),
        _ => which
            .split_once('-')
            .or(Some((which, which)))
            .and_then(|(a, b)| Some(Test::Has(range(a, b)?, all)))?,
    };
    Some((Side::BOTH["rb".find(word.chars().next()?)?], test))
}

fn any_of(text: &str) -> Option<AnyOf> {
    let text = text
        .replace("pawn", "P3+1|P7+1")
        .replace("advisor", "A4+5|A6+5")
        .replace("elephant", "E3+5|E7+5");
    text.split('|').map(|m| m.as_bytes().try_into().ok()).collect()
}

/// The place of a game's code among the table's names, if it has a move.
pub(crate) fn classify(start: &Position, moves: impl Iterator<Item = Move>) -> Option<u16> {
    let (mut position, mut is_mirrored) = (start.clone(), None);
    let (mut written, mut counts) = ([[Wxf::default(); DEPTH]; 2], [0; 2]);
    for m in moves.take(2 * DEPTH) {
        let is_mirrored = *is_mirrored.get_or_insert(m.from()?.column() < 4);
        let side = position.turn() as usize;
        let Some(text) = wxf(&position, m, is_mirrored).filter(|_| position.play(m).is_ok()) else {
            break;
        };
        written[side][counts[side]] = text;
        counts[side] += 1;
    }
    let moves = [0, 1].map(|side| &written[side][..counts[side]]);
    (counts[0] > 0).then(|| TABLE.follow(&TABLE.sections["start"], moves, Default::default()))?
}

/// Unlike the notation proper, it names a piece by its file even where two stand on one.
fn wxf(position: &Position, m: Move, is_mirrored: bool) -> Option<Wxf> {
    let (from, to, is_red) = (m.from()?, m.to(), position.turn() == Side::First);
    let kind = position.piece_at(from)?.kind();
    let file = |column: u8| b'0' + if is_red == is_mirrored { column + 1 } else { 9 - column };
    let sign = match to.row() == from.row() {
        true => b'=',
        false if (to.row() < from.row()) == is_red => b'+',
        false => b'-',
    };
    let goes_straight = to.column() == from.column();
    let end = if goes_straight { b'0' + to.row().abs_diff(from.row()) } else { file(to.column()) };
    let letter = match kind {
        Kind::Horse => 'H',
        Kind::Elephant => 'E',
        _ => kind.letter(),
    };
    Some([letter as u8, file(from.column()), sign, end])
}
