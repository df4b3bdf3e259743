//! The words for saving, and for work that was not saved.

messages! {
    Unsaved: "Not saved", "未保存", "未儲存", "未保存";
    AskToSave: "Save the changes to {0}?", "要保存对“{0}”的修改吗？", "要儲存對「{0}」的修改嗎？", "「{0}」の変更を保存しますか？";
    DontSave: "Don't save", "不保存", "不儲存", "保存しない";

    SaveElsewhere: "Save as…", "另存为…", "另存新檔…", "名前を付けて保存…";
    SaveAsFormat: "Save as {0}…", "另存为 {0}…", "另存為 {0}…", "{0} で保存…";
    SaveInUtf8: "Save in UTF-8", "以 UTF-8 保存", "以 UTF-8 儲存", "UTF-8 で保存";
    SaveAnyway: "Save without them", "仍然保存", "仍然儲存", "このまま保存";
    SaveThisGame: "Save this game", "保存本局", "儲存本局", "この棋譜を保存";
    Overwrite: "Overwrite", "覆盖", "覆寫", "上書き";
    WriteAgain: "Create it again", "重新创建", "重新建立", "作り直す";
    AddToFile: "Add as another game", "添加为新的一局", "新增為另一局", "別の棋譜として追加";
    ReplaceGames: "Replace all {0}", "替换全部 {0}", "取代全部 {0}", "{0}すべてを置き換える";

    FileBecause: "{0}: {1}", "{0}：{1}", "{0}：{1}", "{0}：{1}";
    FileIsReadOnly: "{0} is read-only.", "{0} 是只读的。", "{0} 是唯讀的。", "{0} は読み取り専用です。";
    FileIsPacked: "{0} is an archive or a compressed file, which Qifu does not change.", "{0} 是压缩文件，Qifu 不会修改它。", "{0} 是壓縮檔，Qifu 不會修改它。", "{0} は圧縮ファイルのため、変更できません。";
    GameIsPacked: "This game is in an archive or a compressed file, which Qifu does not change.", "本局在压缩文件中，Qifu 不会修改压缩文件。", "本局在壓縮檔中，Qifu 不會修改壓縮檔。", "この棋譜は圧縮ファイルの中にあるため、上書きできません。";
    GameEntangled: "Game {1} of {0} cannot be changed without touching the text round it.", "{0} 的第 {1} 局与前后的文字连在一起，无法单独修改。", "{0} 的第 {1} 局與前後的文字連在一起，無法單獨修改。", "{0} の {1} 局目は前後の文と切り離せないため、変更できません。";
    WouldBeMisread: "After this change, {0} would not be read as the same games.", "这样修改后，{0} 中的棋局将无法正确读取。", "這樣修改後，{0} 中的棋局將無法正確讀取。", "この変更をすると、{0} の棋譜が正しく読めなくなります。";
    HoldsOneGame: "A file in {0} holds only one game.", "{0} 文件只能存放一局。", "{0} 檔案只能存放一局。", "{0} のファイルには 1 局しか入りません。";
    LibraryIsOld: "{0} is a damaged library, or one of the older kind, which Qifu does not change.", "{0} 是已损坏或旧版的棋库，Qifu 不会修改它。", "{0} 是已損毀或舊版的棋庫，Qifu 不會修改它。", "{0} は壊れているか古い形式の棋譜集のため、変更できません。";
    NoGameLeft: "No game would be left in {0}. Delete the file itself instead.", "{0} 将不剩任何棋局，请直接删除该文件。", "{0} 將不剩任何棋局，請直接刪除該檔案。", "{0} の棋譜がすべてなくなります。ファイルそのものを削除してください。";
    FileIsBusy: "Another program is changing {0}, so nothing was written. Try again.", "另一个程序正在修改 {0}，未写入任何内容。请重试。", "另一個程式正在修改 {0}，未寫入任何內容。請重試。", "別のプログラムが {0} を変更中のため、書き込みませんでした。もう一度お試しください。";
    FileWasDeleted: "{0} has been deleted or moved since it was opened.", "{0} 在打开之后已被删除或移走。", "{0} 在開啟之後已被刪除或移走。", "{0} は、開いた後に削除または移動されています。";
    FileWasChanged: "{0} has changed since it was opened. Overwriting it loses those changes.", "{0} 在打开之后有改动，覆盖会丢失这些改动。", "{0} 在開啟之後有改動，覆寫會失去這些改動。", "{0} は、開いた後に変更されています。上書きするとその変更は失われます。";
    OthersWereChanged: "{0} has changed since it was opened, though not this game. Saving keeps those changes.", "{0} 在打开之后有改动，但本局未变。保存会保留这些改动。", "{0} 在開啟之後有改動，但本局未變。儲存會保留這些改動。", "{0} は開いた後に変更されていますが、この棋譜は元のままです。保存してもその変更は残ります。";
    GameWasChanged: "Game {1} of {0} has changed since you opened it. Overwriting it loses those changes; the other games stay.", "{0} 的第 {1} 局在打开之后有改动。覆盖会丢失这些改动，其他棋局不受影响。", "{0} 的第 {1} 局在開啟之後有改動。覆寫會失去這些改動，其他棋局不受影響。", "{0} の {1} 局目は、開いた後に変更されています。上書きするとその変更は失われます。ほかの棋譜はそのままです。";
    GameIsGone: "{0} has changed, and this game is no longer in it.", "{0} 有改动，其中已找不到本局。", "{0} 有改動，其中已找不到本局。", "{0} が変更され、この棋譜が見つかりません。";
    FileHasGames: "{0} is there already, and has {1}.", "{0} 已存在，其中有 {1}。", "{0} 已存在，其中有 {1}。", "{0} はすでにあり、{1}が入っています。";
    SavingDrops: "Saving would drop this from {0}:", "保存后，{0} 将失去以下内容：", "儲存後，{0} 將失去以下內容：", "保存すると、{0} から次の内容が失われます：";
    UnreadText: "what could not be read ({0})", "未能读取的内容（{0}）", "未能讀取的內容（{0}）", "読み込めなかった部分（{0}）";
    MoreNotes: "and {0} more", "另有 {0} 项", "另有 {0} 項", "ほか {0} 件";

    NoteOnGame: "{0}, game {1}: {2}", "{0} 第 {1} 局：{2}", "{0} 第 {1} 局：{2}", "{0} の {1} 局目：{2}";
    ChangedSinceListed: "{0} has changed since it was listed. Open it again.", "{0} 在列出之后有改动，请重新打开。", "{0} 在列出之後有改動，請重新開啟。", "{0} は一覧を作った後に変更されています。開き直してください。";
    AskToDelete: "Delete {0}? This cannot be undone.", "要删除 {0}吗？此操作无法撤销。", "要刪除 {0}嗎？此操作無法復原。", "{0}を削除しますか？元に戻せません。";
    DeleteForGood: "Delete", "删除", "刪除", "削除";
    NotAllIsKept: "These would be lost, or left unchanged:", "以下内容会丢失，或无法修改：", "以下內容會遺失，或無法修改：", "次の内容は失われるか、変更できません：";
    GoOnAnyway: "Go on anyway", "仍然继续", "仍然繼續", "このまま続ける";
    GamesDeleted: "Deleted {0}", "已删除 {0}", "已刪除 {0}", "{0}を削除しました";
    GamesMoved: "Moved {0}", "已移动 {0}", "已移動 {0}", "{0}を移動しました";
    GamesChanged: "Set the header in {0}", "已修改 {0}的信息", "已修改 {0}的資訊", "{0}の棋譜情報を変更しました";
    NothingChanged: "Nothing had to change", "无需修改", "無需修改", "変更はありません";

    WorkNotKept: "Unsaved work cannot be kept against a crash, so save it soon. {0}", "无法备份未保存的修改，请尽快保存。{0}", "無法備份未儲存的修改，請盡快儲存。{0}", "未保存の編集をバックアップできません。早めに保存してください。{0}";
    KeptIsDamaged: "This unsaved work is damaged, and cannot be opened. Its file is kept.", "这份未保存的修改已损坏，无法打开。文件仍保留。", "這份未儲存的修改已損毀，無法開啟。檔案仍保留。", "この未保存の編集は壊れているため開けません。ファイルは残してあります。";
    KeptIsNewer: "This unsaved work is from a newer Qifu. Open it with that.", "这份未保存的修改来自较新版本的 Qifu，请用该版本打开。", "這份未儲存的修改來自較新版本的 Qifu，請用該版本開啟。", "この未保存の編集は新しい版の Qifu のものです。その版で開いてください。";
    KeptIsTaken: "This work has been opened or discarded already.", "这份修改已被打开或丢弃。", "這份修改已被開啟或捨棄。", "この編集はすでに開かれたか、破棄されています。";
    KeptNewGame: "New game", "新棋局", "新棋局", "新しい棋譜";
    OneKeptMove: "1 move", "1 步", "1 步", "1 手";
    KeptMoves: "{0} moves", "{0} 步", "{0} 步", "{0} 手";
    MomentsAgo: "a moment ago", "刚才", "剛才", "たった今";
    MinutesAgo: "{0} minutes ago", "{0} 分钟前", "{0} 分鐘前", "{0} 分前";
    HoursAgo: "{0} hours ago", "{0} 小时前", "{0} 小時前", "{0} 時間前";
    DaysAgo: "{0} days ago", "{0} 天前", "{0} 天前", "{0} 日前";
}
