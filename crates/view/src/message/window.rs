//! The words of the desktop app.

messages! {
    HomeFolder: "Home folder", "主文件夹", "個人資料夾", "ホームフォルダー";
    Recent: "Recent", "最近打开", "最近開啟", "最近開いた項目";
    ClearRecent: "Clear the recent list", "清除最近打开的记录", "清除最近開啟的記錄", "履歴を消去";
    DropHere: "Drop to open", "松开即可打开", "放開即可開啟", "ドロップして開く";
    Pasted: "Pasted", "粘贴的棋谱", "貼上的棋譜", "貼り付けた棋譜";
    NothingToPaste: "The clipboard has no text.", "剪贴板里没有文字。", "剪貼簿裡沒有文字。", "クリップボードにテキストがありません。";
    AllGames: "All games", "全部棋局", "全部棋局", "すべての棋譜";
    BackToGames: "Games", "棋局列表", "棋局列表", "棋譜一覧";
    CannotOpen: "This cannot be opened", "无法打开", "無法開啟", "開けません";
    Cancel: "Cancel", "取消", "取消", "キャンセル";
    Done: "OK", "确定", "確定", "OK";
    Dismiss: "Close", "关闭", "關閉", "閉じる";
    TypeCommand: "Type a command…", "输入命令…", "輸入命令…", "コマンドを入力…";

    AnyResult: "Any result", "所有结果", "所有結果", "すべての結果";
    Unfinished: "No result", "无结果", "無結果", "結果なし";
    FromYear: "From year", "起始年份", "起始年份", "開始年";
    ToYear: "To year", "截止年份", "截止年份", "終了年";

    Xiangqi: "Xiangqi", "象棋", "象棋", "シャンチー";
    Shogi: "Shogi", "将棋", "將棋", "将棋";
    LibraryAbout: "Qifu indexes these folders, so that you can find their games by name or position. Your files are only read.",
        "Qifu 为这些文件夹建立索引，以便按名字或局面查找棋局。文件不会被改动。",
        "Qifu 為這些資料夾建立索引，以便按名字或局面搜尋棋局。檔案不會被更動。",
        "これらのフォルダーの索引を作り、名前や局面で棋譜を探せるようにします。ファイルは変更しません。";
    LibraryEmpty: "Nothing is in the library yet. Add a folder of games to search them and see their openings.",
        "棋谱库还是空的。添加棋谱文件夹后，即可查找棋局、查看开局树。",
        "棋譜庫還是空的。加入棋譜資料夾後，即可搜尋棋局、查看開局樹。",
        "ライブラリはまだ空です。棋譜のフォルダーを追加すると、検索や定跡ツリーを使えます。";
    AddFolder: "Add a folder", "添加文件夹", "加入資料夾", "フォルダーを追加";
    AddFile: "Add a file or archive", "添加文件或压缩包", "加入檔案或壓縮檔", "ファイルや書庫を追加";
    AddHere: "Add {0}", "添加 {0}", "加入 {0}", "{0} を追加";
    UpdateAll: "Update", "更新", "更新", "更新";
    Forget: "Remove from the library", "从棋谱库中移除", "從棋譜庫中移除", "ライブラリから外す";
    Unreachable: "cannot be reached", "无法访问", "無法存取", "アクセスできません";
    OffRecord: "This line is from the opening tree", "这是开局树中的变化", "這是開局樹中的變化", "定跡ツリーの手順です";
    BackToGame: "Back to the game", "回到棋局", "回到棋局", "棋譜に戻る";

    CopiedTag: "Copied the tag. The page also needs qifu.js.", "已复制标签。网页还需引入 qifu.js。", "已複製標籤。網頁還需引入 qifu.js。", "タグをコピーしました。ページには qifu.js も必要です。";
    ExportOneFile: "All in one file", "合为一个文件", "合為一個檔案", "1 つのファイルに";
    ExportFileEach: "A file for each game", "每局一个文件", "每局一個檔案", "1 局ごとのファイルに";
    ExportedGames: "Saved {0} to {1}", "已将 {0}保存到 {1}", "已將 {0}儲存到 {1}", "{0}を {1} に保存しました";
    ExportLeftOut: "Left out: {0}", "未导出：{0}", "未匯出：{0}", "書き出せなかったもの：{0}";

    SettingTheme: "Theme", "主题", "主題", "テーマ";
    ThemeDark: "Dark", "深色", "深色", "ダーク";
    ThemeLight: "Light", "浅色", "淺色", "ライト";
    ThemeClassic: "Classic blue", "经典蓝", "經典藍", "クラシック";
    SettingPieces: "Pieces", "棋子", "棋子", "駒";
    PiecesCharacters: "Characters", "汉字", "漢字", "漢字";
    PiecesLatin: "Letters", "字母", "字母", "アルファベット";
    PiecesTraditional: "車馬炮", "車馬炮", "車馬炮", "車馬炮";
    PiecesSimplified: "车马炮", "车马炮", "车马炮", "车马炮";
    SettingNotation: "{0} notation", "{0}记谱法", "{0}記譜法", "{0}の表記";
    SettingLanguage: "Language", "语言", "語言", "言語";
    SystemLanguage: "System", "跟随系统", "跟隨系統", "システム";
    SettingsShared: "The terminal app shares these: {0}", "这些设置与终端应用共用：{0}", "這些設定與終端機應用共用：{0}", "ターミナル版と共通の設定です：{0}";

    AnswerLibrary: "Add its folder to the library (Ctrl+L). Ctrl+F then finds it by any part of a name, or by pinyin.",
        "把它所在的文件夹加入棋谱库（Ctrl+L），再按 Ctrl+F 用名字的任一部分或拼音查找。",
        "把它所在的資料夾加入棋譜庫（Ctrl+L），再按 Ctrl+F 用名字的任一部分或拼音搜尋。",
        "フォルダーをライブラリ（Ctrl+L）に追加すると、Ctrl+F で名前の一部から検索できます。";
    AskEmbed: "How do I put a game on a web page?", "怎样把棋局放到网页上？", "怎樣把棋局放到網頁上？", "棋譜をウェブページに載せるには？";
    AnswerEmbed: "Export it as HTML for a page that works by itself, or copy its tag into a page that loads qifu.js.",
        "导出为 HTML 即得到独立的网页；也可以把标签复制到引入了 qifu.js 的网页中。",
        "匯出為 HTML 即得到獨立的網頁；也可以把標籤複製到引入了 qifu.js 的網頁中。",
        "HTML に書き出すと単独で動くページになります。qifu.js を読み込むページにはタグを貼り付けます。";
}
