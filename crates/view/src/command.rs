//! Everything that a user can ask for, with its keys and its name. Keys, menus and help in both apps
//! come from the one table here.

use Scope::*;

use crate::Message;

/// What the user is looking at, which decides what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Files, folders and archives.
    Browser,
    /// A table of games.
    Table,
    /// A game on its board.
    Game,
    /// The opening tree.
    Tree,
    /// Any other list.
    List,
    /// A text field, perhaps above a list. A key that is a character is typed.
    Typing,
    /// Anywhere in the desktop app.
    Desktop,
}

/// Where a command is shown, besides the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// Nowhere: everybody tries its key.
    Quiet,
    /// In the menu and the command list.
    Listed,
    /// On the screen too, as far as there is room.
    Hinted,
    /// On the screen, however little room there is.
    Always,
}

/// A command's line in the table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Binding {
    /// The command.
    pub command: Command,
    /// Its keys as they are shown, the usual one first: `f`, `←`, `PgUp`, `Space`, `Alt+K`.
    pub keys: &'static [&'static str],
    /// Where it applies.
    pub scopes: &'static [Scope],
    /// Where it is shown.
    pub prominence: Prominence,
    /// What it is called.
    pub name: Message,
}

impl Scope {
    /// The commands that apply here, in the order in which they are shown.
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.scopes.contains(&self))
    }

    /// What a key means here.
    ///
    /// ```
    /// use qifu_view::command::{Command, Scope};
    ///
    /// assert_eq!(Scope::Browser.command("Alt+K"), Some(Command::OpenGames));
    /// assert_eq!(Scope::Game.command("↓"), Some(Command::NextVariation));
    /// ```
    pub fn command(self, key: &str) -> Option<Command> {
        self.bindings().find(|binding| binding.keys.contains(&key)).map(|binding| binding.command)
    }
}

const LISTS: &[Scope] = &[Browser, Table, Tree, List, Typing];
const MAIN: &[Scope] = &[Browser, Table, Game, Tree, List, Desktop];
const ALL: &[Scope] = &[Browser, Table, Game, Tree, List, Typing, Desktop];

macro_rules! commands {
    ($($command:ident: $keys:expr, $scopes:expr, $prominence:ident, $english:literal $(, $other:literal)*;)*) => {
        /// Something that a user can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Command {
            $(#[doc = concat!($english, ".")] $command,)*
        }

        const BINDINGS: &[Binding] = &[$(Binding {
            command: Command::$command,
            keys: &$keys,
            scopes: $scopes,
            prominence: Prominence::$prominence,
            name: Message([$english $(, $other)*]),
        },)*];
    };
}

commands! {
    Up: ["↑", "k"], LISTS, Quiet, "Previous row", "上一行", "上一列", "前の行";
    Down: ["↓", "j"], LISTS, Quiet, "Next row", "下一行", "下一列", "次の行";
    PageUp: ["PgUp"], LISTS, Quiet, "Previous page", "上一页", "上一頁", "前のページ";
    PageDown: ["PgDn"], LISTS, Quiet, "Next page", "下一页", "下一頁", "次のページ";
    First: ["Home"], LISTS, Quiet, "First row", "第一行", "第一列", "最初の行";
    Last: ["End"], LISTS, Quiet, "Last row", "最后一行", "最後一列", "最後の行";
    Enter: ["Enter"], &[Browser, Table, List, Typing], Hinted, "Open", "打开", "開啟", "開く";
    Erase: ["Backspace"], &[Typing], Quiet, "Erase", "删除", "刪除", "削除";
    EraseAll: ["Ctrl+U"], &[Typing], Quiet, "Erase everything", "全部删除", "全部刪除", "すべて削除";
    Parent: ["Backspace", "←"], &[Browser], Listed, "Go up a folder", "上一级", "上一層", "上のフォルダーへ";
    OpenGames: ["F3", "Alt+K"], &[Browser], Hinted, "Open games", "打开棋局", "開啟棋局", "棋譜を開く";
    Preview: ["Space"], &[Browser], Hinted, "Preview", "预览", "預覽", "プレビュー";
    Narrow: ["/"], &[Browser], Hinted, "Narrow the names", "筛选名称", "篩選名稱", "名前で絞り込む";
    CopyOut: ["F5"], &[Browser], Listed, "Copy out of the archive", "从压缩包中复制出来", "從壓縮檔中複製出來", "書庫から取り出す";
    FilterPlayer: ["/"], &[Table], Hinted, "Player", "棋手", "棋手", "対局者";
    FilterResult: ["r"], &[Table], Hinted, "Result", "结果", "結果", "結果";
    FilterYears: ["y"], &[Table], Hinted, "Years", "年份", "年份", "年";
    FilterRating: ["e"], &[Table], Hinted, "Rating", "等级分", "等級分", "レート";
    ClearFilters: ["c"], &[Table], Hinted, "Clear", "清除筛选", "清除篩選", "解除";
    Sort: ["s"], &[Table], Hinted, "Sort", "排序", "排序", "並べ替え";
    Reverse: ["S"], &[Table], Listed, "Reverse the order", "倒序", "倒序", "逆順";
    Back: ["←", "Backspace"], &[Game, Tree], Hinted, "Back", "上一步", "上一步", "戻る";
    Next: ["→"], &[Game], Hinted, "Next", "下一步", "下一步", "進む";
    Play: ["→", "Enter"], &[Tree], Hinted, "Play the move", "走这一步", "走這一步", "この手を指す";
    NextVariation: ["↓"], &[Game], Hinted, "Variation", "变着", "變著", "変化へ";
    PreviousVariation: ["↑"], &[Game], Listed, "Out of the variation", "退出变着", "退出變著", "変化から戻る";
    PreviousBranch: ["["], &[Game], Listed, "Previous branch point", "上一个分支", "上一個分支", "前の分岐";
    NextBranch: ["]"], &[Game], Hinted, "Next branch point", "下一个分支", "下一個分支", "次の分岐";
    Start: ["Home"], &[Game], Listed, "Start position", "起始局面", "起始局面", "開始局面";
    End: ["End"], &[Game], Listed, "End of the line", "终局", "終局", "最終手";
    GoTo: ["g"], &[Game], Listed, "Go to a move number", "跳到第几步", "跳到第幾步", "手数を指定して移動";
    Autoplay: ["Space"], &[Game], Listed, "Autoplay", "自动播放", "自動播放", "自動再生";
    ScrollUp: ["k"], &[Game], Quiet, "Scroll the moves up", "向上滚动着法", "向上捲動著法", "棋譜を上へスクロール";
    ScrollDown: ["j"], &[Game], Quiet, "Scroll the moves down", "向下滚动着法", "向下捲動著法", "棋譜を下へスクロール";
    Flip: ["f"], &[Game, Tree], Hinted, "Flip", "翻转", "翻轉", "盤面反転";
    Notation: ["n"], &[Game, Tree], Hinted, "Notation", "记谱法", "記譜法", "表記";
    PreviousGame: ["PgUp"], &[Game], Listed, "Previous game", "上一局", "上一局", "前の棋譜";
    NextGame: ["PgDn"], &[Game], Listed, "Next game", "下一局", "下一局", "次の棋譜";
    Tree: ["t"], &[Game], Hinted, "Opening tree", "开局树", "開局樹", "定跡ツリー";
    Reaching: ["o"], &[Game, Tree], Hinted, "Games with this position", "含此局面的棋局", "含此局面的棋局", "この局面の棋譜";
    CopyPosition: ["c"], &[Game, Tree], Listed, "Copy the position", "复制局面", "複製局面", "局面をコピー";
    CopyGame: ["C"], &[Game], Listed, "Copy the game", "复制棋谱", "複製棋譜", "棋譜をコピー";
    Export: ["x"], &[Game], Listed, "Export", "导出", "匯出", "書き出す";
    ExportTable: ["Ctrl+E"], &[Table, Desktop], Listed, "Export the table", "导出列表中的棋局", "匯出列表中的棋局", "一覧の棋譜を書き出す";
    CopyTag: ["Ctrl+Shift+C"], &[Desktop], Listed, "Copy the tag for a web page", "复制网页嵌入标签", "複製網頁嵌入標籤", "埋め込みタグをコピー";
    OpenAll: ["Ctrl+G"], &[Desktop], Listed, "All games here as one table", "把这里的棋局列成一张表", "把這裡的棋局列成一張表", "ここの棋譜をすべて一覧";
    OpenFile: ["Ctrl+O"], &[Desktop], Listed, "Open a file", "打开文件", "開啟檔案", "ファイルを開く";
    OpenFolder: ["Ctrl+Shift+O"], &[Desktop], Listed, "Open a folder", "打开文件夹", "開啟資料夾", "フォルダーを開く";
    Paste: ["Ctrl+V"], MAIN, Listed, "Paste a record or FEN", "粘贴棋谱或 FEN", "貼上棋譜或 FEN", "棋譜や SFEN を貼り付け";
    Library: ["Ctrl+L"], &[Desktop], Listed, "Library", "棋谱库", "棋譜庫", "ライブラリ";
    Settings: ["Ctrl+,"], &[Desktop], Listed, "Settings", "设置", "設定", "設定";
    Find: ["Ctrl+F"], MAIN, Hinted, "Find", "查找", "搜尋", "検索";
    Theme: ["T"], MAIN, Listed, "Next theme", "切换主题", "切換主題", "テーマを切り替える";
    BoardStyle: ["b"], &[Browser, Game, Tree], Listed, "Next board style", "切换棋盘样式", "切換棋盤樣式", "盤の表示を切り替える";
    Language: ["L"], MAIN, Listed, "Next language", "切换语言", "切換語言", "言語を切り替える";
    Menu: ["Shift+F10", "m"], MAIN, Quiet, "Action menu", "操作菜单", "操作選單", "操作メニュー";
    Commands: ["F9", ":"], MAIN, Always, "Commands", "命令", "命令", "コマンド";
    Help: ["F1", "?"], MAIN, Always, "Help", "帮助", "說明", "ヘルプ";
    Close: ["Esc"], ALL, Always, "Close", "返回", "返回", "閉じる";
    Quit: ["q"], MAIN, Always, "Quit", "退出", "結束", "終了";
    Choose: ["1-9"], &[Game], Quiet, "Play one of the alternatives", "选走变着", "選走變著", "分岐の手を選ぶ";
    MainLine: ["M"], &[Game], Listed, "Back to the main line", "回到主线", "回到主線", "本譜に戻る";
    Fold: ["v"], &[Game], Listed, "Fold or unfold the variations", "折叠或展开变着", "摺疊或展開變著", "変化を畳む・広げる";
    Headers: ["h"], &[Game], Listed, "Headers and bookmarks", "棋局信息与书签", "棋局資訊與書籤", "棋譜情報としおり";
    TypeMove: ["i"], &[Game], Hinted, "Type a move", "输入着法", "輸入著法", "指し手を入力";
    Comment: ["a"], &[Game], Hinted, "Write a comment", "写注释", "寫註解", "コメントを書く";
    Undo: ["Ctrl+Z"], &[Game], Listed, "Undo", "撤销", "復原", "元に戻す";
    Redo: ["Ctrl+Y", "Ctrl+Shift+Z"], &[Game], Listed, "Redo", "重做", "重做", "やり直す";
    Save: ["Ctrl+S"], &[Game], Listed, "Save", "保存", "儲存", "保存";
    SaveAs: ["S", "Ctrl+Shift+S"], &[Game], Listed, "Save as", "另存为", "另存新檔", "名前を付けて保存";
    Annotate: ["!"], &[Game], Listed, "Mark the move good or bad", "标注好棋或坏棋", "標註好棋或壞棋", "好手・悪手の印";
    Bookmark: ["B"], &[Game], Listed, "Set a bookmark", "设置书签", "設定書籤", "しおりを付ける";
    Draw: ["A"], &[Game], Listed, "Draw an arrow or a mark", "画箭头或标记", "畫箭頭或標記", "矢印や印を描く";
    ClearShapes: ["Z"], &[Game], Listed, "Clear the arrows and marks", "清除箭头和标记", "清除箭頭和標記", "矢印と印を消す";
    EditHeaders: ["H"], &[Game], Listed, "Edit the headers", "编辑棋局信息", "編輯棋局資訊", "棋譜情報を編集";
    FreeMode: ["F"], &[Game], Listed, "Free mode", "自由走子", "自由走子", "自由入力";
    Correct: ["r"], &[Game], Listed, "Correct this move", "更正这一步", "更正這一步", "この手を直す";
    DeleteMove: ["Delete", "d"], &[Game], Listed, "Delete from this move on", "删除此着及后续", "刪除此著及後續", "この手以降を削除";
    CutAfter: ["X"], &[Game], Listed, "Delete what follows", "删除后续着法", "刪除後續著法", "次の手以降を削除";
    DeleteVariation: ["D"], &[Game], Listed, "Delete this variation", "删除这个变着", "刪除這個變著", "この変化を削除";
    Promote: ["P"], &[Game], Listed, "Make this the main line", "设为主线", "設為主線", "本譜にする";
    VariationUp: ["<"], &[Game], Listed, "Move the variation up", "变着上移", "變著上移", "変化を上へ";
    VariationDown: [">"], &[Game], Listed, "Move the variation down", "变着下移", "變著下移", "変化を下へ";
    EndLine: ["#"], &[Game], Listed, "End the line", "结束对局", "結束對局", "終局にする";
    PasteHere: ["V"], &[Game], Listed, "Paste moves here", "在此粘贴着法", "在此貼上著法", "ここに指し手を貼り付け";
    CopyAs: ["y"], &[Game], Listed, "Copy in a format", "选格式复制", "選格式複製", "形式を選んでコピー";
    SetUp: ["p"], &[Game], Listed, "Set up from this position", "由此局面摆棋", "由此局面擺棋", "この局面を編集";
    NewGame: ["Ctrl+N"], MAIN, Listed, "New game", "新建棋局", "新增棋局", "新しい棋譜";
    Select: ["Space"], &[Table], Listed, "Select", "选择", "選取", "選択";
    SelectAll: ["Ctrl+A"], &[Table], Listed, "Select all", "全选", "全選", "すべて選択";
    AddGame: ["+"], &[Table], Listed, "Add a game to the file", "向文件添加棋局", "向檔案加入棋局", "ファイルに棋譜を追加";
    DeleteGames: ["Delete", "d"], &[Table], Listed, "Delete from the file", "从文件中删除", "從檔案中刪除", "ファイルから削除";
    GameUp: ["<"], &[Table], Listed, "Move up in the file", "在文件中上移", "在檔案中上移", "ファイル内で上へ";
    GameDown: [">"], &[Table], Listed, "Move down in the file", "在文件中下移", "在檔案中下移", "ファイル内で下へ";
    SetHeader: ["H"], &[Table], Listed, "Set a header in these games", "批量设置棋局信息", "批次設定棋局資訊", "棋譜情報をまとめて設定";
    OpenInTab: ["Ctrl+Enter"], &[Desktop], Listed, "Open in a new tab", "在新标签页中打开", "在新分頁中開啟", "新しいタブで開く";
    NextTab: ["Ctrl+Tab", "Ctrl+PgDn"], &[Desktop], Listed, "Next tab", "下一个标签页", "下一個分頁", "次のタブ";
    PreviousTab: ["Ctrl+Shift+Tab", "Ctrl+PgUp"], &[Desktop], Listed, "Previous tab", "上一个标签页", "上一個分頁", "前のタブ";
    CloseTab: ["Ctrl+W"], &[Desktop], Listed, "Close the tab", "关闭标签页", "關閉分頁", "タブを閉じる";
    Engine: ["e"], &[Game], Hinted, "Engine", "引擎", "引擎", "検討";
    Analyse: ["E"], &[Game], Hinted, "Analyse the game", "分析全局", "分析全局", "棋譜を解析";
    NextMistake: ["N"], &[Game], Listed, "Next mistake", "下一处失误", "下一處失誤", "次のミス";
    TryAgain: ["R"], &[Game], Listed, "Try again", "重试失误", "重試失誤", "指し直してみる";
    PlayLine: ["l"], &[Game], Listed, "Play the best line", "演示最佳变化", "示範最佳變化", "読み筋を再生";
    KeepLine: ["K"], &[Game], Listed, "Keep the line as a variation", "存为变着", "存為變著", "読み筋を変化に加える";
    Graph: ["w"], &[Game], Listed, "Graph of scores or times", "形势图或用时图", "形勢圖或用時圖", "評価値・時間のグラフ";
    PlayEngine: ["G"], &[Game], Listed, "Play against the engine", "人机对弈", "人機對弈", "エンジンと対局";
    Engines: ["Alt+E"], MAIN, Listed, "Engines", "引擎设置", "引擎設定", "エンジン設定";
    Drill: ["Ctrl+D"], &[Browser, Table, Game], Listed, "Drill these problems", "练习这些习题", "練習這些習題", "この問題を練習";
    GoOn: ["Enter"], &[Game], Quiet, "Go on in a drill", "继续练习", "繼續練習", "練習を続ける";
    ShowAnswer: ["s"], &[Game], Quiet, "Show the answer", "看答案", "看答案", "答えを見る";
    Resign: ["Q"], &[Game], Quiet, "Resign", "认输", "認輸", "投了";
    Declare: ["W"], &[Game], Quiet, "Declare a win", "入玉宣言", "入玉宣言", "入玉宣言";
    Filters: ["F4"], &[Table, Tree, List], Hinted, "Filters", "筛选", "篩選", "絞り込み";
    HideCopies: ["u"], &[Table], Listed, "Hide or show copies", "隐藏或显示重复棋局", "隱藏或顯示重複棋局", "重複を隠す・表示する";
    Player: ["Ctrl+P"], MAIN, Listed, "Players", "棋手", "棋手", "対局者";
    ShareLink: ["Alt+L"], &[Desktop], Listed, "Share as a link", "分享为链接", "分享為連結", "リンクで共有";
    Storage: ["Alt+B"], &[Desktop], Listed, "Storage and backup", "存储与备份", "儲存空間與備份", "保存領域とバックアップ";
}

/// The questions that people ask, each with its answer.
pub const QUESTIONS: &[(Message, Message)] = &[
    (Message::AskFormats, Message::AnswerFormats),
    (Message::AskArchive, Message::AnswerArchive),
    (Message::AskNoEnding, Message::AnswerNoEnding),
    (Message::AskGarbled, Message::AnswerGarbled),
    (Message::AskRules, Message::AnswerRules),
    (Message::AskSearch, Message::AnswerSearch),
    (Message::AskSettings, Message::AnswerSettings),
    (Message::AskPlay, Message::AnswerPlay),
];

/// The same for the desktop app.
pub const DESKTOP_QUESTIONS: &[(Message, Message)] = &[
    (Message::AskFormats, Message::AnswerFormats),
    (Message::AskArchive, Message::AnswerArchive),
    (Message::AskNoEnding, Message::AnswerNoEnding),
    (Message::AskRules, Message::AnswerRules),
    (Message::AskSearch, Message::AnswerLibrary),
    (Message::AskEmbed, Message::AnswerEmbed),
    (Message::AskPlay, Message::AnswerPlay),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_means_two_things_in_one_place() {
        for &scope in ALL {
            for binding in scope.bindings() {
                assert!(
                    binding.keys.iter().all(|key| scope.command(key) == Some(binding.command)),
                    "{binding:?} in {scope:?}"
                );
            }
        }
    }
}
