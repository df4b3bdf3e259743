//! The words that only the terminal app has for editing.

messages! {
    HintAccept: "OK", "确定", "確定", "決定";
    HintChoose: "Choose", "选择", "選擇", "選ぶ";
    HintDone: "Done", "完成", "完成", "完了";
    HintPlay: "Play", "走棋", "走棋", "指す";
    HintUndo: "Undo", "撤销", "復原", "元に戻す";
    HintSave: "Save", "保存", "儲存", "保存";
    HintNewLine: "New line", "换行", "換行", "改行";
    HintNextField: "Next field", "下一项", "下一項", "次の項目";
    HintPickUp: "Pick up, put down", "拿起、放下", "拿起、放下", "駒を持つ・置く";
    HintPutPiece: "Put a piece here", "在此放子", "在此放子", "ここに駒を置く";
    HintTurnPiece: "Turn over, or add", "换方或加一枚", "換方或加一枚", "成り・向き、一枚追加";
    HintRemove: "Remove", "拿掉", "拿掉", "取り除く";
    HintPasteFen: "Paste a FEN", "粘贴 FEN", "貼上 FEN", "SFEN を貼り付け";

    NoMoveFits: "No legal move starts so.", "没有这样开头的合法着法。", "沒有這樣開頭的合法著法。", "該当する合法手がありません。";
    AskPromotion: "Promote?", "要升变吗？", "要升變嗎？", "成りますか？";
    WithPromotion: "Promote", "升变", "升變", "成";
    WithoutPromotion: "Don't promote", "不升变", "不升變", "不成";
    CommentField: "Comment", "注释", "註解", "コメント";
    BookmarkAdvice: "An empty name takes the bookmark off.", "名称留空则删除书签。", "名稱留空則刪除書籤。", "名前を空にすると、しおりを外します。";
    SquaresField: "Squares", "位置", "位置", "マス";
    ShapeAdvice: "{0} marks a square, and {1} draws an arrow. Put R, B or Y first for red, blue or yellow. The same again takes it off.", "{0} 标记一个位置，{1} 画箭头。前面加 R、B、Y 为红、蓝、黄色。再输入一次则清除。", "{0} 標記一個位置，{1} 畫箭頭。前面加 R、B、Y 為紅、藍、黃色。再輸入一次則清除。", "{0} で印、{1} で矢印を描きます。先頭に R・B・Y を付けると赤・青・黄になります。もう一度入力すると消えます。";
    NewHeaderName: "+ Another header", "+ 其他项目", "+ 其他項目", "+ ほかの項目";
    NewHeaderValue: "+ Its value", "+ 它的内容", "+ 它的內容", "+ その内容";
    HeaderNeedsName: "Give the header a name.", "请输入项目名称。", "請輸入項目名稱。", "項目の名前を入力してください。";
    AskToDropEntry: "Drop what you have entered here?", "要放弃这里输入的内容吗？", "要放棄這裡輸入的內容嗎？", "ここで入力した内容を破棄しますか？";
    KeepEditing: "Go on editing", "继续编辑", "繼續編輯", "編集を続ける";
    DropEntry: "Drop it", "放弃", "放棄", "破棄する";

    PasteTitle: "Paste", "粘贴", "貼上", "貼り付け";
    PressPaste: "Paste now, with your terminal's own key: often Ctrl+Shift+V, Shift+Insert or Cmd+V.", "请用终端自己的快捷键粘贴，通常是 Ctrl+Shift+V、Shift+Insert 或 Cmd+V。", "請用終端機自己的快速鍵貼上，通常是 Ctrl+Shift+V、Shift+Insert 或 Cmd+V。", "端末のキーで貼り付けてください。多くは Ctrl+Shift+V、Shift+Insert、Cmd+V です。";
    PasteIntoGame: "As moves of this game", "作为本局的着法", "作為本局的著法", "この棋譜の手順として";
    PasteAsNewGame: "As a new game", "作为新棋局", "作為新棋局", "新しい棋譜として";
    GamesFile: "games", "棋谱", "棋譜", "棋譜";

    LeftUnsaved: "Work that was not saved", "上次未保存的内容", "上次未儲存的內容", "保存されなかった作業";
    OpenLeftWork: "Open it again", "恢复", "恢復", "復元する";
    AskNextTime: "Ask me next time", "下次再问", "下次再問", "次回また確認する";
    ThrowWorkAway: "Throw it away", "丢弃", "捨棄", "破棄する";

    StillChanging: "Wait a moment: the last change is not finished.", "请稍候，上一项修改还没完成。", "請稍候，上一項修改還沒完成。", "前の変更が終わるまでお待ちください。";
    ValueToSet: "Value", "内容", "內容", "内容";
    OrHeaderNamed: "Or the header named", "或其他项目名称", "或其他項目名稱", "またはほかの項目名";
    SavedAtOnce: "This is saved at once, in {0}. An empty value removes the header.", "将立即保存到 {0}。内容留空则删除该项目。", "將立即儲存到 {0}。內容留空則刪除該項目。", "{0}にすぐ保存されます。内容を空にすると項目を削除します。";

    InHands: "Hands", "持驹", "持駒", "持駒";
    KingsOnly: "Clear all but the kings", "只留将帅", "只留將帥", "玉以外を駒箱へ";
    ShogiKingsOnly: "Clear all but the kings", "只留双玉", "只留雙玉", "玉以外を駒箱へ";
}
