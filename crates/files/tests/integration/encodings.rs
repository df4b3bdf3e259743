//! Naming an encoding, and writing text in it.

use qifu_core::Encoding;
use qifu_files::{LabelError, encode, encoding_for_label};
use unicode_normalization::UnicodeNormalization;

/// The text as it is read back, and what was reported as lacking.
fn through(encoding: Encoding, text: &str) -> (String, String) {
    let (tables, mut lacking) =
        (encoding_rs::Encoding::for_label(encoding.name().as_bytes()), String::new());
    let bytes = encode(text, encoding, &mut lacking);
    (tables.unwrap().decode(&bytes).0.into_owned(), lacking)
}

#[test]
fn every_encoding_of_the_standard_is_known_by_its_name() {
    // The standard has forty, of which one only stands for those that it has given up.
    assert_eq!(Encoding::ALL.len(), 39);
    for &encoding in Encoding::ALL {
        let tables = encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap();
        assert_eq!(
            (tables.name(), encoding_for_label(tables.name())),
            (encoding.name(), Ok(encoding))
        );
    }
}

#[test]
fn any_label_names_its_encoding() {
    for (label, name) in [
        ("x-cp1258", "windows-1258"),
        ("Latin2", "ISO-8859-2"),
        ("ms_kanji", "Shift_JIS"),
        ("ks_c_5601-1987", "EUC-KR"),
        ("cp950", "Big5"),
    ] {
        assert_eq!(encoding_for_label(label).map(Encoding::name), Ok(name));
    }
    assert_eq!(encoding_for_label("hz-gb-2312"), Err(LabelError::Retired));
    assert_eq!(encoding_for_label("klingon"), Err(LabelError::Unknown));
}

#[test]
fn a_character_is_written_under_its_twins_code() {
    for encoding in [Encoding::ShiftJis, Encoding::EucJp, Encoding::Iso2022Jp] {
        let written = through(encoding, "歩\u{301c}\u{2016}\u{2212}\u{2014}a¢£¬歩");
        assert_eq!(written, ("歩\u{ff5e}\u{2225}\u{ff0d}\u{2015}a￠￡￢歩".into(), String::new()));
    }
    assert_eq!(through(Encoding::Gbk, "\u{30fb}\u{301c}¥").0, "\u{b7}\u{ff5e}￥");
    assert_eq!(through(Encoding::Big5, "\u{30fb}\u{301c}\u{2015}").0, "\u{2027}\u{ff5e}\u{2014}");
}

#[test]
fn only_what_an_encoding_lacks_becomes_a_question_mark() {
    for encoding in [Encoding::ShiftJis, Encoding::Iso2022Jp] {
        assert_eq!(through(encoding, "歩吕〜歩"), ("歩?～歩".into(), "吕".into()));
    }
    assert_eq!(through(Encoding::Gb18030, "𠮷☗"), ("𠮷☗".into(), String::new()));
}

#[test]
fn vietnamese_is_written_with_its_tone_marks_apart() {
    let names = "Trần Vũ Hạc, Lưu Đức, Nguyễn Việt, Phượng, Đặng";
    let (read, lacking) = through(Encoding::Windows1258, names);
    assert_eq!((read.nfc().collect::<String>().as_str(), lacking.as_str()), (names, ""));
}
