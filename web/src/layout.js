// Where the board, the buttons and the notes stand: stacked, side by side, or on a phone held sideways.
//
// For a board of width w, its column is w × --_slope + --_fixed high. --_fixed adds up the rows in
// styles.js: a player's bar with its gap, a name, the status line and the buttons.

/** The board's greatest width for each `size`, which the manual also gives as a number. */
const SIZES = {
  ":not([size=small i],[size='2'],[size=large i],[size='1'],[size=xlarge i])": 400,
  "[size=small i],[size='2']": 280,
  "[size=large i],[size='1']": 520,
  "[size=xlarge i]": 660,
};

/** The least room in which the moves stand beside the board. */
const ROOM_BESIDE = 290;
/** A narrower board is hard to read, so the page or the card scrolls instead. */
const MIN_BOARD = "160px";
/** Six buttons of 44 px. */
const MIN_BUTTONS = "270px";

const STACKED = `--_areas:"board" "prompt" "controls" "notes" minmax(0,1fr);--_columns:minmax(0,1fr);--_flow:column;--_turn:0;--_gap:8px;--_wrap:nowrap;--_keys:calc(var(--_status,0)*1px + var(--_buttons,0)*54px)`;
const BESIDE = `--_areas:"board notes" "prompt notes" "controls notes" 1fr;--_flow:column-reverse;--_turn:-1;--_gap:0px;--_wrap:wrap;--_notes:auto;--_pane:min(var(--_lesson)*1px + 12px,42%)`;
const SIDEWAYS = `--_areas:"board notes" minmax(0,1fr) "board prompt" "board controls";--_columns:auto minmax(0,1fr);--_flow:column-reverse;--_turn:-1;--_gap:0px;--_wrap:nowrap;--_notes:auto;--_keys:0px;--_pane:min(var(--_lesson)*1px,58% - var(--_tools,0px)*.7);--_bar:none`;

const sizes = Object.entries(SIZES).map(
  ([size, width]) => `
:host(:where(${size})){--_width:var(--qifu-width,${width}px)}
@container (min-width:${width + ROOM_BESIDE}px){
:host(:where(${size})) .listed{max-width:calc(var(--_width) + 400px);${BESIDE};--_columns:minmax(0,var(--_width)) minmax(250px,1fr)}
}`,
);

const GRID = `
.card{${STACKED};--_slope:calc(var(--_aspect,1.1) + var(--_stands,0)*.11);--_fixed:calc(var(--_stands,0)*6px + var(--_names,0)*27px + var(--_keys));--_pane:min(var(--_lesson)*1px,max(124px,23svh))}
.game{display:grid;grid-template:var(--_areas)/var(--_columns);column-gap:14px}
.board-panel{grid-area:board;width:var(--_fitted,100%);margin:0 auto auto}
.prompt{grid-area:prompt}
[part=controls]{grid-area:controls;align-self:start}
.notes{grid-area:notes;display:flex;flex-direction:var(--_flow);gap:6px;min-width:0;min-height:0;margin-top:var(--_gap)}
.listed .notes{height:var(--_notes,calc(var(--_pane) + var(--_list)*1px));contain:size}
.playable .pane{flex:none;height:var(--_pane)}
.card:not(.playable) .pane{max-height:14em}`;

// On a phone the board gives way, so that it fits the screen with the buttons and the comment.
// Sideways there is no height to give, so the heading and the chooser of games come after it.
const PHONE = `
@media screen and (max-width:600px),screen and (max-height:500px){
.card{--_fitted:min(100%,max(200px,(100svh - 20px - var(--_heading,0px) - var(--_games,0px) - var(--_tools,0px) - var(--_fixed) - min(var(--_lesson)*1px,max(124px,23svh)))/var(--_slope)))}
.card:has(.about>:not([hidden])){--_heading:27px}
.card:has([part=games]){--_games:52px}
}
@media screen and (max-height:500px){@container (min-width:480px){
:host .card:is(.playable,.annotated){${SIDEWAYS};max-width:860px;--_fitted:min(var(--_width),100cqi - 310px,max(${MIN_BOARD},(100svh - 20px - var(--_fixed))/var(--_slope)))}
.card.playable{display:flex;flex-direction:column}
.playable .top{display:contents}
.playable :is(.about,.games){order:1;margin-top:4px}
.playable .game{min-height:min(300px,100svh - 20px)}
.playable .notes{contain:size}
.playable:not(.listed) .pane{flex:1}
}}`;

// With `fit`, the host and `.game` are both size containers. From the host's width, `.game` takes the
// height that it would like, and shrinks if the card is then too tall. The board is sized by what is
// left, so a caption or a message of any height needs no measuring.
// Where the parent has no height, Chromium reports a container of none, and the window stands in.
// --_aside and --_below are the least room for the notes; --_spare and --_under the most.
const HOST = ":host([fit]:not([fit='0'],[fit=false i]))";
const FIT = `@media screen{
${HOST}{container-type:size;contain-intrinsic-height:100svh;height:100%;margin-block:0;display:grid;place-items:center}
${HOST} .card{${STACKED};--_pane:min(var(--_lesson)*1px,104px);--_bar:flex;--_edge:calc(2*min(12px,2cqi) + 2px);--_aside:0px;--_below:0px;--_spare:0px;--_under:0px;display:flex;flex-direction:column;width:min(100cqw,max(${MIN_BUTTONS},(var(--_box) - var(--_edge) - var(--_fixed))/var(--_slope)) + var(--_edge) + var(--_spare));max-width:none;--_box:100cqh;max-height:var(--_box);overflow:hidden auto;scrollbar-width:thin}
${HOST} .card.annotated{--_below:calc(var(--_pane) + var(--_tools,0px) + 8px);--_under:268px}
${HOST} .card.listed{--_below:calc(var(--_pane) + var(--_tools,0px) + clamp(44px,30cqh - 150px,160px));--_bar:none}
@container (min-width:550px) or ((min-width:480px) and (min-aspect-ratio:4/5)){
${HOST} .card.annotated{${BESIDE};--_columns:auto minmax(0,1fr);--_bar:flex;--_aside:clamp(246px,40cqw,310px);--_spare:360px;--_below:0px;--_under:0px;min-width:min(100cqw,550px)}
}
@container (max-height:0px){${HOST} .card{--_box:100svh}}
@container (min-width:480px) and (min-height:1px) and (max-height:440px){
${HOST} .card:is(.playable,.annotated){${SIDEWAYS};--_aside:290px;--_spare:400px;--_below:0px;--_under:0px}
}
${HOST} .waiting{min-height:0}
${HOST} .game{container-type:size;height:calc((100cqw - var(--_edge) - var(--_aside))*var(--_slope) + var(--_fixed) + var(--_under));min-height:calc(${MIN_BOARD}*var(--_slope) + var(--_fixed) + var(--_below))}
${HOST} .board-panel{width:min(100cqw - var(--_aside),(100cqh - var(--_fixed) - var(--_below))/var(--_slope))}
${HOST} .prompt{contain:inline-size}
${HOST} [part=controls]{min-width:min(100cqw,${MIN_BUTTONS})}
${HOST} .notes{height:auto;contain:size}
${HOST} .card:not(.listed) .pane{flex:1;max-height:none}
}`;

// On paper the score follows the board, whole and with its comments.
const PAPER = `@media print{
:host{container-type:normal}
:host .card.card{max-width:none;padding:0;border:0;background:none}
.game,.listed .notes,.score{display:block;height:auto;contain:none}
.crowded{content-visibility:visible}
.board-panel{width:min(100%,var(--_width));margin:0;break-inside:avoid}
[part=controls],[part=choices],[part=details],[part=fold],.games,.bar,.blank,.listed .pane,.arrows [data-node]{display:none}
.playable .pane,.card:not(.playable) .pane{height:auto;max-height:none}
[part=moves]{contain:none;overflow:visible;columns:250px;column-gap:28px}
.row{break-inside:avoid}
.printed{display:block}
.card [part=moves] [aria-current]{background:none;color:inherit;font-weight:700}
}`;

export const LAYOUT = GRID + sizes.join("") + PHONE + FIT + PAPER;
