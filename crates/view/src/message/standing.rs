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

    Title: "Title", "标题", "標題", "表題";
    Alternatives: "alternatives", "变着", "變著", "分岐";
    ChooseMove: "Choose a move by its number.", "请按数字键选择着法。", "請按數字鍵選擇著法。", "番号で指し手を選んでください。";
    GameHeaders: "About this game", "棋局信息", "棋局資訊", "棋譜情報";
    NoHeaders: "This record has no headers.", "这份棋谱没有棋局信息。", "這份棋譜沒有棋局資訊。", "この棋譜に棋譜情報はありません。";
    Bookmark: "Bookmark: {0}", "书签：{0}", "書籤：{0}", "しおり：{0}";
    ArrowList: "Arrows: {0}", "箭头：{0}", "箭頭：{0}", "矢印：{0}";
    MarkList: "Marks: {0}", "标记：{0}", "標記：{0}", "印：{0}";
    InGreen: "{0} (green)", "{0}（绿）", "{0}（綠）", "{0}（緑）";
    InRed: "{0} (red)", "{0}（红）", "{0}（紅）", "{0}（赤）";
    InBlue: "{0} (blue)", "{0}（蓝）", "{0}（藍）", "{0}（青）";
    InYellow: "{0} (yellow)", "{0}（黄）", "{0}（黃）", "{0}（黄）";
    TimeSpent: "time {0}", "用时 {0}", "用時 {0}", "消費 {0}";

    NotationUsual: "As players write", "常用写法", "常用寫法", "標準の表記";
    NotationChinese: "Chinese", "中文", "簡體中文", "中国語（簡体）";
    NotationTraditional: "traditional Chinese", "繁体中文", "中文", "中国語（繁体）";
    NotationJapanese: "Japanese", "日式", "日式", "日本式";
}
