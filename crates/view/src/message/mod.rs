//! Every word of the interface, with a column for each language.

/// Something that the interface says. [`Language::say`](crate::Language::say) gives its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) [&'static str; 4]);

impl Message {
    /// Every message with its name, for an interface that is not written in Rust.
    pub fn all() -> impl Iterator<Item = (&'static str, Message)> {
        [browse::ALL, game::ALL, help::ALL, record::ALL, study::ALL, window::ALL]
            .into_iter()
            .flatten()
            .copied()
    }

    /// The headings of the two players' columns in a table of these games.
    pub fn players(has_xiangqi: bool, has_shogi: bool) -> [Message; 2] {
        match (has_xiangqi, has_shogi) {
            (true, true) => [Message::FirstOfEither, Message::SecondOfEither],
            (_, false) => [Message::Red, Message::Black],
            (_, true) => [Message::Sente, Message::Gote],
        }
    }
}

/// Each line is a name, and then English, simplified Chinese, traditional Chinese and Japanese.
macro_rules! messages {
    ($($name:ident: $english:literal $(, $other:literal)*;)*) => {
        #[allow(non_upper_case_globals, reason = "they read as the variants of one enum")]
        impl super::Message {
            $(#[doc = concat!("`", $english, "`")]
            pub const $name: super::Message = super::Message([$english $(, $other)*]);)*
        }

        pub(super) const ALL: &[(&str, super::Message)] =
            &[$((stringify!($name), super::Message::$name)),*];
    };
}

mod browse;
mod game;
mod help;
mod record;
mod study;
mod window;
