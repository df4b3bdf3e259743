//! The words for a problem's solution.

messages! {
    MateIn: "{0}-ply mate: {1}", "{0} 步连将杀：{1}", "{0} 步連將殺：{1}", "{0}手詰：{1}";
    MateOfSomeLength: "There is a mate, but the shortest was not found in time.", "有连将杀，但限时内未找到最短的杀法。", "有連將殺，但限時內未找到最短的殺法。", "詰みがありますが、時間内に最短手順は見つかりませんでした。";
    NoMateByChecks: "No mate by checks.", "没有连将杀。", "沒有連將殺。", "不詰です。";
    MateUnknown: "Unknown: the search ran out of time or memory.", "未知：搜索用尽了时间或内存。", "未知：搜尋用盡了時間或記憶體。", "不明：時間またはメモリが足りませんでした。";
    RecordedAnswer: "Recorded: {0}", "谱着：{0}", "譜著：{0}", "棋譜の解答：{0}";
    AnswerSound: "The recorded answer is sound.", "谱着正确。", "譜著正確。", "棋譜の解答は正しい手順です。";
    AnswerLonger: "The recorded answer mates too, but only at ply {0}.", "谱着也能成杀，但要 {0} 步。", "譜著也能成殺，但要 {0} 步。", "棋譜の解答でも詰みますが、{0}手かかります。";
    AnswerIllegal: "In the recorded answer, {1} at ply {0} is illegal.", "谱着第 {0} 步 {1} 不合规则。", "譜著第 {0} 步 {1} 不合規則。", "棋譜の解答の {0}手目 {1} は反則です。";
    AnswerQuiet: "In the recorded answer, {1} at ply {0} is no check.", "谱着第 {0} 步 {1} 不是将军。", "譜著第 {0} 步 {1} 不是將軍。", "棋譜の解答の {0}手目 {1} は王手ではありません。";
    AnswerEscapes: "In the recorded answer, {1} at ply {0} lets the king escape.", "谱着第 {0} 步 {1} 之后，对方可以解杀。", "譜著第 {0} 步 {1} 之後，對方可以解殺。", "棋譜の解答の {0}手目 {1} では逃れがあります。";
    AnswerUnfinished: "The recorded answer stops before the mate, with {1} at ply {0}.", "谱着到第 {0} 步 {1} 为止，尚未成杀。", "譜著到第 {0} 步 {1} 為止，尚未成殺。", "棋譜の解答は {0}手目 {1} で終わっていて、まだ詰んでいません。";
    Cook: "Cook: {1} at ply {0} mates too.", "另解：第 {0} 步走 {1} 也能成杀。", "另解：第 {0} 步走 {1} 也能成殺。", "余詰：{0}手目 {1} でも詰みます。";
}
