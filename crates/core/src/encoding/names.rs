//! The encodings of the WHATWG Encoding Standard, and their names.

/// Declares the enum, its list and its names from one table.
macro_rules! encodings {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A text encoding.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Encoding {
            $($(#[$doc])* $variant,)*
        }

        impl Encoding {
            /// Every encoding.
            pub const ALL: &[Encoding] = &[$(Encoding::$variant),*];

            /// The name in the WHATWG Encoding Standard, which `encoding_rs` and `TextDecoder` both take.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Encoding::$variant => $name,)*
                }
            }
        }
    };
}

encodings! {
    /// UTF-8, and so ASCII.
    Utf8 = "UTF-8",
    /// UTF-16, little-endian: what Windows calls Unicode.
    Utf16Le = "UTF-16LE",
    /// UTF-16, big-endian.
    Utf16Be = "UTF-16BE",
    /// Simplified Chinese. It is read as GB18030, which contains it.
    Gbk = "GBK",
    /// Traditional Chinese.
    Big5 = "Big5",
    /// Japanese, as Windows extends it.
    ShiftJis = "Shift_JIS",
    /// Japanese on Unix.
    EucJp = "EUC-JP",
    /// Japanese in mail, also called JIS.
    Iso2022Jp = "ISO-2022-JP",
    /// Western European, and so Latin-1.
    Windows1252 = "windows-1252",
    /// Korean, as Windows extends it.
    EucKr = "EUC-KR",
    /// Thai.
    Windows874 = "windows-874",
    /// Central European.
    Windows1250 = "windows-1250",
    /// Cyrillic.
    Windows1251 = "windows-1251",
    /// Greek.
    Windows1253 = "windows-1253",
    /// Turkish.
    Windows1254 = "windows-1254",
    /// Hebrew.
    Windows1255 = "windows-1255",
    /// Arabic.
    Windows1256 = "windows-1256",
    /// Baltic.
    Windows1257 = "windows-1257",
    /// Vietnamese.
    Windows1258 = "windows-1258",
    /// Central European.
    Iso8859Part2 = "ISO-8859-2",
    /// South European.
    Iso8859Part3 = "ISO-8859-3",
    /// North European.
    Iso8859Part4 = "ISO-8859-4",
    /// Cyrillic.
    Iso8859Part5 = "ISO-8859-5",
    /// Arabic.
    Iso8859Part6 = "ISO-8859-6",
    /// Greek.
    Iso8859Part7 = "ISO-8859-7",
    /// Hebrew, in visual order.
    Iso8859Part8 = "ISO-8859-8",
    /// Hebrew, in logical order.
    Iso8859Part8I = "ISO-8859-8-I",
    /// Nordic.
    Iso8859Part10 = "ISO-8859-10",
    /// Baltic.
    Iso8859Part13 = "ISO-8859-13",
    /// Celtic.
    Iso8859Part14 = "ISO-8859-14",
    /// Western European, with €.
    Iso8859Part15 = "ISO-8859-15",
    /// Romanian.
    Iso8859Part16 = "ISO-8859-16",
    /// Cyrillic in DOS.
    Ibm866 = "IBM866",
    /// Russian on Unix.
    Koi8R = "KOI8-R",
    /// Ukrainian on Unix.
    Koi8U = "KOI8-U",
    /// Western European on old Macs.
    Macintosh = "macintosh",
    /// Cyrillic on old Macs.
    MacCyrillic = "x-mac-cyrillic",
    /// ASCII, and private-use characters for the other bytes.
    UserDefined = "x-user-defined",
    /// GBK with codes for the rest of Unicode. It differs from GBK only in writing.
    Gb18030 = "gb18030",
}

impl Encoding {
    /// The encoding with a name or a common alias, such as `sjis`, `cp950` or `gb2312`. Letter case,
    /// `-` and `_` do not count. `gb18030` gives [`Gbk`](Encoding::Gbk), which reads the same.
    ///
    /// The standard's other labels are the decoder's to know: ask it for the label's name first.
    pub fn from_name(name: &str) -> Option<Encoding> {
        let plain = |name: &str| -> String {
            name.chars()
                .filter(char::is_ascii_alphanumeric)
                .map(|c| c.to_ascii_lowercase())
                .collect()
        };
        Some(match plain(name).as_str() {
            "utf8" | "ascii" => Encoding::Utf8,
            "utf16" => Encoding::Utf16Le,
            "gbk" | "gb2312" | "gb18030" | "cp936" => Encoding::Gbk,
            "big5hkscs" | "cp950" => Encoding::Big5,
            "shiftjis" | "sjis" | "cp932" | "windows31j" => Encoding::ShiftJis,
            "jis" => Encoding::Iso2022Jp,
            "cp1252" | "latin1" | "iso88591" => Encoding::Windows1252,
            "cp949" => Encoding::EucKr,
            name => *Encoding::ALL.iter().find(|known| plain(known.name()) == name)?,
        })
    }
}
