//! The words for saving, and for work that was not saved.

messages! {
    Unsaved: "Not saved", "未保存", "未儲存", "未保存";
    AskToSave: "Save the changes to {0}?", "要保存对“{0}”的修改吗？", "要儲存對「{0}」的修改嗎？", "「{0}」の変更を保存しますか？";
    DontSave: "Don't save", "不保存", "不儲存", "保存しない";
}
