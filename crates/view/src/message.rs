//! Every word of the interface, in one table with a column for each language.

use std::fmt::Display;

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
}

impl Language {
    /// A message's words.
    pub const fn say(self, message: Message) -> &'static str {
        message.columns()[self as usize]
    }

    /// A message's words, with values in the places of `{0}`, `{1}` and so on.
    ///
    /// ```
    /// use qifu_view::{Language, Message};
    ///
    /// assert_eq!(Language::English.fill(Message::GameOf, &[&2, &7]), "Game 2 of 7");
    /// ```
    pub fn fill(self, message: Message, values: &[&dyn Display]) -> String {
        let parts = self.say(message).split(['{', '}']).enumerate();
        parts
            .map(|(index, part)| match part.parse().ok().and_then(|n: usize| values.get(n)) {
                Some(value) if index % 2 == 1 => value.to_string(),
                _ => part.to_owned(),
            })
            .collect()
    }
}

macro_rules! messages {
    ($($name:ident: $english:literal $(, $other:literal)*;)*) => {
        /// Something that the interface says. [`Language::say`] gives its words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Message {
            $(#[doc = concat!("`", $english, "`")] $name,)*
        }

        impl Message {
            /// The words in the order of [`Language`].
            const fn columns(self) -> [&'static str; 1] {
                match self {
                    $(Message::$name => [$english $(, $other)*],)*
                }
            }
        }
    };
}

messages! {
    Red: "Red";
    Black: "Black";
    Sente: "Sente";
    Gote: "Gote";

    ToMove: "{0} to move";
    Check: "check";
    Checkmate: "Checkmate";
    NoLegalMove: "No legal move";
    PerpetualCheck: "Perpetual check";
    Wins: "{0} wins";
    Draw: "Draw";
    CouldNotBePlayed: "{0} could not be played";

    Resignation: "Resignation";
    TimeUp: "Out of time";
    Foul: "Foul";
    Declaration: "Declaration";
    Forfeit: "Forfeit";
    Repetition: "Repetition";
    Impasse: "Impasse";
    MoveLimit: "Move limit";
    Suspended: "Suspended";
    Sealed: "Sealed move";
    NoMate: "No mate";
    TakeBack: "Taken back";
    End: "End";

    GameOf: "Game {0} of {1}";
    AsWritten: "as written";
    NoMoves: "This record has no moves.";
    AtLine: "Line {0}: {1}";
    AtByte: "Byte {0}: {1}";
    AndMore: "{0} (and {1} more)";

    OneGame: "1 game";
    Games: "{0} games";
    GamesOf: "{0} of {1} games";
    Reading: "reading…";
    NoMatch: "No game matches. Press c to clear the filters.";
    Rating: "Elo";
    Result: "Result";
    Date: "Date";
    Event: "Event";
    Moves: "Moves";
    File: "File";
    FirstOfEither: "Red/Sente";
    SecondOfEither: "Black/Gote";

    AskPlayer: "Player";
    AskYears: "Years";
    AskRating: "Rating at least";
    BadYears: "Type a year or a range: 1990, 1990-1999, 1990- or -1999";
    BadRating: "Type a number, such as 2400";

    KeyMove: "move";
    KeyVariation: "variation";
    KeyBranch: "branch";
    KeyEnds: "start, end";
    KeyScroll: "scroll";
    KeyFlip: "flip";
    KeyNotation: "notation";
    KeyGame: "game";
    KeyTable: "games";
    KeyQuit: "quit";
    KeyOpen: "open";
    KeyPlayer: "player";
    KeyResult: "result";
    KeyYears: "years";
    KeyRating: "rating";
    KeyClear: "clear";
    KeySort: "sort";
    KeyApply: "apply";
    KeyCancel: "cancel";
}
