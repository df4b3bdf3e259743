/// What a tag means, whatever a format calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// Red's or sente's name, with any team or rank that the file attaches.
    First,
    /// Black's or gote's name.
    Second,
    /// The first player's rating.
    FirstRating,
    /// The second player's rating.
    SecondRating,
    /// The first player's team.
    FirstTeam,
    /// The second player's team.
    SecondTeam,
    /// The time that the first player used.
    FirstTime,
    /// The time that the second player used.
    SecondTime,
    /// The record's own title.
    Title,
    /// The tournament or match.
    Event,
    /// The round.
    Round,
    /// The group within the event.
    Group,
    /// The table or board number.
    Table,
    /// Where the game was played.
    Site,
    /// When it began, as typed.
    Date,
    /// When it ended, as typed.
    EndDate,
    /// The opening's name.
    Opening,
    /// The opening's ECCO code.
    OpeningCode,
    /// The time allowed.
    TimeControl,
    /// Who wrote the comments.
    Annotator,
    /// Who made the record, or composed the problem.
    Author,
}

/// One header of a record, as the file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag<'a> {
    /// The file's name for it.
    pub name: &'a str,
    /// Its text, trimmed and never empty.
    pub value: &'a str,
    /// Its meaning, if that is known.
    pub field: Option<Field>,
}
