// The `fit` attribute: the largest board with which the whole card fits the host's box.
//
// The host and `.game` are both size containers. From the host's width, `.game` takes the height
// that it would like, and shrinks if the card is then too tall. The board is sized by what is left,
// so a caption or a message of any height needs no measuring.

/** @import { Screen } from "./screen.js" */

const HOST = ":host([fit]:not([fit='0'],[fit=false i]))";

/** A narrower board is hard to read, so the card scrolls instead. */
const MIN_BOARD = "160px";
/** The boxes in which the moves and the comment stand beside the board. */
const WIDE = "(min-width:550px) or ((min-width:480px) and (min-aspect-ratio:4/5))";

// For a board of width w, its column is w × --_slope + --_fixed high. --_fixed adds up the rows in
// styles.js: a player's bar with its gap, a name, the status line and the buttons.
// --_aside and --_below are the least room for the notes; --_spare and --_under the most.
export const FIT = `@media screen{
${HOST}{container-type:size;contain-intrinsic-height:100svh;height:100%;margin-block:0;display:grid;place-items:center}
${HOST} .card{--_slope:calc(var(--_aspect,1.1) + var(--_stands,0)*.11);--_fixed:calc(var(--_stands,0)*6px + var(--_names,0)*27px + var(--_status,0)*40px + var(--_buttons,0)*48px);--_edge:calc(2*min(12px,2cqi) + 2px);--_aside:0px;--_below:0px;--_spare:0px;--_under:0px;--_flow:column;--_column:100%;display:flex;flex-direction:column;width:min(100cqw,max(${MIN_BOARD},(100cqh - var(--_edge) - var(--_fixed))/var(--_slope)) + var(--_edge) + var(--_spare));max-width:none;max-height:100cqh;overflow:hidden auto;scrollbar-width:thin}
${HOST} .card.annotated{--_below:clamp(96px,24cqh,268px);--_under:268px}
@container ${WIDE}{
${HOST} .card.annotated{--_flow:row;--_aside:clamp(246px,40cqw,299px);--_spare:344px;--_below:0px;--_under:0px;--_column:200px;min-width:min(100cqw,550px)}
}
${HOST} .waiting{min-height:0}
${HOST} .game{container-type:size;display:flex;flex-direction:var(--_flow);height:calc((100cqw - var(--_edge) - var(--_aside))*var(--_slope) + var(--_fixed) + var(--_under));min-height:calc(${MIN_BOARD}*var(--_slope) + var(--_fixed) + min(var(--_below),96px))}
${HOST} .play{--_fitted:min(100cqw - var(--_aside),(100cqh - var(--_fixed) - var(--_below))/var(--_slope));flex:none;align-self:center;width:var(--_fitted);min-width:var(--_column)}
${HOST} .board-panel{width:var(--_fitted);margin-inline:auto}
${HOST} .prompt{height:36px}
${HOST} [part=status]{max-height:100%;overflow:hidden}
${HOST} .game>:is(.notes,[part=comment]){flex:1;min-width:0;min-height:0;height:auto;max-height:none}
}`;

/**
 * Gives the stylesheet what a screen is made of. None of it changes from move to move.
 * @param {HTMLElement} card
 * @param {Screen} [screen]
 */
export function describeLayout(card, screen) {
  card.classList.toggle("annotated", !!screen?.hasNotes);
  for (const [name, value] of Object.entries(screen?.layout ?? {})) {
    card.style.setProperty(`--_${name}`, `${Number(value)}`);
  }
}
