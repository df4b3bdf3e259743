use std::fmt;

/// Something in a record that a format or an encoding could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// Every move: the format holds one position, and has the one after this many.
    Moves(usize),
    /// This many variations.
    Variations(usize),
    /// This many moves that could not be played.
    Unplayed(usize),
    /// A line from this ply on, where a side moves twice running or a piece stays where it is.
    FreeMove(u32),
    /// A line from this ply on, where the notation cannot express an illegal move.
    IllegalMove(u32),
    /// This many comments.
    Comments(usize),
    /// Characters in this many comments that the format keeps for itself, and which became look-alikes.
    CommentSigns(usize),
    /// The annotations, such as `!`, of this many moves.
    Annotations(usize),
    /// The times of this many moves.
    Clocks(usize),
    /// The bookmarks on this many moves.
    Bookmarks(usize),
    /// The headers with these names.
    Tags(Vec<String>),
    /// The header with this name, which is cut short or has characters replaced.
    TagChanged(String),
    /// This ending of a line, which is left out or became the nearest that the format has.
    Ending(String),
    /// The place of the comments and bookmarks of this many endings, which go to the move before.
    EndingNotes(usize),
    /// The result.
    Outcome,
    /// Something of the start position, which this says.
    Start(&'static str),
    /// These characters, which the named encoding lacks and which became `?`.
    Characters(&'static str, String),
}

impl fmt::Display for Loss {
    /// What was lost, to follow "cannot hold".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count: &usize, noun: &str| {
            format!("{count} {noun}{}", if *count == 1 { "" } else { "s" })
        };
        match self {
            Loss::Moves(0) => f.write_str("moves: it has the start position"),
            Loss::Moves(ply) => {
                write!(f, "moves: it has the position after {}", counted(ply, "move"))
            }
            Loss::Variations(n) => f.write_str(&counted(n, "variation")),
            Loss::Unplayed(n) => write!(f, "{} that could not be played", counted(n, "move")),
            Loss::FreeMove(ply) => write!(
                f,
                "a side moving twice, or a piece staying put: the line stops before ply {ply}"
            ),
            Loss::IllegalMove(ply) => write!(f, "an illegal move: the line stops before ply {ply}"),
            Loss::Comments(n) => f.write_str(&counted(n, "comment")),
            Loss::CommentSigns(n) => {
                write!(f, "its own signs in {}: they became look-alikes", counted(n, "comment"))
            }
            Loss::Annotations(n) => write!(f, "the annotations of {}", counted(n, "move")),
            Loss::Clocks(n) => write!(f, "the times of {}", counted(n, "move")),
            Loss::Bookmarks(n) => f.write_str(&counted(n, "bookmark")),
            Loss::Tags(names) => write!(
                f,
                "the header{} {}",
                if names.len() == 1 { "" } else { "s" },
                names.join(", ")
            ),
            Loss::TagChanged(name) => {
                write!(f, "the header {name} as it is: it is cut short or respelt")
            }
            Loss::Ending(word) => write!(f, "the ending {word}"),
            Loss::EndingNotes(n) => {
                write!(f, "the notes on {}: they are on the move before", counted(n, "ending"))
            }
            Loss::Outcome => f.write_str("the result"),
            Loss::Start(what) => f.write_str(what),
            Loss::Characters(encoding, characters) => {
                write!(f, "{characters} in {encoding}: each became ?")
            }
        }
    }
}
