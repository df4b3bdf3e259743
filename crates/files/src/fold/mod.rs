//! The form in which names are compared.

mod characters;
mod pinyin;

pub(crate) use characters::common_form;
use characters::plain;
use pinyin::SEPARATOR;

/// Every way in which a text can be searched for: it matches a query if it contains each of the
/// query's [`search_words`].
///
/// Case, width, accents and spaces do not count, nor whether a character is simplified, traditional
/// or Japanese, and Chinese is also spelt in pinyin. The form has no line break, is not for showing,
/// and may change between versions.
///
/// ```
/// use qifu_files::{search_words, searchable};
///
/// let name = searchable("許銀川");
/// for query in ["许银川", "银", "Xu Yinchuan"] {
///     assert!(search_words(query).iter().all(|word| name.contains(word)));
/// }
/// ```
pub fn searchable(text: &str) -> String {
    let plain = plain(text);
    let mut forms = String::with_capacity(plain.len() * 5);
    forms.extend(plain.chars().map(common_form));
    if !plain.is_empty() {
        forms.push(SEPARATOR);
        pinyin::spell(&plain, &mut forms);
    }
    forms
}

/// The words of a query, to be looked for in [`searchable`] texts.
pub fn search_words(query: &str) -> Vec<String> {
    let words = query.split_whitespace().map(fold).filter(|word| !word.is_empty());
    // A lone syllable must be a character's whole reading: `qin` is not in 庆 (qing) or 棋男 (qi nan).
    let anchor = |word: String| {
        if pinyin::is_syllable(word.as_bytes()) {
            format!("{SEPARATOR}{word}{SEPARATOR}")
        } else {
            word
        }
    };
    words.map(anchor).collect()
}

/// Whether a text has all of some [`search_words`].
pub(crate) fn has_words(text: &str, words: &[String]) -> bool {
    let may_be_pinyin = words.iter().any(|word| word.bytes().any(|it| it.is_ascii_lowercase()));
    let forms = if may_be_pinyin { searchable(text) } else { fold(text) };
    words.iter().all(|word| forms.contains(word))
}

pub(crate) fn fold(text: &str) -> String {
    plain(text).chars().map(common_form).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks pairs written as `query=text`, parted by `|`.
    fn check(pairs: &str, expected: bool) {
        for (query, text) in pairs.split('|').filter_map(|pair| pair.split_once('=')) {
            let (words, forms) = (search_words(query), searchable(text));
            assert_eq!(words.iter().all(|it| forms.contains(it)), expected, "{query} in {forms:?}");
            assert_eq!(has_words(text, &words), expected, "{query} in {text}");
        }
    }

    #[test]
    fn the_forms_of_a_character_find_each_other() {
        for class in
            "许許 辺邊邉边 沢澤泽 﨑崎 髙高 斎齋斉齊齐 竜龍龙 发發髮発 吕呂 𠮷吉 广廣広".split(' ')
        {
            let folded = fold(class);
            assert!(folded.chars().all(|character| folded.starts_with(character)), "{class}");
        }
    }

    #[test]
    fn width_case_accents_kana_and_spaces_do_not_count() {
        check("ren vale=ＲＥＮ　ＶＡＬＥ|dang=Đặng|MÜLLER=Muller|ｶﾞﾝ=がん|金波=金  波", true);
        check("葛城=葛\u{e0100}城|oneil=O'Neil|1-0=1-0|ale=Vale|an=Chang|lu=Lü", true);
    }

    #[test]
    fn pinyin_is_found_in_any_order_and_spacing() {
        check("xu yinchuan=許銀川|xuyinchuan=许银川|yinchuan xu=许银川|Xu, Yin-chuan=许银川", true);
        check("lv qin=呂欽|lu qin=呂欽|lü qin=吕钦|luqin=吕钦|lyu=吕钦|xian=西安|xi'an=西安", true);
    }

    #[test]
    fn a_surname_is_found_by_its_own_reading() {
        check("zeng=曾|shan=單|xie=解|qiu=仇|piao=朴|zha=查|ou=區|yue=樂|le=乐|bu=卜", true);
        check("zengyue=曾乐|zengle=曾乐|chongqing=重庆|chengdu=成都|changsha=長沙", true);
    }

    #[test]
    fn a_syllable_is_not_found_inside_or_across_others() {
        check("qin=象棋男子|lu qin=罗庆|xu=选拔|li=刘|yu=王|hu=许|か=が|川许=许银川", false);
    }

    #[test]
    fn the_searchable_form_is_one_line_in_proportion_to_the_text() {
        let text = "曾乐\n单\r解\u{2028}".repeat(1000);
        let forms = searchable(&text);
        assert!(!forms.contains('\n') && forms.len() < 20 * text.len());
    }
}
