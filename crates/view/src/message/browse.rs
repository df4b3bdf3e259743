//! The words of browsing files.

messages! {
    Samples: "Samples", "示例棋谱", "範例棋譜", "サンプル棋譜";
    OpenGamesHint: "Alt+K shows the games here as a table, and each on a board", "按 Alt+K 列出其中的棋局，并在棋盘上逐步查看", "按 Alt+K 列出其中的棋局，並在棋盤上逐步查看", "Alt+K で棋譜の一覧を開き、盤で再生できます";
    NothingHere: "No folders, archives or records here", "这里没有文件夹、压缩包或棋谱", "這裡沒有資料夾、壓縮檔或棋譜", "フォルダー・書庫・棋譜がありません";
    NoSuchName: "No name matches", "没有符合的名称", "沒有符合的名稱", "該当する名前がありません";
    NoGamesHere: "No games here", "这里没有棋局", "這裡沒有棋局", "棋譜がありません";
    InCloud: "This file is kept only in the cloud. Opening it downloads it.", "此文件只存于云端，打开时才会下载。", "此檔案只存於雲端，開啟時才會下載。", "このファイルはクラウドにのみあります。開くとダウンロードされます。";
    NotInArchive: "This is not in an archive, so there is nothing to copy out", "此项不在压缩包中，无需复制出来", "此項不在壓縮檔中，無需複製出來", "書庫の中ではないため、取り出すものはありません";
    CopyTitle: "Copy {0} out", "复制出 {0}", "複製出 {0}", "{0} を取り出す";
    IntoFolder: "Into the folder", "到文件夹", "到資料夾", "保存先";
    Copying: "Copying…", "复制中…", "複製中…", "コピー中…";
    CopiedTo: "Files copied to {1}: {0}", "已复制 {0} 个文件到 {1}", "已複製 {0} 個檔案到 {1}", "{0} 件を {1} にコピーしました";
    AlreadyThere: "Files that are there already: {0}", "已有 {0} 个同名文件", "已有 {0} 個同名檔案", "同じ名前のファイルが {0} 件あります";
    KeepExisting: "Keep them", "保留原文件", "保留原檔案", "そのまま残す";
    ReplaceExisting: "Replace them", "替换", "取代", "置き換える";
}
