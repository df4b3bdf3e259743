// Every word of the interface, but for those that only one mode has.

import { speakersOf } from "./speaker.js";

/** @type {Record<string, string>} */
const WORDS = {
  tag: "en|zh-Hans|zh-Hant|ja",
  xiangqi: "Xiangqi board|象棋棋盘|象棋棋盤|シャンチー盤",
  shogi: "Shogi board|将棋棋盘|將棋棋盤|将棋盤",
  xiangqi0: "Red|红方|紅方|紅",
  xiangqi1: "Black|黑方||黒",
  shogi0: "Sente|先手",
  shogi1: "Gote|后手|後手",
  handicap0: "Shitate|下手",
  handicap1: "Uwate|上手",
  shogiSquare: "{0}{1}|{0}{2}",
  xiangqiSquare: "file {0} rank {1}|{2}路第{1}线|{2}路第{1}線|{2}路{1}段目",
  startPosition: "Start position|起始局面||開始局面",
  emptyStand: "No pieces in hand|无持驹|無持駒|持駒なし",
  loading: "Loading…|加载中…|載入中…|読み込み中…",
  score: "{0}|{1}",
  viewer: "Game record|棋谱|棋譜",
  onHand: "On Hand|持驹|持駒",
  empty: "empty|空||空き",
  toMove: "{0} to move|轮到{0}|輪到{0}|{0}の番",
  check: "check|将军|將軍|王手",
  wins: "{0} wins|{0}胜|{0}勝|{0}勝ち",
  moved: "{0} from {1} to {2}|{0}从{1}到{2}|{0}從{1}到{2}|{0}、{1}から{2}へ",
  dropped: "{0} dropped on {2}|{0}打入{2}||{0}を{2}に打つ",
  takes: "takes {0}|吃{0}||{0}を取る",
  promotes: "promotes|升变|升變|成る",

  start: "Go to the start|回到起始局面||最初へ",
  "previous-branch": "Previous branch|上一分支|上一分支|前の分岐へ",
  back: "Back|上一步||一手戻る",
  next: "Next move|下一步||一手進む",
  "next-branch": "Next branch|下一分支|下一分支|次の分岐へ",
  end: "Go to the end|跳到最后|跳到最後|最後へ",
  autoplay: "Play the moves|自动播放|自動播放|自動再生",
  flip: "Flip the board|翻转棋盘|翻轉棋盤|盤面を反転",
  "main-line": "Back to the main line|返回主线|返回主線|本譜に戻る",
  "short-start": "Start|起始||最初",
  "short-previous-branch": "Branch|上一分支||前の分岐",
  "short-back": "Back|上一步||戻る",
  "short-next": "Next|下一步||進む",
  "short-next-branch": "Branch|下一分支||次の分岐",
  "short-end": "End|最后|最後",
  "short-main-line": "Main|主线|主線|本譜",
  "short-autoplay": "Play|播放||再生",
  "short-flip": "Flip|翻转|翻轉|反転",
  alternatives: "Alternatives|变着|變著|変化",
  variations: "Variations: {0}|{0} 种变着|{0} 種變著|変化 {0} 件",
  choiceOf: "{0} alternatives|有 {0} 种着法|有 {0} 種著法|次の手は {0} 通り",
  details: "Details|详情|詳情|詳細",
  close: "Close|关闭|關閉|閉じる",
  search: "Search the games|搜索对局|搜尋對局|対局を検索",
  game: "Game {0}|第 {0} 局",
  choices: "Choose the next move|选择下一步|選擇下一步|次の手を選ぶ",
  select: "Select|请选择|請選擇|選択",
  moves: "Moves|着法|著法|指し手",
  comment: "Comment|注释|註解|コメント",
  games: "Choose a game|选择对局|選擇對局|対局を選ぶ",
  notation: "Notation|记谱法|記譜法|表記",
  "notation-file": "As written|原文",
  "notation-chinese": "Chinese|简体中文|簡體中文|中国式（簡体）",
  "notation-traditional": "Traditional|繁体中文|繁體中文|中国式（繁体）",
  "notation-algebraic": "Algebraic|代数式|代數式|代数式",
  "notation-japanese": "Japanese|日式||日本式",
  "notation-western": "Western|西式||西洋式",
  "notation-numeric": "Numeric|数字|數字|数字",
  "notation-kawasaki": "Kawasaki|川崎式",

  hint: "Hint|提示||ヒント",
  answer: "Show the answer|显示答案|顯示答案|答えを見る",
  promote: "Promote|升变|升變|成る",
  "no-promote": "Don’t promote|不升变|不升變|成らない",
  restart: "Start the problem again|重新解题|重新解題|最初からやり直す",
  "short-restart": "Again|重来|重來|やり直す",

  "ending-resignation": "Resignation|认输|認輸|投了",
  "ending-checkmate": "Checkmate|将死|將死|詰み",
  "ending-stalemate": "No legal move|困毙|困斃|指せる手なし",
  "ending-perpetualCheck": "Perpetual check|长将|長將|連続王手の千日手",
  "ending-timeUp": "Out of time|超时|超時|時間切れ",
  "ending-foul": "Foul|犯规|犯規|反則",
  "ending-declaration": "Declaration|入玉宣言",
  "ending-forfeit": "Forfeit|弃权|棄權|不戦",
  "ending-repetition": "Repetition|重复局面|重複局面|千日手",
  "ending-impasse": "Impasse|持将棋|持將棋|持将棋",
  "ending-draw": "Draw|和棋||引き分け",
  "ending-moveLimit": "Move limit|步数上限|步數上限|最大手数",
  "ending-suspended": "Suspended|中断|中斷|中断",
  "ending-sealed": "Sealed move|封棋||封じ手",
  "ending-noMate": "No mate|无杀|無殺|不詰",
  "ending-takeBack": "Taken back|悔棋||待った",
  "ending-end": "End|结束|結束|終局",
  "foul-twoPawns": "Two pawns|二步||二歩",
  "foul-pawnDropMate": "Pawn-drop mate|打步诘|打步詰|打ち歩詰め",
  "foul-selfCheck": "King left in check|送将|送將|王手放置",
  "foul-deadPiece": "Piece with no move|无处可走的棋子|無處可走的棋子|行き所のない駒",
  "foul-illegal": "Illegal move|犯规|犯規|反則",

  unplayed: "{0} could not be played|{0} 无法走出|{0} 無法走出|{0} は指せません",
  atLine: "Line {0}: {1}|第 {0} 行：{1}||{0} 行目：{1}",
  atByte: "Byte {0}: {1}|第 {0} 字节：{1}|第 {0} 位元組：{1}|{0} バイト目：{1}",
  andMore: "{0} (and {1} more)|{0}（另有 {1} 处）|{0}（另有 {1} 處）|{0}（ほか {1} 件）",
  noDownload:
    "Could not download {0} ({1})|无法下载 {0}（{1}）|無法下載 {0}（{1}）|{0} をダウンロードできません（{1}）",
  badFile:
    "The file “{0}” must be inside the base folder|文件“{0}”必须位于棋谱文件夹内|檔案「{0}」必須位於棋譜資料夾內|ファイル「{0}」は棋譜フォルダー内に置いてください",
  noElement:
    "No element has the id “{0}”|找不到 id 为“{0}”的元素|找不到 id 為「{0}」的元素|id が「{0}」の要素がありません",
  noGame:
    "There is no game {0}: the record has {1}|没有第 {0} 局，共 {1} 局|沒有第 {0} 局，共 {1} 局|第 {0} 局はありません（全 {1} 局）",
  badView:
    "This is not a Qifu view, or it is damaged|不是 Qifu 视图，或已损坏|不是 Qifu 視圖，或已損壞|Qifu のビューではないか、壊れています",
  newView:
    "This view needs a newer version of Qifu|此视图需要新版 Qifu|此視圖需要新版 Qifu|このビューには新しい版の Qifu が必要です",

  // The art names the pieces in English.
  xiangqiK: "|帅|帥",
  xiangqik: "|将|將|将",
  xiangqiA: "|仕",
  xiangqia: "|士",
  xiangqiB: "|相",
  xiangqib: "|象",
  xiangqiN: "|马|馬",
  xiangqiR: "|车|車",
  xiangqiC: "|炮",
  xiangqiP: "|兵",
  xiangqip: "|卒",
  shogiK: "|玉将|玉將|玉",
  shogiR: "|飞车|飛車",
  shogiB: "|角行",
  shogiG: "|金将|金將|金",
  shogiS: "|银将|銀將|銀",
  shogiN: "|桂马|桂馬",
  shogiL: "|香车|香車",
  shogiP: "|步兵||歩",
  "shogi+R": "|龙王|龍王|竜",
  "shogi+B": "|龙马|龍馬|馬",
  "shogi+S": "|成银|成銀",
  "shogi+N": "|成桂",
  "shogi+L": "|成香",
  "shogi+P": "|成步||と金",
};

/** @typedef {import("./speaker.js").Say} Say */

export const speaker = speakersOf(WORDS);

/** A failure that can be told in the page's language. Its message is a key of the table. */
export class TranslatableError extends Error {
  /**
   * @param {string} key
   * @param {(string | number)[]} values
   */
  constructor(key, ...values) {
    super(key);
    this.values = values;
  }
}
