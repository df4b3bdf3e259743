//! The words about a record and a table of games.

messages! {
    Red: "Red", "红方", "紅方", "紅";
    Black: "Black", "黑方", "黑方", "黒";
    Sente: "Sente", "先手", "先手", "先手";
    Gote: "Gote", "后手", "後手", "後手";

    ToMove: "{0} to move", "{0}走棋", "{0}走棋", "{0}の手番";
    Check: "check", "将军", "將軍", "王手";
    Checkmate: "Checkmate", "将死", "將死", "詰み";
    NoLegalMove: "No legal move", "困毙", "困斃", "指せる手なし";
    PerpetualCheck: "Perpetual check", "长将", "長將", "連続王手の千日手";
    Wins: "{0} wins", "{0}胜", "{0}勝", "{0}の勝ち";
    Draw: "Draw", "和棋", "和棋", "引き分け";
    CouldNotBePlayed: "{0} could not be played", "{0} 走不通", "{0} 走不通", "{0} は指せません";

    Resignation: "Resignation", "认输", "認輸", "投了";
    TimeUp: "Out of time", "超时", "超時", "時間切れ";
    Foul: "Foul", "犯规", "犯規", "反則";
    Declaration: "Declaration", "入玉宣言", "入玉宣言", "入玉宣言";
    Forfeit: "Forfeit", "弃权", "棄權", "不戦";
    Repetition: "Repetition", "千日手", "千日手", "千日手";
    Impasse: "Impasse", "持将棋", "持將棋", "持将棋";
    MoveLimit: "Move limit", "步数上限", "步數上限", "最大手数";
    Suspended: "Suspended", "中断", "中斷", "中断";
    Sealed: "Sealed move", "封棋", "封棋", "封じ手";
    NoMate: "No mate", "无杀", "無殺", "不詰";
    TakeBack: "Taken back", "悔棋", "悔棋", "待った";
    End: "End", "结束", "結束", "終局";

    GameOf: "Game {0} of {1}", "第 {0} 局，共 {1} 局", "第 {0} 局，共 {1} 局", "{1} 局中 {0} 局目";
    AsWritten: "as written", "原文", "原文", "原文のまま";
    NoMoves: "There are no moves.", "没有着法。", "沒有著法。", "指し手はありません。";
    AtLine: "Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}", "{0} 行目：{1}";
    AtByte: "Byte {0}: {1}", "第 {0} 字节：{1}", "第 {0} 位元組：{1}", "{0} バイト目：{1}";
    AndMore: "{0} (and {1} more)", "{0}（另有 {1} 项）", "{0}（另有 {1} 項）", "{0}（ほか {1} 件）";

    OneGame: "1 game", "1 局", "1 局", "1 局";
    Games: "{0} games", "{0} 局", "{0} 局", "{0} 局";
    GamesOf: "{0} of {1} games", "{1} 局中的 {0} 局", "{1} 局中的 {0} 局", "{1} 局中 {0} 局";
    Reading: "reading…", "读取中…", "讀取中…", "読み込み中…";
    NoMatch: "No game matches. Press c to clear the filters.", "没有符合的棋局。按 c 清除筛选。", "沒有符合的棋局。按 c 清除篩選。", "該当する棋譜がありません。c で絞り込みを解除します。";
    Rating: "Elo", "等级分", "等級分", "レート";
    Result: "Result", "结果", "結果", "結果";
    Date: "Date", "日期", "日期", "日付";
    Event: "Event", "赛事", "賽事", "棋戦";
    Moves: "Moves", "回合", "回合", "手数";
    File: "File", "文件", "檔案", "ファイル";
    FirstOfEither: "Red/Sente", "红方/先手", "紅方/先手", "紅/先手";
    SecondOfEither: "Black/Gote", "黑方/后手", "黑方/後手", "黒/後手";

    AskPlayer: "Player", "棋手", "棋手", "対局者";
    AskYears: "Years", "年份", "年份", "年";
    AskRating: "Rating at least", "最低等级分", "最低等級分", "最低レート";
    BadYears: "Type a year or a range: 1990, 1990-1999, 1990- or -1999", "请输入年份或范围：1990、1990-1999、1990- 或 -1999", "請輸入年份或範圍：1990、1990-1999、1990- 或 -1999", "年か範囲を入力：1990、1990-1999、1990-、-1999";
    BadRating: "Type a number, such as 2400", "请输入数字，如 2400", "請輸入數字，如 2400", "2400 のような数を入力してください";
}
