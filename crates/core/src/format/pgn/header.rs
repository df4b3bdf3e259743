//! Headers without brackets, as text puts them above the moves: `红方：许银川`.

use super::tags::{self, Role, is_space};
use crate::Field::{self, *};
use crate::text::{is_wordlike, trim};

/// The names of each role, without their blanks. Any tag's name is a header's too.
const HEADERS: [(&str, Role); 23] = [
    ("红方 紅方 红 紅 红棋", Role::Field(First)),
    ("黑方 黑 黑棋", Role::Field(Second)),
    ("红方姓名 红方名称 红方棋手 紅方姓名 紅方名稱 紅方棋手", Role::Field(First)),
    ("黑方姓名 黑方名称 黑方棋手 黑方名稱", Role::Field(Second)),
    ("红方团体 红方团队 红方单位 红队 紅方團體 紅方單位 紅隊", Role::Field(FirstTeam)),
    ("黑方团体 黑方团队 黑方单位 黑队 黑方團體 黑方單位 黑隊", Role::Field(SecondTeam)),
    ("红等级分 红方等级分 紅等級分", Role::Field(FirstRating)),
    ("黑等级分 黑方等级分 黑等級分", Role::Field(SecondRating)),
    ("红方用时 紅方用時", Role::Field(FirstTime)),
    ("黑方用时 黑方用時", Role::Field(SecondTime)),
    ("结果 結果 比赛结果 棋局结果 对局结果 對局結果 比賽結果 胜负 勝負", Role::Result),
    ("日期 时间 時間 比赛日期 比赛时间 棋局日期 对局日期 对局时间 比賽日期", Role::Field(Date)),
    ("赛事 賽事 比赛 比賽 比赛名称 赛事名称 赛名 项目名称", Role::Field(Event)),
    ("地点 地點 比赛地点 对局地点 比賽地點", Role::Field(Site)),
    ("标题 標題 棋局标题 棋局名称 对局名称", Role::Field(Title)),
    ("开局 開局 布局 佈局 开局名称 布局类型 开局类型", Role::Field(Opening)),
    ("轮次 輪次 赛事轮次", Role::Field(Round)),
    ("组别 組別 赛事组别", Role::Field(Group)),
    ("台次 臺次 赛事台次", Role::Field(Table)),
    ("评论 評論 解说 解說 评注人员 棋谱讲评", Role::Field(Annotator)),
    ("作者 录入 錄入 棋谱作者 棋谱录入", Role::Field(Author)),
    ("记时规则 计时规则 时间规则 計時規則", Role::Field(TimeControl)),
    ("局面 初始局面 开局Fen串 开局FEN串", Role::Fen),
];

/// The most letters that a header's name has.
const LONGEST_NAME: usize = 12;

/// A name, without its blanks, and a value.
pub(super) struct Header<'a> {
    pub(super) name: String,
    pub(super) value: &'a str,
    pub(super) role: Option<Role>,
}

impl Header<'_> {
    pub(super) fn field(&self) -> Option<Field> {
        match self.role {
            Some(Role::Field(field)) => Some(field),
            _ => None,
        }
    }
}

fn role(name: &str) -> Option<Role> {
    let is_among = |names: &str| names.split(' ').any(|own| own == name);
    HEADERS
        .iter()
        .find(|(names, _)| is_among(names))
        .map(|&(_, role)| role)
        .or_else(|| tags::role(name))
}

/// The headers of a line; none unless it starts with one. A value runs to the next header.
pub(super) fn scan(line: &str) -> Vec<Header<'_>> {
    let mut headers = Vec::new();
    let line = line.trim_start_matches(|ch| !is_wordlike(ch));
    let mut next = split_name(line).or_else(|| split_player(line));
    while let Some((name, body)) = next {
        // Each blank is tried, so a line of nothing else has to be cut short.
        let mut blanks = body.char_indices().take(200).filter(|&(_, ch)| is_space(ch));
        let end = blanks.find_map(|(at, _)| Some((at, next_name(&body[at..])?)));
        let value =
            body[..end.as_ref().map_or(body.len(), |&(at, _)| at)].trim_matches(['*', '」', '`']);
        headers.push(Header { role: role(&name), name, value: trim(value) });
        next = end.map(|(_, next)| next);
    }
    headers
}

/// The header after some blanks: a known one, or any whose name is one word after two blanks.
fn next_name(text: &str) -> Option<(String, &str)> {
    let start = text.trim_start_matches(is_space);
    let (name, body) = split_name(start)?;
    let is_apart =
        text[..text.len() - start.len()].chars().nth(1).is_some() && start.starts_with(&name);
    (is_apart || role(&name).is_some()).then_some((name, body))
}

fn split_name(text: &str) -> Option<(String, &str)> {
    let mut name = String::new();
    for (at, ch) in text.char_indices().take(3 * LONGEST_NAME) {
        match ch {
            ':' | '：' => {
                let body = &text[at + ch.len_utf8()..];
                let fits =
                    (1..=LONGEST_NAME).contains(&name.chars().count()) && !body.starts_with("//");
                return fits.then_some((name, body));
            }
            _ if is_space(ch) || ch == '*' => {}
            _ if is_wordlike(ch) && !ch.is_numeric() => name.push(ch),
            _ => return None,
        }
    }
    None
}

/// A player's header that has a blank for its colon: `红方　许银川`.
fn split_player(text: &str) -> Option<(String, &str)> {
    let (name, body) = text.split_once(is_space)?;
    let is_name = body.chars().count() < 30 && !body.contains(['。', '，']);
    (is_name && matches!(name, "红方" | "紅方" | "黑方")).then(|| (name.to_owned(), body))
}
