//! The words of a game and its board.

messages! {
    AskMoveNumber: "Go to move", "跳到回合", "跳到回合", "移動先の手数";
    Autoplaying: "autoplay", "自动播放", "自動播放", "自動再生";
    NoOtherGame: "There is no other game that way.", "这个方向没有别的棋局了。", "這個方向沒有別的棋局了。", "この先に棋譜はありません。";
}
