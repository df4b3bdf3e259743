//! The words for engines, and for what they find.

messages! {
    NoEngine: "No engine plays this game. Download Pikafish for xiangqi or YaneuraOu for shogi, and add it under Engines (Alt+E) or with `qifu engines add NAME PROGRAM`.", "没有会下这种棋的引擎。请下载皮卡鱼（象棋）或 YaneuraOu（将棋），再在“引擎”（Alt+E）中或用 `qifu engines add 名称 程序` 添加。", "沒有會下這種棋的引擎。請下載皮卡魚（象棋）或 YaneuraOu（將棋），再在「引擎」（Alt+E）中或用 `qifu engines add 名稱 程式` 加入。", "このゲームを指せるエンジンがありません。やねうら王（将棋）か Pikafish（シャンチー）を入手し、「エンジン」（Alt+E）または `qifu engines add 名前 プログラム` で登録してください。";
    NoEngineOnLinux: "No engine plays this game. Install the package fairy-stockfish, or add another under Engines (Alt+E) or with `qifu engines add NAME PROGRAM`.", "没有会下这种棋的引擎。请安装 fairy-stockfish 软件包，或在“引擎”（Alt+E）中、用 `qifu engines add 名称 程序` 添加别的引擎。", "沒有會下這種棋的引擎。請安裝 fairy-stockfish 套件，或在「引擎」（Alt+E）中、用 `qifu engines add 名稱 程式` 加入別的引擎。", "このゲームを指せるエンジンがありません。fairy-stockfish パッケージを入れるか、「エンジン」（Alt+E）または `qifu engines add 名前 プログラム` で登録してください。";
    EnginePlaysOtherGame: "The chosen engine does not play this game.", "所选引擎不会下这种棋。", "所選引擎不會下這種棋。", "選んだエンジンはこのゲームを指せません。";
    NoSettingsFolder: "This system has no folder for settings.", "本系统没有存放设置的文件夹。", "本系統沒有存放設定的資料夾。", "このシステムには設定用のフォルダーがありません。";
    MissedMate: "Missed mate", "漏杀", "漏殺", "詰み逃し";
    BetterWas: "{0}: {1}. Better was {2}.", "{0}：{1}，应走{2}。", "{0}：{1}，應走{2}。", "{0}：{1}。{2} が有力でした。";
    SideSummary: "{0}: dubious {1}, mistakes {2}, blunders {3}", "{0}：疑问手 {1}，劣着 {2}，败着 {3}", "{0}：疑問手 {1}，劣著 {2}，敗著 {3}", "{0}：緩手 {1}、疑問手 {2}、悪手 {3}";
    VerdictAndBetter: "{0}. Better was {1}.", "{0}，应走{1}。", "{0}，應走{1}。", "{0}。{1} が有力でした。";
    FromTheRecord: "From the record", "棋谱中的分析", "棋譜中的分析", "棋譜の読み筋";
    Depth: "depth {0}", "深度 {0}", "深度 {0}", "深さ {0}";
    EngineStarting: "starting…", "启动中…", "啟動中…", "起動中…";
    ImpossibleForEngine: "No game can reach this position, so it is not sent to the engine.", "这个局面在对局中不可能出现，因此不交给引擎。", "這個局面在對局中不可能出現，因此不交給引擎。", "実戦ではあり得ない局面なので、エンジンには送りません。";
    AnalyseQuickly: "Quick: 0.3 s a move", "快速：每步 0.3 秒", "快速：每步 0.3 秒", "簡易：1手 0.3秒";
    AnalyseUsually: "Usual: 1 s a move", "标准：每步 1 秒", "標準：每步 1 秒", "標準：1手 1秒";
    AnalyseDeeply: "Deep: 5 s a move", "深入：每步 5 秒", "深入：每步 5 秒", "詳細：1手 5秒";
    Analysing: "Analysing {0} of {1}", "正在分析 {0} / {1}", "正在分析 {0} / {1}", "解析中 {0} / {1}";
    AnalysisTitle: "Analysis", "分析", "分析", "解析";
    StopAnalysis: "Stop", "停止", "停止", "中止";
    AnalyseFirst: "No move is marked as bad. Press E to analyse the game.", "没有标记的劣着。按 E 分析全局。", "沒有標記的劣著。按 E 分析全局。", "悪手の印はありません。E で棋譜を解析します。";
    NoMistakes: "The analysis found no bad move.", "分析没有发现劣着。", "分析沒有發現劣著。", "解析では悪手は見つかりませんでした。";
    NoLines: "There is no line here. Press e to ask the engine.", "这里没有可走的变化。按 e 询问引擎。", "這裡沒有可走的變化。按 e 詢問引擎。", "読み筋がありません。e でエンジンに聞けます。";
    NoGraph: "This game has no scores and no times. Press E to analyse it.", "这局棋没有分数和用时。按 E 分析全局。", "這局棋沒有分數和用時。按 E 分析全局。", "この棋譜には評価値も消費時間もありません。E で解析します。";
    GraphOfScores: "Chances", "形势", "形勢", "形勢";
    GraphOfTimes: "Time", "用时", "用時", "消費時間";
    Accuracy: "Accuracy", "准确率", "準確率", "精度";
    EngineLine: "An engine's line", "引擎的变化", "引擎的變化", "エンジンの読み筋";
    AnalysisAbout: "The engine marks the bad moves, and adds a better line at each.", "引擎会标出劣着，并逐一给出更好的走法。", "引擎會標出劣著，並逐一給出更好的走法。", "エンジンが悪手に印を付け、より良い手順を加えます。";
    EngineOff: "Off", "已关闭", "已關閉", "オフ";
    AddEngine: "Add an engine…", "添加引擎…", "加入引擎…", "エンジンを追加…";
    EngineProgram: "Program", "程序", "程式", "プログラム";
    TryingEngine: "Trying the engine…", "正在试运行引擎…", "正在試執行引擎…", "エンジンを確認しています…";
    PreferEngine: "Use this one", "使用这个", "使用這個", "これを使う";
    EngineOptions: "Options", "选项", "選項", "オプション";
    RemoveEngine: "Remove from the list", "从列表中移除", "從列表中移除", "一覧から削除";
    EnginesAbout: "An engine is a program that speaks USI, UCI or UCCI, such as Pikafish or YaneuraOu. Each game uses the first on the list that plays it.", "引擎是使用 USI、UCI 或 UCCI 协议的程序，如皮卡鱼、YaneuraOu。每种棋使用列表中第一个会下它的引擎。", "引擎是使用 USI、UCI 或 UCCI 協定的程式，如皮卡魚、YaneuraOu。每種棋使用列表中第一個會下它的引擎。", "エンジンとは、やねうら王や Pikafish など、USI・UCI・UCCI に対応したプログラムです。ゲームごとに、一覧で最初の対応エンジンを使います。";
    NoOptions: "This engine has no options.", "这个引擎没有选项。", "這個引擎沒有選項。", "このエンジンにオプションはありません。";
    OptionsAdvice: "An empty value goes back to the default.", "留空则恢复默认值。", "留空則恢復預設值。", "空欄にすると既定値に戻ります。";
    StillThinking: "thinking…", "思考中…", "思考中…", "思考中…";
    EngineIsSilent: "The engine gives no line, and may have hung. Press e twice to restart it.", "引擎没有给出变化，可能已停止响应。按两次 e 重启。", "引擎沒有給出變化，可能已停止回應。按兩次 e 重新啟動。", "エンジンから読み筋が届きません。e を2回押すと再起動します。";
}
