//! The words of searching, the opening tree and exporting.

messages! {
    FindPrompt: "Find", "查找", "搜尋", "検索";
    FindAdvice: "a player, an event, a year…", "棋手、赛事、年份…", "棋手、賽事、年份…", "対局者、棋戦、年…";
    FoundOver: "over {0} games", "超过 {0} 局", "超過 {0} 局", "{0} 局超";
    FoundNothing: "No game matches.", "没有符合的棋局。", "沒有符合的棋局。", "該当する棋譜がありません。";
    ReachingTitle: "Games with this position", "含此局面的棋局", "含此局面的棋局", "この局面の棋譜";
    NoneReaches: "No indexed game reaches this position.", "已索引的棋局中没有此局面。", "已索引的棋局中沒有此局面。", "この局面になる棋譜は索引にありません。";
    NoneGoesOn: "No game goes on from here.", "没有棋局从这里继续。", "沒有棋局從這裡繼續。", "ここから続く棋譜はありません。";

    IndexFirst: "Nothing is indexed yet. Press Ctrl+F to index a folder.", "还没有索引。按 Ctrl+F 为文件夹建立索引。", "還沒有索引。按 Ctrl+F 為資料夾建立索引。", "索引がまだありません。Ctrl+F でフォルダーの索引を作れます。";
    IndexOffer: "Nothing is indexed yet. Press Enter to index this folder. Your files are only read.", "还没有索引。按 Enter 为此文件夹建立索引，文件不会被改动。", "還沒有索引。按 Enter 為此資料夾建立索引，檔案不會被更動。", "索引がまだありません。Enter でこのフォルダーの索引を作ります。ファイルは変更しません。";
    IndexFolder: "Index this folder", "为此文件夹建立索引", "為此資料夾建立索引", "このフォルダーの索引を作る";
    IndexAgain: "Update this folder's index", "更新此文件夹的索引", "更新此資料夾的索引", "このフォルダーの索引を更新";
    IndexStop: "Stop indexing", "停止索引", "停止索引", "索引作成を中止";
    IndexWaiting: "waiting for another Qifu to finish indexing", "等待另一个 Qifu 完成索引", "等待另一個 Qifu 完成索引", "別の Qifu の索引作成を待っています";
    IndexDone: "Indexed {0}", "已索引 {0}", "已索引 {0}", "{0}を索引に追加しました";
    IndexCurrent: "The index is up to date", "索引已是最新", "索引已是最新", "索引は最新です";
    IndexStopped: "Indexing was stopped; the next run goes on from there", "索引已停止，下次将从这里继续", "索引已停止，下次將從這裡繼續", "索引作成を中止しました。次回は続きから始めます";
    IndexHomeless: "There is no data folder for the index; start Qifu with --store FILE", "没有存放索引的数据文件夹；请用 --store FILE 启动", "沒有存放索引的資料夾；請用 --store FILE 啟動", "索引を置くフォルダーがありません。--store FILE を付けて起動してください";

    TreeTitle: "Opening tree", "开局树", "開局樹", "定跡ツリー";
    TreeMove: "Move", "着法", "著法", "指し手";
    TreeGames: "Games", "局数", "局數", "局数";
    TreeDraws: "Draw", "和", "和", "引分";
    TreeYears: "Years", "年份", "年份", "年";
    TreeNotable: "Notable", "代表棋手", "代表棋手", "主な対局者";

    CopiedPosition: "Copied {0}", "已复制 {0}", "已複製 {0}", "コピーしました：{0}";
    CopiedGame: "Copied the game as {0}", "已复制 {0} 棋谱", "已複製 {0} 棋譜", "棋譜を {0} でコピーしました";

    ExportTitle: "Export", "导出", "匯出", "書き出す";
    ExportGame: "The game", "整局棋谱", "整局棋譜", "棋譜全体";
    ExportPosition: "This position", "当前局面", "目前局面", "この局面";
    ExportPicture: "A picture of this position", "当前局面的图片", "目前局面的圖片", "この局面の画像";
    ExportAnimation: "An animation of the game", "整局的动画", "整局的動畫", "棋譜のアニメーション";
    ExportPage: "A web page with a board", "带棋盘的网页", "帶棋盤的網頁", "盤つきのウェブページ";
    ExportView: "A view for <qifu-board>", "供 <qifu-board> 使用的视图", "供 <qifu-board> 使用的檢視", "<qifu-board> 用のビュー";
    ExportName: "Name", "名称", "名稱", "名前";
    ExportFolder: "In {0}", "位于 {0}", "位於 {0}", "保存先：{0}";
    ExportExists: "{0} is there already.", "{0} 已存在。", "{0} 已存在。", "{0} はすでにあります。";
    ExportOwnSource: "{0} is the file that these games come from. Choose another name.", "这些棋局正是来自 {0}，请换个名称。", "這些棋局正是來自 {0}，請換個名稱。", "{0} はこの棋譜の元のファイルです。別の名前にしてください。";
    ExportRename: "Choose another name", "换个名称", "換個名稱", "別の名前にする";
    ExportReplace: "Replace it", "替换", "取代", "置き換える";
    ExportWriting: "Writing…", "写入中…", "寫入中…", "書き込み中…";
    ExportSaved: "Saved {0}", "已保存 {0}", "已儲存 {0}", "保存しました：{0}";
    CannotHold: "{0} cannot hold:", "{0} 无法保存：", "{0} 無法儲存：", "{0} に保存できないもの：";
}
