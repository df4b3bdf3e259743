//! The words for entering moves and notes.

messages! {
    NotYourMove: "It is {0}'s move. In free mode either side can move.", "现在轮到{0}走棋。开启自由走子后双方都可以走。", "現在輪到{0}走棋。開啟自由走子後雙方都可以走。", "{0}の手番です。自由入力ならどちらも指せます。";
    NotInVariation: "This move is on the main line, and has no alternatives.", "这一步在主线上，没有变着。", "這一步在主線上，沒有變著。", "この手は本譜の手で、分岐はありません。";
    MainLineStays: "This is the main line, not a variation.", "这是主线，不是变着。", "這是主線，不是變著。", "ここは本譜で、変化ではありません。";
    NothingToUndo: "There is nothing to undo.", "没有可撤销的操作。", "沒有可復原的操作。", "元に戻せる操作はありません。";
    NothingToRedo: "There is nothing to redo.", "没有可重做的操作。", "沒有可重做的操作。", "やり直せる操作はありません。";
    PasteDoesNotFit: "The pasted moves or position do not follow from this game. Paste them as a new game.", "粘贴的着法或局面与本局接不上，请粘贴为新棋局。", "貼上的著法或局面與本局接不上，請貼上為新棋局。", "貼り付けた手順や局面はこの棋譜につながりません。新しい棋譜として貼り付けてください。";
    NoSuchSquare: "Give a square or two, such as {0}.", "请输入一个或两个位置，如 {0}。", "請輸入一個或兩個位置，如 {0}。", "{0} のように、マスを一つか二つ入力してください。";
    FreeModeOn: "Free mode: any piece can go anywhere.", "自由走子：任何棋子可以走到任何位置。", "自由走子：任何棋子可以走到任何位置。", "自由入力：どの駒もどこへでも動かせます。";
    FreeModeOff: "Only legal moves are taken.", "只接受符合规则的着法。", "只接受符合規則的著法。", "合法手だけを受け付けます。";
    CommentHint: "Write a comment…", "写注释…", "寫註解…", "コメントを書く…";
    MoveHint: "Type a move", "输入着法", "輸入著法", "指し手を入力";
    CorrectionHint: "The right move", "正确的着法", "正確的著法", "正しい指し手";
    BookmarkName: "The bookmark's name", "书签名称", "書籤名稱", "しおりの名前";
    DrawHint: "Drag with the right button for an arrow, or click for a mark. Shift and Alt change the colour.", "按住右键拖动画箭头，右键单击做标记；按住 Shift 或 Alt 换颜色。", "按住右鍵拖曳畫箭頭，右鍵按一下做標記；按住 Shift 或 Alt 換顏色。", "右ドラッグで矢印、右クリックで印を描きます。Shift や Alt で色が変わります。";
    EditMenu: "Edit", "编辑", "編輯", "編集";
    KeepLine: "Add to the game", "加入本局", "加入本局", "棋譜に加える";
    AddHeader: "Add a header", "添加一项", "新增一項", "項目を追加";
    HeaderName: "Name", "名称", "名稱", "項目名";
    HeaderValue: "Value", "内容", "內容", "内容";
    SaveNow: "Save", "保存", "儲存", "保存";
    SaveTitle: "Save the game", "保存棋谱", "儲存棋譜", "棋譜を保存";
    RecoverTitle: "Unsaved work", "未保存的棋谱", "未儲存的棋譜", "保存されていない棋譜";
    RecoverQuestion: "These were open when Qifu last stopped.", "Qifu 上次退出时，这些棋谱还没有保存。", "Qifu 上次結束時，這些棋譜還沒有儲存。", "前回 Qifu が終了したとき、次の棋譜が保存されていませんでした。";
    RecoverNow: "Recover", "恢复", "復原", "復元する";
    RecoverLater: "Later", "以后再说", "稍後再說", "あとで";
    DiscardWork: "Discard", "丢弃", "捨棄", "破棄";
    NoResult: "Unfinished", "未完", "未完", "未決着";

    GoodMove: "Good move", "好棋", "好棋", "好手";
    Mistake: "Mistake", "劣着", "劣著", "疑問手";
    BrilliantMove: "Brilliant move", "妙手", "妙手", "妙手";
    Blunder: "Blunder", "败着", "敗著", "悪手";
    InterestingMove: "Interesting move", "值得注意", "值得注意", "勝負手";
    DubiousMove: "Dubious move", "疑问手", "疑問手", "緩手";

    FoulWin: "Win by a foul", "对方犯规胜", "對方犯規勝", "反則勝ち";
    FoulLoss: "Loss by a foul", "犯规负", "犯規負", "反則負け";

    Round: "Round", "轮次", "輪次", "回戦";
    Site: "Place", "地点", "地點", "場所";
    Opening: "Opening", "开局", "開局", "戦型";
    TimeControl: "Time control", "用时规则", "用時規則", "持ち時間";
    Annotator: "Annotator", "评注", "評註", "解説";
    Author: "Author", "作者", "作者", "作者";
    RatingOf: "{0}'s rating", "{0}等级分", "{0}等級分", "{0}のレート";
}
