//! The words of the help.

messages! {
    HelpTitle: "Help", "帮助", "說明", "ヘルプ";
    CommandsTitle: "Commands", "命令", "命令", "コマンド";
    MenuTitle: "Actions", "操作", "操作", "操作";
    HelpBrowser: "Files", "文件", "檔案", "ファイル";
    HelpTable: "The table of games", "棋局列表", "棋局列表", "棋譜の一覧";
    HelpGame: "A game", "棋局", "棋局", "棋譜";
    HelpTree: "The opening tree", "开局树", "開局樹", "定跡ツリー";
    HelpLists: "Lists", "列表", "列表", "一覧";
    HelpEverywhere: "Everywhere", "通用", "通用", "共通";
    HelpQuestions: "Questions", "常见问题", "常見問題", "よくある質問";

    AskFormats: "Which files does it read?", "能读哪些文件？", "能讀哪些檔案？", "どのファイルを読めますか？";
    AnswerFormats: "Xiangqi: PGN, DhtmlXQ, XQF, CBR, CBL, CBF, WXF and FEN. Shogi: KIF, KI2, CSA, JKF, USI, SFEN, BOD and renderShogiBoard.",
        "象棋：PGN、DhtmlXQ、XQF、CBR、CBL、CBF、WXF 和 FEN。将棋：KIF、KI2、CSA、JKF、USI、SFEN、BOD 和 renderShogiBoard。",
        "象棋：PGN、DhtmlXQ、XQF、CBR、CBL、CBF、WXF 和 FEN。將棋：KIF、KI2、CSA、JKF、USI、SFEN、BOD 和 renderShogiBoard。",
        "将棋：KIF、KI2、CSA、JKF、USI、SFEN、BOD、renderShogiBoard。シャンチー：PGN、DhtmlXQ、XQF、CBR、CBL、CBF、WXF、FEN。";
    AskArchive: "How do I look inside a zip?", "怎样查看压缩包里的棋局？", "怎樣查看壓縮檔裡的棋局？", "zip の中の棋譜を見るには？";
    AnswerArchive: "Enter goes into it as into a folder, F3 lists all its games, and F5 copies something out.",
        "按 Enter 像文件夹一样进入，F3 列出其中所有棋局，F5 把内容复制出来。",
        "按 Enter 像資料夾一樣進入，F3 列出其中所有棋局，F5 把內容複製出來。",
        "Enter でフォルダーのように開き、F3 ですべての棋譜を一覧し、F5 で取り出せます。";
    AskNoEnding: "Why does a file with no ending open as a game?", "为什么没有扩展名的文件也能打开？", "為什麼沒有副檔名的檔案也能開啟？", "拡張子のないファイルが開けるのはなぜ？";
    AnswerNoEnding: "A format is told from the content. Web sites keep DhtmlXQ games without an ending.",
        "格式由内容判断。网站上的 DhtmlXQ 棋谱通常没有扩展名。",
        "格式由內容判斷。網站上的 DhtmlXQ 棋譜通常沒有副檔名。",
        "形式は内容から判定します。DhtmlXQ の棋譜には拡張子がないのが普通です。";
    AskGarbled: "Why are the names garbled?", "为什么名字是乱码？", "為什麼名字是亂碼？", "名前が文字化けするのはなぜ？";
    AnswerGarbled: "A file with little text can be misjudged. Start with --encoding GBK, Big5 or Shift_JIS.",
        "文字太少时编码可能判断错误。启动时加上 --encoding GBK、Big5 或 Shift_JIS。",
        "文字太少時編碼可能判斷錯誤。啟動時加上 --encoding GBK、Big5 或 Shift_JIS。",
        "文字が少ないと文字コードを誤ることがあります。--encoding Shift_JIS などを付けて起動してください。";
    AskRules: "Does it check the moves?", "会检查着法吗？", "會檢查著法嗎？", "指し手は検査されますか？";
    AnswerRules: "An illegal move is played as written, and one without its piece stops its line. qifu check lists both.",
        "违规的着法照原样走出，找不到棋子的着法会使该变化停下。qifu check 会列出两者。",
        "違規的著法照原樣走出，找不到棋子的著法會使該變化停下。qifu check 會列出兩者。",
        "反則手もそのまま指し、駒のない手でその変化は止まります。qifu check がどちらも一覧します。";
    AskSearch: "How do I find a game again?", "怎样再找到一局棋？", "怎樣再找到一局棋？", "棋譜を探すには？";
    AnswerSearch: "Ctrl+F searches what is indexed, by any part of a name or by pinyin. qifu index FOLDER adds more.",
        "Ctrl+F 可按名字的任一部分或拼音查找已索引的棋局。用 qifu index 文件夹 添加更多。",
        "Ctrl+F 可按名字的任一部分或拼音搜尋已索引的棋局。用 qifu index 資料夾 加入更多。",
        "Ctrl+F で、索引済みの棋譜を名前の一部から検索します。qifu index フォルダー で追加できます。";
    AskSettings: "How do I keep a theme or a language?", "怎样保存主题或语言？", "怎樣保存主題或語言？", "テーマや言語を保存するには？";
    AnswerSettings: "Set theme, board, pieces, notation or language in {0}",
        "在 {0} 中设置 theme、board、pieces、notation 或 language",
        "在 {0} 中設定 theme、board、pieces、notation 或 language",
        "{0} に theme、board、pieces、notation、language を書きます";
    AskPlay: "Can I play against it?", "能和它下棋吗？", "能和它下棋嗎？", "対局はできますか？";
    AnswerPlay: "Yes, with an engine: press G on any board. e shows the engine's best lines, E analyses the game, and Ctrl+D drills a file or a folder of problems. Ctrl+N starts a new game, in which you move for both sides.", "能，借助引擎：在任何棋盘上按 G。e 显示引擎的最佳着法，E 分析全局，Ctrl+D 练习文件或文件夹中的习题。Ctrl+N 新建棋局，可替双方走棋。", "能，借助引擎：在任何棋盤上按 G。e 顯示引擎的最佳著法，E 分析全局，Ctrl+D 練習檔案或資料夾中的習題。Ctrl+N 新增棋局，可替雙方走棋。", "はい、エンジンと対局できます。盤の画面で G を押します。e で読み筋、E で棋譜解析、Ctrl+D でファイルやフォルダーの問題を練習します。Ctrl+N の新しい棋譜では両方の駒を動かせます。";
}
