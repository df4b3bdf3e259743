//! The words of "Copy as".

messages! {
    CopyWholeGame: "The game", "整局棋谱", "整局棋譜", "棋譜全体";
    CopyBoard: "The position", "当前局面", "目前局面", "現在の局面";
    CopyMovesBefore: "The moves up to here", "到此为止的着法", "到此為止的著法", "ここまでの指し手";
    CopyMovesAfter: "The moves from here on", "此后的着法", "此後的著法", "ここからの指し手";
    CopiedPartAs: "{0}: copied as {1}", "已复制{0}：{1}", "已複製{0}：{1}", "{0}をコピーしました：{1}";
    PlainText: "Plain text", "文字棋谱", "文字棋譜", "テキスト";
    ForForums: "{0} (for forums)", "{0}（论坛用）", "{0}（論壇用）", "{0}（掲示板用）";
    InSimplified: "Simplified Chinese", "简体", "簡體", "簡体字";
    InTraditional: "Traditional Chinese", "繁体", "繁體", "繁体字";
    InAlgebraic: "Algebraic", "代数记法", "代數記法", "代数式";
    InJapanese: "Japanese", "日式", "日式", "符号";
    InWestern: "Western", "西式", "西式", "欧米式";
    InNumeric: "Western, in digits", "西式（数字）", "西式（數字）", "欧米式（数字）";
    InKawasaki: "Kitao-Kawasaki", "北尾-川崎式", "北尾-川崎式", "北尾・川崎式";
}
