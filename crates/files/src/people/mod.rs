//! Which names in headers are one person's.

mod plain_name;

use std::collections::{BTreeMap, BTreeSet};

use plain_name::plain_name;

use crate::fold::fold;

/// Tells who a name is, with a user's corrections. Teams, grades, spacing and the forms of characters
/// do not count.
///
/// ```
/// let people = qifu_files::People::default();
/// assert_eq!(people.key("廣東許銀川"), people.key("广东碧桂园 许银川"));
/// assert_ne!(people.key("许银川"), people.key("许银川党国蕾"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct People {
    /// People who are someone else: a handle, say, and its owner.
    pub joined: BTreeMap<String, String>,
    /// Headers, to the letter, that are each a person of their own.
    pub apart: BTreeSet<String>,
}

impl People {
    /// The name of the person in a header.
    pub fn person(&self, header: &str) -> String {
        if self.apart.contains(header) {
            return header.to_owned();
        }
        let name = plain_name(header);
        let joined = self.joined.iter().find(|(other, _)| fold(other) == fold(&name));
        joined.map_or(name, |(_, person)| person.clone())
    }

    /// What all the headers of one person share. It is not for showing.
    pub fn key(&self, header: &str) -> String {
        let person = self.person(header);
        if self.apart.contains(&person) { format!("={person}") } else { fold(&person) }
    }

    /// Makes one name's person part of another's, or puts back a header that was set apart.
    pub fn join(&mut self, header: &str, other: &str) {
        self.apart.remove(header);
        let (from, to) = (self.person(header), self.person(other));
        if self.key(header) != self.key(other) {
            let theirs = self.joined.values_mut().filter(|person| fold(person) == fold(&from));
            theirs.for_each(|person| person.clone_from(&to));
            self.joined.insert(from, to);
        }
    }

    /// Undoes a header's joining, or else makes it a person of its own.
    pub fn separate(&mut self, header: &str) {
        let (name, count) = (fold(&plain_name(header)), self.joined.len());
        self.joined.retain(|other, _| fold(other) != name);
        if self.joined.len() == count {
            self.apart.insert(header.to_owned());
        }
    }

    /// Sets of words. A header of this person is [searchable](crate::searchable) by all those of one.
    pub(crate) fn clues(&self, header: &str) -> Vec<Vec<String>> {
        let person = fold(&self.person(header));
        let others =
            self.joined.iter().filter(|(_, to)| fold(to) == person).map(|(it, _)| fold(it));
        let words = |name: String| match name.is_ascii() {
            true => vec![name],
            false => {
                name.chars().filter(|it| it.is_alphanumeric()).take(64).map(String::from).collect()
            }
        };
        others.chain([person.clone()]).map(words).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn teams_grades_and_spacing_do_not_count() {
        let people = People::default();
        for headers in [
            "许银川|廣東許銀川|广东碧桂园 许银川|廣東碧桂園許銀川|廣  東 許 銀 川|南方隊許銀川|广东-许银川|廣東 許銀川 (特級大師)|(廣東許銀川(5r))|(許銀川) 特級大師",
            "胡荣华|上海金外滩 胡荣华|中国上海胡荣华.|市队胡荣华|胡荣华特级大师",
            "欧阳婵娟|南方歐陽嬋娟",
            "藤井聡太|藤井聡太竜王・名人|藤井 聡太 七段|藤井聡太(17)",
            "kamo_ja|kamo_ja 三段|Kamo_Ja 12級|kamo_ja(1500)",
            "Ren Vale|REN  VALE|(Ren Vale)",
        ] {
            let headers: Vec<_> = headers.split('|').collect();
            headers
                .iter()
                .for_each(|it| assert_eq!(people.key(it), people.key(headers[0]), "{it}"));
        }
    }

    #[test]
    fn pairs_and_other_people_stay_apart() {
        let people = People::default();
        for other in
            "许银川党国蕾|王琳娜 許銀川|江蘇伍霞廣東許銀川|广东 伍霞 许银川|許銀川+伍霞|小许银川"
                .split('|')
        {
            assert_ne!(people.key(other), people.key("许银川"), "{other}");
        }
        assert_ne!(people.key("大橋宗桂（初代）"), people.key("大橋宗桂（九代）"));
        assert_eq!(
            ["王将", "山西 太郎", "海南"].map(|it| people.person(it)),
            ["王将", "山西太郎", "海南"]
        );
    }

    #[test]
    fn a_correction_can_be_taken_back() {
        let mut people = People::default();
        people.join("tora 二段", "广东 吕钦");
        people.separate("吕钦(8段)");
        assert_eq!(people.key("tora 三段"), people.key("呂欽"));
        assert_ne!(people.key("吕钦(8段)"), people.key("吕钦"));
        people.separate("tora 三段");
        people.join("吕钦(8段)", "吕钦");
        assert_eq!(people, People::default());
    }
}
