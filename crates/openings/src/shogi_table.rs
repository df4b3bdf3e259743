//! Reading `tables/shogi.txt`.

use std::sync::LazyLock;

use qifu_core::{Kind, Square};

pub(crate) static TABLE: LazyLock<Table> = LazyLock::new(|| Table::read(crate::TABLES[1]));

/// A piece of one's own on a square, from sente's side.
pub(crate) type Placed = (Kind, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Steps,
    Strategies,
    Castles,
    Kinds,
}

/// One way to reach a feature, or a kind of game. Sets of features are bits.
#[derive(Default)]
pub(crate) struct Way {
    /// Its place among the features or the kinds.
    pub(crate) leads_to: u8,
    /// Of each list, one must stand.
    pub(crate) stands: Vec<Vec<Placed>>,
    pub(crate) lacks: Vec<Placed>,
    /// The moves of which one was just made, if that matters, and whether it must have taken a piece.
    pub(crate) moved: Vec<Placed>,
    pub(crate) takes: bool,
    /// Whether the side must hold a bishop, and whether its opponent must.
    pub(crate) bishops: [bool; 2],
    pub(crate) by: Option<usize>,
    pub(crate) from: usize,
    pub(crate) after: u64,
    pub(crate) unless: u64,
    pub(crate) either: u64,
    pub(crate) both: u64,
}

#[derive(Default)]
pub(crate) struct Table {
    pub(crate) features: Vec<(Section, [&'static str; 4])>,
    pub(crate) kinds: Vec<[&'static str; 4]>,
    pub(crate) ways: Vec<Way>,
    pub(crate) ways_to_kinds: Vec<Way>,
    /// By [`slot`], the ways that a piece's coming or going can complete. Only those are tried.
    pub(crate) on_arrival: Vec<Vec<usize>>,
    pub(crate) on_departure: Vec<Vec<usize>>,
    /// Those that the taking of a bishop can.
    pub(crate) on_bishop: Vec<usize>,
}

pub(crate) fn slot((kind, square): Placed) -> usize {
    kind as usize * 81 + square
}

impl Table {
    fn read(text: &'static str) -> Table {
        let (mut table, mut section, mut place) = (Table::default(), Section::Steps, 0);
        // A way may name a feature that comes after it, so the ways are read last.
        let mut ways = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line {
                "[steps]" => section = Section::Steps,
                "[strategies]" => section = Section::Strategies,
                "[castles]" => section = Section::Castles,
                "[kinds]" => section = Section::Kinds,
                _ if line.starts_with(' ') => ways.push((section, place, line)),
                _ => place = table.add_name(section, line),
            }
        }
        assert!(table.features.len() <= 64, "a set of features has 64 bits");
        let empty = vec![Vec::new(); Kind::ALL.len() * 81];
        (table.on_arrival, table.on_departure) = (empty.clone(), empty);
        for (section, place, line) in ways {
            let way = table.way(place, line).expect(line);
            if section == Section::Kinds {
                table.ways_to_kinds.push(way)
            } else {
                table.add_way(way)
            }
        }
        table
    }

    fn add_name(&mut self, section: Section, line: &'static str) -> u8 {
        let words: Vec<&str> = line.split(" | ").collect();
        let names = [1, 2, 3, 0].map(|place| *words.get(place).unwrap_or(&words[0]));
        if section != Section::Kinds {
            self.features.push((section, names));
            return self.features.len() as u8 - 1;
        }
        self.kinds.iter().position(|known| known[3] == names[3]).unwrap_or_else(|| {
            self.kinds.push(names);
            self.kinds.len() - 1
        }) as u8
    }

    fn way(&self, leads_to: u8, line: &str) -> Option<Way> {
        let mut way = Way { leads_to, ..Way::default() };
        let set = |names: &str| {
            let bit = |name| self.features.iter().position(|(_, names)| names[3] == name);
            names.split(',').try_fold(0, |bits, name| Some(bits | 1 << bit(name)?))
        };
        let pieces = |text: &str| text.split('|').map(placed).collect::<Option<Vec<_>>>();
        for word in line.split_whitespace() {
            match word.split_once(':').unwrap_or(word.split_at_checked(1)?) {
                ("by", ply) => way.by = Some(ply.parse().ok()?),
                ("from", ply) => way.from = ply.parse().ok()?,
                ("after", names) => way.after = set(names)?,
                ("unless", names) => way.unless = set(names)?,
                ("either", names) => way.either = set(names)?,
                ("both", names) => way.both = set(names)?,
                (letter @ ("B" | "b"), "*") => way.bishops[usize::from(letter == "b")] = true,
                ("!", piece) => way.lacks.push(placed(piece)?),
                (sign @ (">" | "x"), moves) => {
                    (way.moved, way.takes) = (pieces(moves)?, sign == "x")
                }
                _ => way.stands.push(pieces(word)?),
            }
        }
        Some(way)
    }

    fn add_way(&mut self, way: Way) {
        let number = self.ways.len();
        if way.moved.is_empty() {
            way.stands.iter().flatten().for_each(|&it| self.on_arrival[slot(it)].push(number));
            way.lacks.iter().for_each(|&it| self.on_departure[slot(it)].push(number));
            self.on_bishop.extend(way.bishops.contains(&true).then_some(number));
        }
        way.moved.iter().for_each(|&it| self.on_arrival[slot(it)].push(number));
        self.ways.push(way);
    }
}

/// `K2h`, or `+B2b`.
fn placed(text: &str) -> Option<Placed> {
    let &[letter, file, rank] = text.trim_start_matches('+').as_bytes() else { return None };
    let is_it = |kind: &Kind| {
        kind.variant() == qifu_core::Variant::Shogi
            && kind.letter() == char::from(letter)
            && kind.is_promoted() == text.starts_with('+')
    };
    let square = Square::new(b'9'.checked_sub(file)?, rank.checked_sub(b'a')?)?;
    Some((Kind::ALL.into_iter().find(is_it)?, square.index()))
}
