//! The words for a new game, and for setting a position up.

messages! {
    EvenGame: "Even game", "不让子", "不讓子", "平手";
    Handicaps: "Handicaps", "让子", "讓子", "駒落ち";
    StartGame: "Start", "开始", "開始", "開始";
    SetUpGo: "Set up a position…", "摆棋…", "擺棋…", "局面を編集…";
    SetUpTitle: "Set up a position", "摆棋", "擺棋", "局面の編集";
    SetUpDone: "Start from here", "从此局面开始", "從此局面開始", "この局面から開始";
    SetUpBoard: "Board", "棋盘", "棋盤", "盤";
    PieceBox: "Piece box", "棋盒", "棋盒", "駒箱";
    SideToMove: "To move", "先走方", "先走方", "手番";
    SetUpClear: "Clear the board", "清空棋盘", "清空棋盤", "盤を空にする";
    SetUpEven: "Even start", "初始局面", "初始局面", "平手に戻す";
    RestToDefender: "The rest to the defender", "余子归守方", "餘子歸守方", "残り駒を玉方に";
    CopyFen: "Copy the {0}", "复制 {0}", "複製 {0}", "{0} をコピー";
    SetUpAdvice: "Click or drag the pieces. A right click or a double click turns one. Drag one off the board to remove it.",
        "点击或拖动棋子。右键或双击可换边，将棋的棋子先翻面。拖出棋盘即可移除。",
        "點選或拖曳棋子。右鍵或連按兩下可換邊，將棋的棋子先翻面。拖出棋盤即可移除。",
        "駒はクリックかドラッグで動かします。右クリックかダブルクリックで成りと向きが変わり、盤の外へドラッグすると駒箱に戻ります。";
    SetUpKeys: "Arrows and Space move a piece, its letter places one, + turns it and Delete removes it.",
        "用方向键和空格移动棋子，按棋子的字母放子，+ 换边，Delete 移除。",
        "用方向鍵和空白鍵移動棋子，按棋子的字母放子，+ 換邊，Delete 移除。",
        "矢印キーと Space で移動、駒の英字で配置、+ で成りと向き、Delete で駒箱へ。";
    OtherGamesPosition: "This position is of the other game.", "这是另一种棋的局面。", "這是另一種棋的局面。", "これは別のゲームの局面です。";
    SetUpAbandon: "Throw away the position that you have set up?", "放弃已摆好的局面？", "放棄已擺好的局面？", "編集した局面を破棄しますか？";
    SetUpThrowAway: "Throw it away", "放弃", "放棄", "破棄する";
    SetUpGoOn: "Go on setting up", "继续摆棋", "繼續擺棋", "編集を続ける";
}
