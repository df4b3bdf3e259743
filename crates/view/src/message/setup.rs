//! The words for a new game, and for setting a position up.

messages! {
    EvenGame: "Even game", "不让子", "不讓子", "平手";
}
