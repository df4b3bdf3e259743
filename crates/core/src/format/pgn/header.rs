//! Headers without brackets, as Chinese text puts them above the moves: `红方：许银川`.

use super::tags::{Role, is_space};
use crate::Field;
use crate::text::trim;

const HEADERS: [(&[&str], Role); 8] = [
    (&["红方", "紅方"], Role::Field(Field::First)),
    (&["黑方"], Role::Field(Field::Second)),
    (&["结果", "結果"], Role::Result),
    (&["日期", "时间", "時間"], Role::Field(Field::Date)),
    (&["赛事", "賽事", "比赛", "比賽"], Role::Field(Field::Event)),
    (&["地点", "地點"], Role::Field(Field::Site)),
    (&["标题", "標題"], Role::Field(Field::Title)),
    (&["开局", "開局"], Role::Field(Field::Opening)),
];

pub(super) fn role(name: &str) -> Option<Role> {
    HEADERS.iter().find(|(names, _)| names.contains(&name)).map(|&(_, role)| role)
}

/// The header at the start of a text: its name, its value, and the text after it.
///
/// A value runs to the end of its line, or to the next header on that line.
pub(super) fn scan(text: &str) -> Option<(&str, &str, &str)> {
    let (name, body) = split_name(text)?;
    let end = body.char_indices().find(|&(at, sign)| {
        matches!(sign, '\n' | '\r')
            || (is_space(sign) && split_name(&body[at + sign.len_utf8()..]).is_some())
    });
    let (value, rest) = body.split_at(end.map_or(body.len(), |(at, _)| at));
    Some((name, trim(value), rest))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let mut names = HEADERS.iter().flat_map(|(names, _)| *names);
    let name = names.find(|&name| text.starts_with(name))?;
    Some((name, text[name.len()..].trim_start_matches(is_space).strip_prefix([':', '：'])?))
}
