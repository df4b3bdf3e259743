//! The words for engines, and for what they find.

messages! {
    NoEngine: "No engine plays this game. Download Pikafish for xiangqi or YaneuraOu for shogi, and add it with `qifu engines add NAME PROGRAM`.", "没有会下这种棋的引擎。请下载皮卡鱼（象棋）或 YaneuraOu（将棋），再用 `qifu engines add 名称 程序` 添加。", "沒有會下這種棋的引擎。請下載皮卡魚（象棋）或 YaneuraOu（將棋），再用 `qifu engines add 名稱 程式` 加入。", "このゲームを指せるエンジンがありません。やねうら王（将棋）か Pikafish（シャンチー）を入手し、`qifu engines add 名前 プログラム` で登録してください。";
    NoEngineOnLinux: "No engine plays this game. Install the package fairy-stockfish, or add another with `qifu engines add NAME PROGRAM`.", "没有会下这种棋的引擎。请安装 fairy-stockfish 软件包，或用 `qifu engines add 名称 程序` 添加别的引擎。", "沒有會下這種棋的引擎。請安裝 fairy-stockfish 套件，或用 `qifu engines add 名稱 程式` 加入別的引擎。", "このゲームを指せるエンジンがありません。fairy-stockfish パッケージを入れるか、`qifu engines add 名前 プログラム` で登録してください。";
    EnginePlaysOtherGame: "The chosen engine does not play this game.", "所选引擎不会下这种棋。", "所選引擎不會下這種棋。", "選んだエンジンはこのゲームを指せません。";
    NoSettingsFolder: "This system has no folder for settings.", "本系统没有存放设置的文件夹。", "本系統沒有存放設定的資料夾。", "このシステムには設定用のフォルダーがありません。";
    MissedMate: "Missed mate", "漏杀", "漏殺", "詰み逃し";
    BetterWas: "{0}: {1}. Better was {2}.", "{0}：{1}，应走{2}。", "{0}：{1}，應走{2}。", "{0}：{1}。{2} が有力でした。";
    SideSummary: "{0}: dubious {1}, mistakes {2}, blunders {3}", "{0}：疑问手 {1}，劣着 {2}，败着 {3}", "{0}：疑問手 {1}，劣著 {2}，敗著 {3}", "{0}：緩手 {1}、疑問手 {2}、悪手 {3}";
}
