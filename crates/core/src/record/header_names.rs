//! The names by which a user may ask for a header, whatever the record's format calls it.

use super::Field::{self, *};
use crate::shogi::headers::{csa_key, kif_field, kif_key};
use crate::text::narrow;
use crate::{Format, Variant};

/// Each meaning's name in PGN, and its other names but KIF's, in the form that [`plain`] gives.
const NAMES: [(Field, &str, &str); 21] = [
    (First, "Red", "first sente 红方 紅方 先方"),
    (Second, "Black", "second gote 黑方 后手 后方 後方"),
    (FirstRating, "RedElo", "firstrating redrating 红方等级分 紅方等級分"),
    (SecondRating, "BlackElo", "secondrating blackrating 黑方等级分 黑方等級分"),
    (FirstTeam, "RedTeam", "firstteam 红队 紅隊 红方单位 紅方單位"),
    (SecondTeam, "BlackTeam", "secondteam 黑队 黑隊 黑方单位 黑方單位"),
    (FirstTime, "RedTime", "firsttime 红方用时 紅方用時"),
    (SecondTime, "BlackTime", "secondtime 黑方用时 黑方用時"),
    (Title, "Title", "标题 標題"),
    (Event, "Event", "赛事 賽事 比赛 比賽"),
    (Round, "Round", "轮次 輪次"),
    (Group, "Group", "组别 組別"),
    (Table, "Table", "board 台次 臺次"),
    (Site, "Site", "place 地点 地點"),
    (Date, "Date", "starttime 日期 时间 時間"),
    (EndDate, "EndDate", "endtime"),
    (Opening, "Opening", "open 开局 開局"),
    (OpeningCode, "ECCO", "openingcode"),
    (TimeControl, "TimeControl", "timerule timelimit"),
    (Annotator, "Annotator", "remark commentator 评注 評注 讲评 講評"),
    (Author, "Author", "creator"),
];

/// The header that gives the winner in KIF.
pub(super) const WINNER: &str = "勝者";

/// A name without letter case, width, blanks, `-`, `_` or CSA's `$`.
pub(super) fn plain(name: &str) -> String {
    let counts = |c: &char| !c.is_whitespace() && !matches!(c, '-' | '_' | '$');
    name.chars().map(narrow).filter(counts).flat_map(char::to_lowercase).collect()
}

/// The meaning of a [`plain`] name.
pub(super) fn field(name: &str) -> Option<Field> {
    let is_named = |&&(_, usual, others): &&(Field, &str, &str)| {
        usual.eq_ignore_ascii_case(name) || others.split(' ').any(|other| other == name)
    };
    NAMES.iter().find(is_named).map(|&(field, ..)| field).or_else(|| kif_field(name))
}

/// Whether a [`plain`] name is the result's.
pub(super) fn is_result(name: &str) -> bool {
    matches!(name, "result" | "结果" | "結果" | WINNER)
}

/// Whether a [`plain`] name is that of a header that writers work out from the start and the moves.
pub(super) fn is_derived(name: &str) -> bool {
    matches!(name, "fen" | "sfen" | "setup" | "game" | "variant" | "format" | "手合割" | "手番")
}

/// What a record of a format calls a meaning.
pub(super) fn usual(field: Field, format: Format) -> Option<&'static str> {
    let own = match format {
        Format::Csa => csa_key(field),
        _ if format.variant() == Variant::Shogi => kif_key(field),
        _ => None,
    };
    own.or_else(|| NAMES.iter().find(|&&(known, ..)| known == field).map(|&(_, name, _)| name))
}
