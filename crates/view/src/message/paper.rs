//! The words of printed sheets and exported pages.

messages! {
    SheetProblems: "Problems", "习题", "習題", "問題";
    SheetAnswers: "Answers", "答案", "答案", "解答";
    SheetScore: "Game record", "棋谱", "棋譜", "棋譜";
    SheetName: "Name", "姓名", "姓名", "名前";
    SheetNumber: "{0}.", "第{0}题", "第{0}題", "第{0}問";
    SheetRedFirst: "Red to move", "红先", "紅先", "紅先";
    SheetBlackFirst: "Black to move", "黑先", "黑先", "黒先";
    SheetToMove: "{0} to move", "{0}先走", "{0}先走", "{0}番";
    SheetMateIn: "mate in {0}", "{0}步杀", "{0}步殺", "{0}手詰";
    SheetWinIn: "win in {0}", "{0}步胜", "{0}步勝", "{0}手で勝ち";
    SheetDrawIn: "draw in {0}", "{0}步和", "{0}步和", "{0}手で引き分け";
    SheetOneMove: "the best move", "下一步", "下一步", "次の一手";
    SheetMoves: "{0} moves", "{0}步", "{0}步", "{0}手";
    SheetNoAnswer: "The record gives no answer.", "棋谱没有给出答案。", "棋譜沒有給出答案。", "棋譜に解答がありません。";
    SheetStart: "Diagram {0}: the start", "图{0}　起始局面", "圖{0}　起始局面", "第{0}図　開始局面";
    SheetAfter: "Diagram {0}: after {1}", "图{0}　{1} 之后", "圖{0}　{1} 之後", "第{0}図は{1}まで";
    PageNeedsScript: "This board needs JavaScript.", "这个棋盘需要 JavaScript。", "這個棋盤需要 JavaScript。", "この盤の表示には JavaScript が必要です。";
    EmbedAdvice: "Upload this folder to your site, and paste this into your page. If the page is in another folder, put this folder's address before the two file names.", "把这个文件夹上传到网站，再把下面的代码粘贴到网页里。如果网页在别的文件夹，请在两个文件名前加上这个文件夹的网址。", "把這個資料夾上傳到網站，再把下面的程式碼貼到網頁裡。如果網頁在別的資料夾，請在兩個檔名前加上這個資料夾的網址。", "このフォルダーをサイトにアップロードし、次のコードをページに貼り付けてください。ページが別のフォルダーにある場合は、2 つのファイル名の前にこのフォルダーのアドレスを付けます。";
    EmbedNeedsServer: "The board shows once this folder is on a web server. A browser loads no modules from a disk.", "文件夹放到网站上以后，棋盘才会显示。浏览器不能从磁盘加载模块。", "資料夾放到網站上以後，棋盤才會顯示。瀏覽器不能從磁碟載入模組。", "盤は、フォルダーをウェブサーバーに置くと表示されます。ブラウザーはディスクからモジュールを読み込めません。";
    ChoosePage: "Page", "页面", "頁面", "ページ";
    PageWithBoard: "A board to step through", "可逐步演示的棋盘", "可逐步演示的棋盤", "再生できる盤";
    PageOfProblems: "Problems to print", "可打印的习题", "可列印的習題", "印刷用の問題";
    PageOfMoves: "Moves to print", "可打印的棋谱", "可列印的棋譜", "印刷用の棋譜";
    ExportSheet: "A sheet to print", "可打印的页面", "可列印的頁面", "印刷用のシート";
    NoProblemIn: "{0}: a record with no moves and no position is left out", "{0}：没有着法也没有局面的棋谱已略去", "{0}：沒有著法也沒有局面的棋譜已略去", "{0}：指し手も局面もない棋譜は除きました";
    SheetTooLong: "A sheet holds at most 1,000 games. Filter the table, or select some.", "一份最多 1,000 局。请先筛选或选择一部分。", "一份最多 1,000 局。請先篩選或選取一部分。", "シートにできるのは 1,000 局までです。絞り込むか、一部を選択してください。";
}
