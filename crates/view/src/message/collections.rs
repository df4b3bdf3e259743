//! The words for changing a file of many games, and for the choices of an export.

messages! {
    SelectedGames: "{0} selected", "已选 {0} 局", "已選 {0} 局", "{0} 局を選択";
    AllSelected: "All selected", "已全选", "已全選", "すべて選択中";
    AllButSelected: "All but {0} selected", "已全选，除 {0} 局", "已全選，除 {0} 局", "{0} 局を除いて選択";
    ClearSelection: "Clear the selection", "取消选择", "取消選取", "選択を解除";
    AddGameShort: "Add a game", "添加棋局", "加入棋局", "棋譜を追加";
    SetHeaderShort: "Set a header", "设置信息", "設定資訊", "情報を設定";
    SetHeaderIn: "Set a header in {0}", "设置 {0}的信息", "設定 {0}的資訊", "{0}の棋譜情報を設定";
    WhichHeader: "Header", "项目", "項目", "項目";
    OtherHeader: "Another header…", "其他项目…", "其他項目…", "その他の項目…";
    HeaderText: "Text", "内容", "內容", "内容";
    RemoveTheHeader: "Remove the header", "删除该项目", "刪除該項目", "項目を削除";
    SetHeaderAdvice: "The file is changed at once. Leave the text empty to remove the header.", "文件会立即改动。内容留空则删除该项目。", "檔案會立即更動。內容留空則刪除該項目。", "ファイルはすぐに書き換わります。内容を空にすると項目を削除します。";
    NotInFileOrder: "Games can be moved only in the file's own order. Clear the filters, and sort by #.", "只能按文件原有的顺序移动棋局。请清除筛选，并按 # 排序。", "只能按檔案原有的順序移動棋局。請清除篩選，並按 # 排序。", "棋譜を動かせるのはファイルの順に並んでいるときだけです。絞り込みを解除し、# で並べてください。";
    MovesWithinFile: "Games can be moved only within one file.", "只能在同一个文件内移动棋局。", "只能在同一個檔案內移動棋局。", "棋譜は同じファイルの中でだけ動かせます。";
    StillReading: "Not all the games have been read yet. Try again in a moment.", "棋局还没有读完，请稍后再试。", "棋局還沒有讀完，請稍後再試。", "まだ棋譜を読み込んでいます。少し待ってからやり直してください。";

    ChooseFormat: "Format", "格式", "格式", "形式";
    ChooseEncoding: "Encoding", "编码", "編碼", "文字コード";
    ChooseNotation: "Notation", "记谱法", "記譜法", "表記";
    SimplifiedChinese: "Simplified Chinese", "简体中文", "簡體中文", "中国語（簡体）";
    TraditionalChinese: "Traditional Chinese", "繁体中文", "繁體中文", "中国語（繁体）";
    Algebraic: "Algebraic", "代数记谱", "代數記譜", "代数式";
    BoardAuto: "The reader's, light or dark", "随读者的深浅色", "隨讀者的深淺色", "閲覧者の設定に合わせる";
    BoardWood: "Wood", "木纹", "木紋", "木目";
    BoardPrint: "Black and white", "黑白印刷", "黑白印刷", "白黒（印刷用）";
    ChooseCopies: "Copies of a game", "重复的棋局", "重複的棋局", "重複する棋譜";
    CopiesKept: "Keep them", "保留", "保留", "残す";
    CopiesLeftOut: "Leave them out", "去除", "去除", "除く";
    ChooseMerging: "Merge into one tree", "合并为一棵变着树", "合併為一棵變著樹", "1 つの分岐棋譜に統合";
    NotMerged: "No", "不合并", "不合併", "しない";
    MergedWhole: "Whole games", "整局", "整局", "終局まで";
    MergedTo: "First {0} moves, both sides'", "前 {0} 步", "前 {0} 步", "{0} 手目まで";
    ExportGo: "Export…", "导出…", "匯出…", "書き出す…";
    ExportSelected: "Export the selected games", "导出所选棋局", "匯出所選棋局", "選択した棋譜を書き出す";
    ExportedTree: "Saved the merged tree to {0}", "已将合并的变着树保存到 {0}", "已將合併的變著樹儲存到 {0}", "統合した棋譜を {0} に保存しました";
    OtherStart: "Games with another start are in {0}", "起始局面不同的棋局在 {0}", "起始局面不同的棋局在 {0}", "開始局面が異なる棋譜は {0} にあります";
    WithoutCopies: "{0} (copies left out: {1})", "{0}（去除重复 {1} 局）", "{0}（去除重複 {1} 局）", "{0}（重複 {1} 局を除外）";
    CommentedCopy: "{0} is left out as a copy, with its comments", "{0} 是重复的棋局，已连同注释一起去除", "{0} 是重複的棋局，已連同註解一起去除", "{0} は重複のため、コメントごと除きました";
    GameMovedOn: "{0} #{1}: the file has changed since it was listed", "{0} #{1}：文件在列出后已有改动", "{0} #{1}：檔案在列出後已有更動", "{0} #{1}：一覧を作った後にファイルが変更されました";
    NothingExported: "No game was written.", "没有导出任何棋局。", "沒有匯出任何棋局。", "書き出した棋譜はありません。";
}
