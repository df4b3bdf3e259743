// The words for a reader's own moves.

import { speakersOf } from "./speaker.js";

export const speaker = speakersOf({
  invitation:
    "Move a piece to try your own idea|走动棋子，试试自己的着法|走動棋子，試試自己的著法|駒を動かして、自分の手を試せます",
  yours: "Your move|试走|試走|検討",
  "take-back": "Take back|悔棋||待った",
  clear: "Clear|清除||消去",
  copy: "Copy|复制|複製|コピー",
  "about-take-back":
    "Take back your last move or arrow|撤销最后试走的一步或箭头|復原最後試走的一步或箭頭|最後に試した手や矢印を取り消す",
  "about-clear":
    "Clear all your moves and arrows|清除所有试走的着法和箭头|清除所有試走的著法和箭頭|試した手と矢印をすべて消す",
  "about-copy":
    "Copy the game with your moves|复制棋谱和试走的着法|複製棋譜和試走的著法|試した手を含めて棋譜をコピー",
  copied: "Copied as {0}|已复制 {0} 棋谱|已複製 {0} 棋譜|{0} 形式でコピーしました",
  notCopied:
    "The browser did not allow copying|浏览器不允许复制|瀏覽器不允許複製|ブラウザーがコピーを許可しませんでした",
});
