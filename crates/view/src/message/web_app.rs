//! The words of the app in a browser, and on a phone.

messages! {
    MyFiles: "My files", "我的文件", "我的檔案", "マイファイル";
    Welcome: "Open, write, analyse and find xiangqi and shogi games. Open a file of your own, or try a sample.", "打开、编写、分析、查找象棋与将棋棋谱。打开自己的文件，或先看看示例。", "開啟、編寫、分析、搜尋象棋與將棋棋譜。開啟自己的檔案，或先看看範例。", "将棋とシャンチーの棋譜を開き、書き、解析し、探せます。自分のファイルを開くか、サンプルをお試しください。";
    FileName: "The file's name", "文件名", "檔名", "ファイル名";
    Download: "Download", "下载", "下載", "ダウンロード";
    KeptHere: "The changes to {0} are saved in this browser.", "对 {0} 的改动已保存在浏览器里。", "對 {0} 的更動已儲存在瀏覽器裡。", "{0} の変更はこのブラウザーに保存されました。";
    More: "More", "更多", "更多", "その他";
    SidePanel: "Show the panel or the moves", "显示面板或着法", "顯示面板或著法", "パネルと棋譜を切り替える";
    DockOpen: "Open", "打开", "開啟", "開く";
    DockNew: "New", "新建", "新增", "新規";
    DockFind: "Find", "查找", "搜尋", "検索";
    PasteInHere: "Paste the text here.", "请把文字粘贴到这里。", "請把文字貼到這裡。", "ここにテキストを貼り付けてください。";
    CopyFromHere: "The browser does not let Qifu copy. Copy the text from here.", "浏览器不允许 Qifu 复制，请从这里复制文字。", "瀏覽器不允許 Qifu 複製，請從這裡複製文字。", "ブラウザーがコピーを許可しません。ここからテキストをコピーしてください。";
    ShareGame: "The game", "整局棋", "整局棋", "棋譜全体";
    SharePosition: "This position", "当前局面", "目前局面", "この局面";
    ShareAbout: "The link itself holds the game. Nothing is uploaded.", "棋谱就在链接里，不会上传任何内容。", "棋譜就在連結裡，不會上傳任何內容。", "棋譜はリンクの中に入ります。どこにもアップロードされません。";
    ShareLong: "This link has {0} characters. Some chat apps cut long links short.", "这个链接有 {0} 个字符，有些聊天软件会截断过长的链接。", "這個連結有 {0} 個字元，有些通訊軟體會截斷過長的連結。", "このリンクは {0} 文字あります。長いリンクを途中で切るアプリもあります。";
    CopyLink: "Copy the link", "复制链接", "複製連結", "リンクをコピー";
    SendLink: "Send…", "发送…", "傳送…", "送る…";
    CopiedLink: "The link is copied.", "已复制链接。", "已複製連結。", "リンクをコピーしました。";
    BrokenLink: "This link is damaged or cut short. Ask for it again.", "这个链接已损坏或不完整，请对方重新发送。", "這個連結已損壞或不完整，請對方重新傳送。", "このリンクは壊れているか、途中で切れています。もう一度送ってもらってください。";
    ChangedOnDisk: "{0} has changed on this device since you opened it.", "{0} 在打开之后被改动过。", "{0} 在開啟之後被更動過。", "{0} は開いた後に変更されています。";
    ReplaceIt: "Replace it", "覆盖", "覆寫", "上書きする";
    DownloadCopy: "Download a copy", "下载副本", "下載副本", "コピーをダウンロード";
    DownloadedInstead: "{0} could not be written in place, so it was downloaded.", "无法写回 {0}，已改为下载。", "無法寫回 {0}，已改為下載。", "{0} に書き込めなかったため、ダウンロードしました。";
    StorageAbout: "Your files, library, settings and unsaved work are kept in this browser, and never leave this device.", "你的文件、棋谱库、设置和未保存的修改都存放在这个浏览器里，不会离开本机。", "你的檔案、棋譜庫、設定和未儲存的修改都存放在這個瀏覽器裡，不會離開本機。", "ファイル、ライブラリ、設定、未保存の編集はこのブラウザーに保管され、端末の外には出ません。";
    StorageEviction: "A browser may clear them when space is short or after some weeks without a visit, and a private window always does on closing. Keep a backup.", "空间不足或几周没有使用时，浏览器可能会清除它们；无痕窗口关闭时一定会清除。请保留备份。", "空間不足或幾週沒有使用時，瀏覽器可能會清除它們；無痕視窗關閉時一定會清除。請保留備份。", "空き容量が少ないときや数週間使わないとき、ブラウザーが消去することがあります。プライベートウィンドウでは閉じると必ず消えます。バックアップを取ってください。";
    StorageNotice: "This browser keeps your library, and may clear it. Back it up under “Storage and backup”.", "棋谱库存放在浏览器里，可能被清除。请在“存储与备份”中备份。", "棋譜庫存放在瀏覽器裡，可能被清除。請在「儲存空間與備份」中備份。", "ライブラリはブラウザーに保管され、消去されることがあります。「保存領域とバックアップ」からバックアップしてください。";
    StorageUsed: "{0} in use", "已用 {0}", "已用 {0}", "{0} 使用中";
    StoragePersistent: "The browser has agreed to keep it", "浏览器已同意长期保留", "瀏覽器已同意長期保留", "ブラウザーが保持を許可しています";
    StorageFull: "The browser's storage is full, so the latest changes will not survive a reload. Save your games, or make room under “Storage and backup”.", "浏览器的存储空间已满，最近的改动在刷新后会丢失。请保存棋局，或在“存储与备份”中腾出空间。", "瀏覽器的儲存空間已滿，最近的更動在重新整理後會遺失。請儲存棋局，或在「儲存空間與備份」中騰出空間。", "ブラウザーの保存領域がいっぱいです。最近の変更は再読み込みで失われます。棋譜を保存するか、「保存領域とバックアップ」で空きを作ってください。";
    StorageRefused: "This browser keeps nothing for Qifu, as in private browsing. All works until the tab closes, so save your games or make a backup first.", "这个浏览器不为 Qifu 保留数据（例如无痕模式）。关闭标签页之前一切可用，请先保存棋局或备份。", "這個瀏覽器不為 Qifu 保留資料（例如無痕模式）。關閉分頁之前一切可用，請先儲存棋局或備份。", "このブラウザーは Qifu のデータを保持しません（プライベートブラウズなど）。タブを閉じるまでは使えます。閉じる前に棋譜の保存かバックアップをしてください。";
    ThisVisitOnly: "until this tab closes", "关闭标签页后不保留", "關閉分頁後不保留", "タブを閉じるまで";
    RemoveFile: "Remove from this browser", "从浏览器中移除", "從瀏覽器中移除", "ブラウザーから削除";
    RemoveQuestion: "Remove {0} from this browser? Files on your device stay as they are.", "要从浏览器中移除 {0} 吗？本机上的文件不受影响。", "要從瀏覽器中移除 {0} 嗎？本機上的檔案不受影響。", "{0} をブラウザーから削除しますか？端末上のファイルはそのままです。";
    BackUp: "Back up", "备份", "備份", "バックアップ";
    Restore: "Restore…", "恢复…", "還原…", "復元…";
    RestoreQuestion: "The backup's library and settings will replace those here. Its files are added to yours.", "备份中的棋谱库和设置将取代现有的，其中的文件会加入“我的文件”。", "備份中的棋譜庫和設定將取代現有的，其中的檔案會加入「我的檔案」。", "ライブラリと設定はバックアップの内容に置き換わります。ファイルはマイファイルに追加されます。";
    NoBackup: "{0} is not a backup that this Qifu can read.", "{0} 不是这个版本的 Qifu 能读取的备份。", "{0} 不是這個版本的 Qifu 能讀取的備份。", "{0} は、この Qifu で読めるバックアップではありません。";
    UpdateReady: "A new version of Qifu is ready. Your work is kept.", "Qifu 有新版本了，更新不会丢失你的修改。", "Qifu 有新版本了，更新不會遺失你的修改。", "Qifu の新しいバージョンがあります。編集内容は保持されます。";
    UpdateNow: "Update", "更新", "更新", "更新";
    EngineNeedsIsolation: "This browser does not let the engine run here. Try reloading, or a window that is not private. All else works.", "这个浏览器不允许引擎在此运行。请刷新页面，或换用非无痕窗口。其他功能不受影响。", "這個瀏覽器不允許引擎在此執行。請重新整理，或改用非無痕視窗。其他功能不受影響。", "このブラウザーではエンジンを実行できません。再読み込みするか、通常のウィンドウでお試しください。ほかの機能は使えます。";
    EngineNotLoaded: "The engine could not be loaded. Its first use needs a connection.", "无法载入引擎。第一次使用时需要联网。", "無法載入引擎。第一次使用時需要連線。", "エンジンを読み込めませんでした。初回は接続が必要です。";
    EngineInBrowser: "In a browser, Qifu uses Fairy-Stockfish, a separate program under the GPL. The desktop app takes other engines too.", "在浏览器里，Qifu 使用 Fairy-Stockfish（独立程序，GPL 许可）。桌面版还可以使用其他引擎。", "在瀏覽器裡，Qifu 使用 Fairy-Stockfish（獨立程式，GPL 授權）。桌面版還可以使用其他引擎。", "ブラウザーでは Fairy-Stockfish（GPL の独立したプログラム）を使います。デスクトップ版ではほかのエンジンも使えます。";
}
