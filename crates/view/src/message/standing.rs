//! The words for how a game stands or ended, and for what its record tells beside the moves.

messages! {
    Shitate: "Shitate", "下手", "下手", "下手";
    Uwate: "Uwate", "上手", "上手", "上手";
    RedWon: "Red won", "红胜", "紅勝", "紅勝ち";
    BlackWon: "Black won", "黑胜", "黑勝", "黒勝ち";
    SideWon: "{0} won", "{0}胜", "{0}勝", "{0}勝ち";

    TwoPawns: "Two pawns on a file", "二步", "二步", "二歩";
    PawnDropMate: "Mate by a dropped pawn", "打步诘", "打步詰", "打ち歩詰め";
    SelfCheck: "King left in check", "未应将", "未應將", "王手放置";
    DeadPiece: "A piece that cannot move", "无处可走的棋子", "無處可走的棋子", "行き所のない駒";
}
