//! The words that only the terminal app has for editing.

messages! {
    AskMove: "Move", "着法", "著法", "指し手";
}
