//! Invents players and events from common names.

use fastrand::Rng;
use qifu_core::{Outcome, Side, Variant};

/// How many players each game has.
pub(crate) const PLAYERS: usize = 4000;

struct Words {
    surnames: &'static str,
    /// The first and the second character of a given name.
    given: [&'static str; 2],
    places: &'static str,
    events: &'static str,
    edition: char,
}

const CHINESE: Words = Words {
    surnames: "王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 高 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 \
        彭 曾 肖 田 董 袁 潘 于 蒋 蔡 余 杜 叶 程 苏 魏 吕 丁 任 沈",
    given: ["建志文国海晓永明俊德子家学宏振天少立云金嘉", "华强军平伟东峰辉龙斌杰涛林刚鹏宇荣川新"],
    places: "北京 上海 广州 成都 武汉 杭州 南京 沈阳 西安 厦门 昆明 哈尔滨",
    events: "象棋个人赛 象棋团体赛 象棋公开赛 象棋甲级联赛 象棋大师邀请赛 象棋快棋赛",
    edition: '届',
};

const JAPANESE: Words = Words {
    surnames: "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 佐々木 山口 松本 井上 木村 林 斎藤 清水 \
        山崎 森 池田 橋本 阿部 石川 山下 中島 石井 小川 前田 岡田 長谷川 藤田 後藤 近藤 村上 遠藤 青木 坂本 \
        福田 太田 西村 藤井 金子 岡本 藤原 中野 三浦 原田",
    given: ["健雄翔和直浩隆正秀康拓俊達智裕慎悠大光祐孝", "太一也介樹平之人郎司彦明弘史行治志輔斗"],
    places: "東京 大阪 名古屋 札幌 福岡 仙台 京都 広島 金沢 高松 横浜 神戸",
    events: "将棋選手権 将棋新人戦 将棋名人戦予選 将棋団体戦 将棋早指し戦 将棋オープン戦",
    edition: '回',
};

fn words(variant: Variant) -> &'static Words {
    if variant == Variant::Xiangqi { &CHINESE } else { &JAPANESE }
}

/// A player's name. The lower the rank, the more games they play.
pub(crate) fn player(variant: Variant, rank: usize) -> String {
    let Words { surnames, given, .. } = words(variant);
    let surname = surnames.split(' ').cycle().nth(rank % 50).unwrap_or_default();
    // The lists' lengths, 50, 21 and 19, share no factor, so no two ranks have the same name.
    let given = given.iter().filter_map(|list| list.chars().nth(rank % list.chars().count()));
    surname.chars().chain(given).collect()
}

pub(super) struct Headers {
    pub(super) players: [String; 2],
    pub(super) ratings: [usize; 2],
    pub(super) event: String,
    pub(super) place: &'static str,
    pub(super) date: [u16; 3],
    pub(super) outcome: Outcome,
}

impl Headers {
    pub(super) fn new(variant: Variant, dice: &mut Rng) -> Headers {
        let Words { places, events, edition, .. } = words(variant);
        let mut any_rank = || (dice.f64() * dice.f64() * PLAYERS as f64) as usize;
        let first = any_rank();
        let second = Some(any_rank()).filter(|&rank| rank != first);
        let ranks = [first, second.unwrap_or((first + 1) % PLAYERS)];
        let date = [dice.u16(1960..=2024), dice.u16(1..=12), dice.u16(1..=28)];
        let place = any_word(places, dice);
        let draws_in_100 = if variant == Variant::Xiangqi { 35 } else { 2 };
        Headers {
            players: ranks.map(|rank| player(variant, rank)),
            ratings: ranks.map(|rank| 2700 - rank / 4 - dice.usize(..80)),
            event: format!("第{}{edition}{place}{}", date[0] - 1959, any_word(events, dice)),
            place,
            date,
            outcome: match dice.u8(..100) {
                roll if roll < draws_in_100 => Outcome::Draw,
                _ if dice.u8(..100) < 54 => Outcome::Win(Side::First),
                _ => Outcome::Win(Side::Second),
            },
        }
    }
}

fn any_word(list: &'static str, dice: &mut Rng) -> &'static str {
    list.split(' ').nth(dice.usize(..list.split(' ').count())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_players_share_a_name() {
        for variant in Variant::BOTH {
            let names: HashSet<_> = (0..PLAYERS).map(|rank| player(variant, rank)).collect();
            assert_eq!(names.len(), PLAYERS);
        }
    }
}
