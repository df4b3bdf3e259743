//! What the page is told of a game that it edits.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::editing::{BoardMove, Standing};

sent! {
    /// The view that `<qifu-board>` draws from, opened at the node to show.
    pub struct Shown {
        #[cfg_attr(test, ts(type = "import('../web/src/view.js').View"))]
        pub view: Box<RawValue>,
        /// The notation that suits the game.
        pub notation: &'static str,
        /// The id of each of the view's nodes.
        pub ids: Vec<usize>,
        /// The place in the view of the node to show.
        pub at: usize,
        /// If the view is only a part of the game: the ids that it serves for.
        pub serves: Option<Vec<usize>>,
        /// The moves that the board offers there.
        pub moves: Vec<BoardMove>,
        pub state: EditState,
    }

    pub struct EditState {
        /// The game's title, or else its file's name. A new game has neither.
        pub name: String,
        pub is_unsaved: bool,
        pub can_undo: bool,
        pub can_redo: bool,
        /// Differs once the record has changed.
        pub revision: u32,
        /// If it is a game against an engine, a second try or a drill.
        pub standing: Option<Standing>,
    }

    pub struct ExerciseStep {
        pub standing: Option<Standing>,
        /// If the game has changed.
        pub shown: Option<Shown>,
    }

    pub struct AnalysisStep {
        /// How many of how many positions are done.
        pub progress: [usize; 2],
        /// Once it has ended.
        pub shown: Option<Shown>,
        pub failure: Option<String>,
    }

    pub enum SaveStep {
        /// What to tell the user.
        Done(String),
        Ask(Question),
    }

    pub struct Question {
        pub text: String,
        pub notes: Vec<String>,
        /// The safest is first.
        pub answers: Vec<String>,
    }

    /// What a game's menus offer.
    pub struct EditChoices {
        pub endings: Vec<&'static str>,
        /// Each one's number, sign and name.
        pub annotations: Vec<(u8, &'static str, &'static str)>,
    }
}
