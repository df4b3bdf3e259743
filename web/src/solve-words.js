// What a solver is told.

import { speakersOf } from "./speaker.js";

export const speaker = speakersOf({
  yourMove: "Find the best move|请找出最佳着法|請找出最佳著法|最善手を指してください",
  right: "Correct|正确|正確|正解",
  wrong: "Wrong move. Try again|不对，请再试一次|不對，請再試一次|不正解です。もう一度",
  defended:
    "Wrong move: {0} defends. Try again|不对，对方走{0}。请再试一次|不對，對方走{0}。請再試一次|不正解です。{0}で逃れます",
  notRecorded:
    "That is not the recorded solution. Try again|这不是棋谱的解法，请再试一次|這不是棋譜的解法，請再試一次|作意ではありません。もう一度",
  brokenOff:
    "Right so far, but the record cannot be played from here|到此正确，但棋谱后面的着法走不通|到此正確，但棋譜後面的著法走不通|ここまで正解ですが、この先の棋譜は再生できません",
  solved: "Solved!|解题成功！|解題成功！|クリア！",
  hinted: "Hint: {0}|提示：{0}||ヒント：{0}",
});
