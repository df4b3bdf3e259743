//! A message, and the macro that defines a table of them.

/// Something that the interface says. [`Language::say`](crate::Language::say) gives its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) [&'static str; 4]);

/// Each line is a name, and then English, simplified Chinese, traditional Chinese and Japanese.
macro_rules! messages {
    ($($name:ident: $english:literal $(, $other:literal)*;)*) => {
        #[allow(non_upper_case_globals, reason = "they read as the variants of one enum")]
        impl $crate::Message {
            $(#[doc = concat!("`", $english, "`")]
            pub const $name: $crate::Message = $crate::Message([$english $(, $other)*]);)*
        }

        pub(super) const ALL: &[(&str, $crate::Message)] =
            &[$((stringify!($name), $crate::Message::$name)),*];
    };
}
