//! The pieces of a xiangqi ending, as a user names them, and finding where a game has just those.

use std::fmt;
use std::str::FromStr;

use qifu_core::{Kind, Position, Side};

use crate::line::Line;

const CHARIOT: usize = 0;
const HORSE: usize = 1;
const CANNON: usize = 2;
const ADVISOR: usize = 3;
const ELEPHANT: usize = 4;
const SOLDIER: usize = 5;
/// How each of those is written.
const SIGNS: [&str; 6] = ["R车車俥", "HN马馬傌", "C炮砲包", "A士仕", "EB象相", "P兵卒"];
/// A soldier is high down to the enemy soldiers' rank, low beyond it, and spent on the last.
const HEIGHTS: [&str; 3] = ["高", "低", "底老"];
const NUMBERS: [&str; 5] = ["一单單独獨1", "二双雙两兩2", "三3", "四4", "五5"];
/// What stands between the two sides, the longer before its parts.
const VERSUS: &str = "VS V 对 對 対 例胜 例勝 难胜 難勝 巧胜 巧勝 例和 巧和 胜 勝 和";
/// Sayings, and what they come to. The characters for advisors and elephants have been made letters.
const SAYINGS: [(&str, &str); 7] = [
    ("AE全", "AAEE"),
    ("单缺E", "AAE"),
    ("單缺E", "AAE"),
    ("单缺A", "AEE"),
    ("單缺A", "AEE"),
    ("缺E", "AAE"),
    ("缺A", "AEE"),
];

/// How many pieces of each kind each side has.
#[derive(Clone, Copy)]
pub(crate) struct Counts([[u8; 8]; 2]);

impl Counts {
    pub(crate) fn of(position: &Position) -> Counts {
        let mut counts = Counts([[0; 8]; 2]);
        position
            .pieces()
            .for_each(|(_, piece)| counts.0[piece.side() as usize][place(piece.kind())] += 1);
        counts
    }

    pub(crate) fn pack(self) -> [u64; 2] {
        self.0.map(u64::from_le_bytes)
    }

    pub(crate) fn unpack(words: [u64; 2]) -> Counts {
        Counts(words.map(u64::to_le_bytes))
    }
}

fn place(kind: Kind) -> usize {
    match kind {
        Kind::Chariot => CHARIOT,
        Kind::Horse => HORSE,
        Kind::Cannon => CANNON,
        Kind::Advisor => ADVISOR,
        Kind::Elephant => ELEPHANT,
        Kind::Soldier => SOLDIER,
        _ => SIGNS.len(),
    }
}

/// The pieces that the two sides of a xiangqi game have beside their generals, whichever has which.
///
/// It is read from letters or from Chinese. A side has just the pieces that are named, and with `*` any
/// advisors and elephants too. If only one side is given, the other may have anything.
///
/// ```
/// use qifu_store::Material;
///
/// assert_eq!("R v AAEE".parse::<Material>()?, "单车对士象全".parse()?);
/// # Ok::<(), qifu_store::MaterialError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([Army; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Army {
    least: [u8; 6],
    most: [u8; 6],
    /// How many soldiers at least have each of the [`HEIGHTS`].
    heights: [u8; 3],
}

/// The part of a text that names no material.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaterialError(String);

impl fmt::Display for MaterialError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" is no xiangqi material; write it as R v AAEE, or as 车对士象全", self.0)
    }
}

impl std::error::Error for MaterialError {}

impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Material, MaterialError> {
        // Full-width letters are what a Chinese keyboard may give.
        let narrow = |it: char| {
            char::from_u32(u32::from(it).wrapping_sub(0xfee0))
                .filter(char::is_ascii_graphic)
                .unwrap_or(it)
        };
        let upper: String = text.chars().map(narrow).collect::<String>().trim().to_uppercase();
        let army =
            |side: &str| Army::read(side).ok_or_else(|| MaterialError(side.trim().to_owned()));
        match VERSUS.split(' ').find_map(|word| upper.split_once(word)) {
            Some((first, second)) => Ok(Material([army(first)?, army(second)?])),
            None if upper.is_empty() => Err(MaterialError(upper)),
            None => Ok(Material([army(&upper)?, Army { most: [u8::MAX; 6], ..Army::default() }])),
        }
    }
}

impl Army {
    fn read(text: &str) -> Option<Army> {
        let among = |all: &[&str], sign: char| all.iter().position(|signs| signs.contains(sign));
        let letter = |sign| among(&SIGNS, sign).and_then(|kind| SIGNS[kind].chars().next());
        let letters: String = text.chars().map(|sign| letter(sign).unwrap_or(sign)).collect();
        let letters =
            SAYINGS.iter().fold(letters, |text, (saying, pieces)| text.replace(saying, pieces));
        let (mut army, mut number, mut height) = (Army::default(), None, None);
        for sign in letters.chars().filter(|&it| !it.is_whitespace() && !"*+.、孤光".contains(it))
        {
            if let Some(kind) = among(&SIGNS, sign) {
                let count = number.take().unwrap_or(1);
                army.least[kind] = army.least[kind].checked_add(count)?;
                if let Some(height) = height.take() {
                    *army.heights.get_mut(height).filter(|_| kind == SOLDIER)? += count;
                }
            } else if "K帅帥将將王".contains(sign) {
                (number, height) = (None, None);
            } else if let Some(less_one) = among(&NUMBERS, sign) {
                number = Some(less_one as u8 + 1);
            } else {
                height = Some(among(&HEIGHTS, sign)?);
            }
        }
        army.most = army.least;
        if letters.contains('*') {
            army.most[ADVISOR..=ELEPHANT].fill(u8::MAX);
        }
        (number.is_none() && height.is_none()).then_some(army)
    }

    fn has_heights(&self, position: &Position, side: Side) -> bool {
        let mut found = [0; 3];
        for (at, _) in
            position.pieces().filter(|(_, it)| it.side() == side && it.kind() == Kind::Soldier)
        {
            let ranks_ahead = if side == Side::First { at.row() } else { 9 - at.row() };
            found[usize::from(ranks_ahead < 3) + usize::from(ranks_ahead == 0)] += 1;
        }
        found.iter().zip(self.heights).all(|(&found, least)| found >= least)
    }
}

impl Material {
    /// Whether a test holds for both armies, with the colours one way round or the other.
    fn either_way(&self, test: impl Fn(&Army, Side) -> bool) -> bool {
        Side::BOTH.iter().any(|&side| test(&self.0[0], side) && test(&self.0[1], side.other()))
    }

    /// Pieces only leave the board, so a game that ends with more never had just these.
    pub(crate) fn may_lead_to(&self, last: Counts) -> bool {
        self.either_way(|army, side| {
            army.most.iter().zip(last.0[side as usize]).all(|(&most, it)| it <= most)
        })
    }

    /// The first ply after which a line has it.
    pub(crate) fn first_ply(&self, line: &Line) -> Option<usize> {
        let (mut position, mut counts) = (line.start.clone(), Counts::of(&line.start));
        let has_pieces = |army: &Army, counts: [u8; 8]| {
            (0..SIGNS.len()).all(|it| (army.least[it]..=army.most[it]).contains(&counts[it]))
        };
        let mut may_fit = true;
        for ply in 0.. {
            may_fit =
                may_fit && self.either_way(|army, side| has_pieces(army, counts.0[side as usize]));
            if may_fit
                && self.either_way(|army, side| {
                    has_pieces(army, counts.0[side as usize]) && army.has_heights(&position, side)
                })
            {
                return Some(ply);
            }
            let next = line.plies.get(ply)?;
            if let Some(taken) = position.replay(next.side(), next.played()?).ok()? {
                counts.0[taken.side() as usize][place(taken.kind())] -= 1;
                may_fit = true;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_sayings_mean_the_same() {
        for same in [
            "R v AAEE|r vs. aabb|KR V KAAEE|车对士象全|單車例和仕相全|Ｒ ｖ 2A2E|一车对双士双象",
            "HP v AAE|马兵胜单缺象|傌兵對單缺相",
            "CA v|炮仕对孤将|炮单士胜单王|炮士对老将",
            "R v AE|车对单士象",
        ] {
            let all: Vec<Material> = same.split('|').map(|it| it.parse().expect(it)).collect();
            assert!(all.iter().all(|it| *it == all[0]), "{same}");
        }
    }

    #[test]
    fn what_is_no_material_is_quoted() {
        for (text, part) in [("R v Q", "Q"), ("高车", "高车"), ("", ""), ("车对双", "双")] {
            assert_eq!(text.parse::<Material>(), Err(MaterialError(part.to_owned())));
        }
    }
}
