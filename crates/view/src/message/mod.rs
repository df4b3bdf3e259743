//! Every word of the interface, with a column for each language.

#[macro_use]
mod define;

mod analysis;
mod browse;
mod collections;
mod copying;
mod editing;
mod exercises;
mod game;
mod help;
mod paper;
mod players;
mod record;
mod saving;
mod setup;
mod solving;
mod standing;
mod study;
mod terminal;
mod web_app;
mod window;

pub use define::Message;

impl Message {
    /// Every message with its name, for an interface that is not written in Rust.
    pub fn all() -> impl Iterator<Item = (&'static str, Message)> {
        [
            analysis::ALL,
            browse::ALL,
            collections::ALL,
            copying::ALL,
            editing::ALL,
            exercises::ALL,
            game::ALL,
            help::ALL,
            paper::ALL,
            players::ALL,
            record::ALL,
            saving::ALL,
            setup::ALL,
            solving::ALL,
            standing::ALL,
            study::ALL,
            terminal::ALL,
            web_app::ALL,
            window::ALL,
        ]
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
