//! Why a file is not written, and what it would lose, in the user's language.

use std::path::Path;

use qifu_core::{Loss, Problem};
use qifu_files::rewrite::Refusal;
use qifu_view::{Language, Message, printable};

use crate::error::Error;
use crate::game::file_name;

/// How long a question's list may be.
const MOST_NOTES: usize = 10;

/// What stands in the way. A failure of the system's is an error, since no other file would help.
pub(crate) fn refusal_words(
    why: Refusal,
    path: &Path,
    language: Language,
) -> Result<String, Error> {
    let name = file_name(path);
    Ok(match why {
        Refusal::Unwritable(why) => {
            language.fill(Message::FileBecause, &[&name, &language.translate(&why.to_string())])
        }
        Refusal::Entangled(number) => language.fill(Message::GameEntangled, &[&name, &number]),
        Refusal::Misread => language.fill(Message::WouldBeMisread, &[&name]),
        Refusal::OneGameOnly(format) => language.fill(Message::HoldsOneGame, &[&format.title()]),
        Refusal::OldLibrary => language.fill(Message::LibraryIsOld, &[&name]),
        Refusal::NoGameLeft => language.fill(Message::NoGameLeft, &[&name]),
        Refusal::Packed => language.fill(Message::FileIsPacked, &[&name]),
        Refusal::Write(error) if error.is_forbidden() => {
            language.fill(Message::FileIsReadOnly, &[&name])
        }
        Refusal::Changed => return Err(Error::other(language.fill(Message::FileIsBusy, &[&name]))),
        Refusal::Read(error) => return Err(error.into()),
        Refusal::Write(error) => return Err(error.into()),
        Refusal::Held(error) => {
            return Err(error.downcast::<Error>().map_or_else(Error::Other, |it| *it));
        }
    })
}

/// What a format cannot hold, and what was not read of the old game, each with its game's number.
pub(crate) fn loss_notes(
    losses: &[(u32, Loss)],
    unread: &[(u32, Problem)],
    language: Language,
) -> Vec<(u32, String)> {
    let lost =
        losses.iter().map(|(game, loss)| (*game, language.translate(&loss.to_string()).into()));
    let unread = unread.iter().map(|(game, problem)| {
        let cause = language.translate(&problem.cause);
        (*game, language.fill(Message::UnreadText, &[&printable(&cause)]))
    });
    lost.chain(unread).collect()
}

/// The first few of some notes, and how many more there are of `count`.
pub(crate) fn few(
    notes: impl IntoIterator<Item = String>,
    count: usize,
    language: Language,
) -> Vec<String> {
    let more = count.saturating_sub(MOST_NOTES);
    let rest = (more > 0).then(|| language.fill(Message::MoreNotes, &[&more]));
    notes.into_iter().take(MOST_NOTES).chain(rest).collect()
}
