// The one stylesheet that all boards share. Being constructed, it needs nothing of a page's CSP.

import { FIT } from "./fit.js";
import { PALETTE } from "./palette.js";

/** The board's greatest width for each `size`, which the manual also gives as a number. */
const SIZES = {
  ":not([size=small i],[size='2'],[size=large i],[size='1'],[size=xlarge i])": 400,
  ":is([size=small i],[size='2'])": 280,
  ":is([size=large i],[size='1'])": 520,
  "[size=xlarge i]": 660,
};

/** The least room in which the moves stand beside the board. */
const BESIDE = 270;

const sizes = Object.entries(SIZES).map(
  ([size, width]) => `
:host(${size}){--_width:var(--qifu-width,${width}px)}
@container (min-width:${width + BESIDE}px){
:host(${size}) .listed{max-width:calc(var(--_width) + 390px);--_columns:minmax(0,var(--_width)) minmax(230px,1fr);--_notes:auto}
}`,
);

// The text is shipped as it stands, so it is written without spare spaces.
const FRAME = `
:host{display:block;min-width:0;margin-block:1em;max-width:100%;container-type:inline-size;contain-intrinsic-inline-size:min(var(--_width) + 26px,100vw - 32px)}
:host([hidden]),[hidden]{display:none!important}
*{box-sizing:border-box}
.card{--_line:color-mix(in srgb,var(--_text) 13%,transparent);--_tint:color-mix(in srgb,var(--_text) 5%,transparent);--_round:var(--qifu-radius,12px);position:relative;max-width:calc(var(--_width) + 26px);padding:min(12px,2cqi);border:1px solid var(--_line);border-radius:var(--_round);background:var(--_panel);color:var(--_text);font-size:14px;font-style:normal;font-weight:400;line-height:1.45;text-align:left;white-space:normal;direction:ltr;overflow-wrap:anywhere;print-color-adjust:exact;-webkit-tap-highlight-color:transparent}
:focus{outline:0}
:focus-visible{outline:2px solid var(--_accent);outline-offset:-2px}
button,select{font:inherit;color:inherit;cursor:pointer;touch-action:manipulation}
button{border:0;padding:0;background:none}
select{min-width:0;height:28px;padding:0 4px;border:1px solid var(--_line);border-radius:6px;background:var(--_panel);text-overflow:ellipsis}
svg{display:block;fill:none;stroke-linejoin:round;stroke-linecap:round}
small{font-size:12px;font-weight:400;color:var(--_muted);font-variant-numeric:tabular-nums}
.top>:not(:empty){margin-bottom:8px}
.top>[part]{white-space:pre-line;padding-inline:2px}
[part=caption]{font-size:17px;font-weight:600;line-height:1.3}
[part=heading]{font-size:13px;color:var(--_muted)}
[part=games]{width:100%}
.top>[part=message]{padding:8px 12px;border-left:3px solid;border-radius:6px;color:var(--_wrong);background:color-mix(in srgb,var(--_wrong) 9%,transparent)}
.top:has(+:empty)>[part=message]{margin:0}
.waiting{aspect-ratio:.8;border-radius:6px;background:var(--_tint)}
.crowded{content-visibility:auto;contain-intrinsic-height:auto calc(min(var(--_width),100cqi)*1.45);overflow-clip-margin:12px}
.deferred [part=board]{aspect-ratio:.92}
.deferred :is([part=board],[part=controls] *)>svg,.deferred .bar{display:none}
.game{display:grid;grid-template-columns:var(--_columns,minmax(0,1fr));gap:8px 14px}
[aria-live]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}`;

const BOARD = `
.board-panel{display:grid;grid-template-columns:minmax(0,1fr);gap:6px;container-type:inline-size;user-select:none;-webkit-user-select:none}
[part=board]{position:relative;touch-action:manipulation}
[part=board]>svg{width:100%;overflow:visible}
[role=grid]{position:absolute;display:flex;flex-direction:column}
[role=row]{display:flex}
[role=row],[role=gridcell]{flex:1}
.solving [role=gridcell]{cursor:pointer}
[role=gridcell]:focus-visible{outline:3px solid var(--_label);border-radius:6px}
.picked,.hinted,.missed{border-radius:14%;--_ring:var(--_accent);box-shadow:0 0 0 3px var(--_ring);background:color-mix(in srgb,var(--_ring) 18%,transparent)}
.xiangqi :is(.picked,.hinted,.missed){border-radius:50%}
.hinted{--_ring:light-dark(#1d5fd0,#ffd54a)}
.missed{--_ring:var(--_wrong)}
.player-bar{display:flex;align-items:center;gap:10px}
[part~=player]{flex:1;display:flex;align-items:center;gap:6px;min-width:0;padding-inline:2px;font-weight:600;white-space:nowrap}
bdi{overflow:hidden;text-overflow:ellipsis}
.disc{flex:none;width:12px;height:12px;border-radius:50%;background:var(--_red);box-shadow:0 0 0 2px var(--_piece),0 0 0 3px var(--_piece-edge);margin:3px}
.disc.second{background:var(--_black)}
[part~=stand]{display:flex;justify-content:end;min-width:46%;height:11cqi;padding:.6cqi 1.5cqi;border-radius:5px;background:var(--_board);box-shadow:inset 0 0 0 1px color-mix(in srgb,var(--_grid) 45%,transparent)}
.shogi .far{flex-direction:row-reverse}
.shogi .far [part~=player]{justify-content:end}
.far [part~=stand]{justify-content:start}
.far [data-hand] svg{rotate:180deg}
[data-hand]{position:relative;width:9.6cqi}
[data-hand] svg{width:100%;height:100%;overflow:visible}
[data-hand] b{position:absolute;z-index:1;right:-2px;bottom:-1px;min-width:1.35em;padding:0 .25em;border-radius:1em;background:var(--_text);color:var(--_panel);font-size:max(10px,2.8cqi);line-height:1.35;text-align:center;white-space:nowrap}
.question{position:absolute;inset:0;display:flex;gap:12px;align-items:center;justify-content:center;border-radius:6px;background:#0006}
.question button{border:1px solid var(--_line);display:grid;justify-items:center;gap:4px;min-width:30%;padding:10px;border-radius:var(--_round);background:var(--_panel);box-shadow:0 4px 16px #0005;font-weight:600}
.question svg{width:16cqi}`;

const CONTROLS = `
.prompt{display:flex;align-items:center;gap:8px;min-height:30px;margin-top:4px;padding-inline:2px}
[part=status]{flex:1;color:var(--_muted);line-height:1.25}
[part=status]:is(.right,.solved,.wrong){font-weight:600;color:var(--_accent)}
[part=status].wrong{color:var(--_wrong)}
[part=choices]{max-width:45%;margin-left:auto;border-color:var(--_accent)}
[part=controls]{display:flex;gap:2px;margin-top:4px;padding:3px;border-radius:calc(var(--_round)*.75);background:var(--_tint)}
[part=controls] button{flex:1 1 auto;height:38px;border-radius:calc(var(--_round)/2);font-weight:600}
[part=controls] svg{width:20px;margin:auto;stroke:currentColor;stroke-width:2}
[part=controls] :is([part~=back],[part~=next]){flex-grow:3}
[part=controls] [part~=next]:enabled,[part=controls] [part~=hint]{background:var(--_accent);color:var(--_panel)}
[part~=autoplay]{color:var(--_muted)}
[part~=autoplay][aria-pressed=true]{color:var(--_accent)}
[part~=autoplay] svg{fill:currentColor}
[part~=flip]{color:var(--_muted)}
button:disabled{opacity:.3;cursor:default}
@media (hover:hover){[part=controls] button:enabled:hover,[part=move]:hover{box-shadow:inset 0 0 0 99px var(--_line)}}
[part=controls] :focus-visible{outline-offset:1px}`;

const NOTES = `
.notes{display:flex;flex-direction:column;height:var(--_notes,260px);contain:size}
.brief{height:var(--_notes,160px)}
.bar{display:flex;align-items:center;justify-content:space-between;gap:8px;padding:0 0 6px 6px;border-bottom:1px solid var(--_line);font-size:13px;color:var(--_muted)}
.bar span{font-weight:600}
[part=moves],[part=comment]{overflow:auto;scrollbar-width:thin;scrollbar-color:var(--_line) transparent}
[part=moves]{flex:1;padding-block:4px;contain:strict}
.passage{display:grid;grid-template-columns:1fr 1fr;content-visibility:auto;contain-intrinsic-height:auto 230px}
.near,.game:not(.crowded) :is(.passage:has(+.near),.near+.passage,.near+*+.passage){content-visibility:visible}
[part=move]{padding:1px 4px;border-radius:5px;text-align:left}
.passage>[part=move]{grid-column:1;display:flex;align-items:baseline;gap:5px;padding:4px 6px 4px 0;font-weight:500}
.passage>.second{grid-column:2}
.passage>button>small{flex:none;min-width:28px;text-align:right}
.passage i,.variation{grid-column:1/-1}
i{color:var(--_muted);font-size:13px;font-synthesis:none;white-space:pre-line}
.passage>i{padding:2px 6px 6px 8px}
.variation{margin:2px 0 2px 8px;padding:1px 4px;border-left:2px solid var(--_line);font-size:13px;line-height:1.7}
.variation i{padding-inline:3px}
.depth-2{margin-left:18px}.depth-3{margin-left:28px}.depth-4{margin-left:38px}
.unplayed{color:var(--_wrong)}
[aria-current]{background:var(--_accent);color:var(--_panel)}
[aria-current] small{color:inherit}
[part=comment]{flex:none;max-height:12em;padding:8px 12px;border-left:3px solid var(--_accent);border-radius:6px;background:var(--_tint);white-space:pre-line}
.notes [part=comment]{max-height:40%;margin-top:6px}
@media (forced-colors:active){[aria-current],.picked,.hinted,.missed{outline:3px solid Highlight;outline-offset:-3px}}
@media print{.card{break-inside:avoid}[part=controls],select,[part=moves],.bar{display:none}.notes{height:auto;contain:none}}`;

export const sheet = new CSSStyleSheet();
sheet.replaceSync(PALETTE + FRAME + sizes.join("") + BOARD + CONTROLS + NOTES + FIT);

/** @type {string[]} */
const insets = [];

/**
 * A class that sets an element in from its parent's edges, by shares of the height and width.
 * @param {number} top
 * @param {number} left
 */
export function insetClass(top, left) {
  const inset = `${top * 100}% ${left * 100}%`;
  if (!insets.includes(inset)) sheet.insertRule(`.inset-${insets.push(inset) - 1}{inset:${inset}}`);
  return `inset-${insets.indexOf(inset)}`;
}
