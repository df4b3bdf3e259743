// The one stylesheet that all boards share. Being constructed, it needs nothing of a page's CSP.

import { LAYOUT } from "./layout.js";
import { PALETTE } from "./palette.js";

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
.top>:not(:empty,.about),.about>*{margin-bottom:8px}
.top>[part],[part=heading]{white-space:pre-line;padding-inline:2px}
[part=caption]{font-size:17px;font-weight:600;line-height:1.3}
.about{display:flex;align-items:baseline;gap:8px;font-size:13px;color:var(--_muted)}
[part=details]{flex:none;min-width:44px;height:44px;margin:-12px 0 -5px auto;color:var(--_accent)}
[part=games]{display:flex;align-items:center;gap:10px;width:100%;height:44px;padding:0 14px 0 10px;border:1px solid var(--_line);border-radius:8px;white-space:nowrap}
[part=games]::after{content:"";flex:none;width:7px;height:7px;margin:-4px 0 0 auto;border:solid var(--_muted);border-width:0 2px 2px 0;rotate:45deg}
[part=loading]{position:absolute;top:50%;left:50%;translate:-50% -50%;padding:8px 18px;border-radius:20px;background:var(--_panel);box-shadow:0 0 0 1px var(--_line);color:var(--_muted);white-space:nowrap}
.top>[part=message]{padding:8px 12px;border-left:3px solid;border-radius:6px;color:var(--_wrong);background:color-mix(in srgb,var(--_wrong) 9%,transparent)}
.top:has(+:empty)>[part=message]{margin:0}
.waiting{aspect-ratio:.8;border-radius:6px;background:var(--_tint)}
.crowded{content-visibility:auto;contain-intrinsic-height:auto calc(min(var(--_width),100cqi)*1.45);overflow-clip-margin:12px}
.deferred [part=board]{aspect-ratio:.92}
.deferred :is([part=board],[part=controls] *)>svg,.deferred .bar{display:none}
.mark{display:inline-block;min-width:1.2em;margin-right:1px;border-radius:3px;background:var(--_chip);color:#111;font-size:.85em;font-weight:400;line-height:1.2;text-align:center;vertical-align:.08em}
[aria-current] .mark{background:#fcedc8}
[aria-live]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}`;

const BOARD = `
.board-panel{display:grid;grid-template-columns:minmax(0,1fr);gap:6px;container-type:inline-size;user-select:none;-webkit-user-select:none}
[part=board]{position:relative;touch-action:manipulation}
[part=board]>svg{width:100%;overflow:visible}
.arrows{position:absolute;inset:0;pointer-events:none}
.arrows [data-node]{pointer-events:all;cursor:pointer;stroke:#0000;stroke-width:24}
.badge circle{stroke:#fff;stroke-width:4}
.badge text{fill:var(--_panel);stroke:none;font:700 36px system-ui,sans-serif;text-anchor:middle}
[role=grid]{position:absolute;display:flex;flex-direction:column}
[role=row]{display:flex}
[role=row],[role=gridcell]{flex:1}
[role=gridcell]:focus-visible{outline:3px solid var(--_label);border-radius:6px}
.player-bar{display:flex;align-items:center;gap:10px}
[part~=player]{flex:1;display:flex;align-items:center;gap:6px;min-width:0;padding-inline:2px;font-weight:600;white-space:nowrap}
bdi{overflow:hidden;text-overflow:ellipsis}
.disc{flex:none;width:12px;height:12px;border-radius:50%;background:var(--_red);box-shadow:0 0 0 2px var(--_piece),0 0 0 3px var(--_piece-edge);margin:3px}
.disc.second{background:var(--_black)}
[part~=stand]{display:flex;justify-content:end;min-width:46%;height:11cqi;padding:.6cqi 1.5cqi;border-radius:5px;background:var(--_board);box-shadow:inset 0 0 0 1px color-mix(in srgb,var(--_grid) 45%,transparent),inset 0 -3px color-mix(in srgb,var(--_frame) 55%,transparent)}
[part~=stand]:empty::before{content:attr(data-empty);margin:auto;color:var(--_label);font-size:12px;opacity:.8}
.shogi .far{flex-direction:row-reverse}
.shogi .far [part~=player]{justify-content:end}
.far [part~=stand]{justify-content:start}
.far [data-hand] svg{rotate:180deg}
[data-hand]{position:relative;width:9.6cqi}
[data-hand] svg{width:100%;height:100%;overflow:visible}
[data-hand] b{position:absolute;z-index:1;right:-2px;bottom:-1px;min-width:1.35em;padding:0 .25em;border-radius:1em;background:var(--_text);color:var(--_panel);font-size:max(10px,2.8cqi);line-height:1.35;text-align:center;white-space:nowrap}`;

const CONTROLS = `
.prompt{display:flex;align-items:center;height:calc(var(--_status)*1px);padding:4px 2px 0}
.branching .prompt{padding-right:136px;font-size:13px}
[part=status]{flex:1;max-height:100%;overflow:hidden auto;color:var(--_muted);line-height:1.2}
[part=status]:is(.right,.solved,.wrong){font-weight:600;color:var(--_accent)}
[part=status].wrong{color:var(--_wrong)}
[part=controls]{position:relative;display:flex;margin-top:4px;padding:3px;border-radius:calc(var(--_round)*.75);background:var(--_tint)}
[part=controls] button{flex:1 1 auto;min-width:44px;height:44px;border-radius:calc(var(--_round)/2);font-weight:600}
[part=controls] svg{width:20px;height:20px;margin:auto;stroke:currentColor;stroke-width:2}
[part=controls] span{display:block;font-size:10.5px;font-weight:400;line-height:14px;white-space:nowrap}
[part=controls] :is([part~=back],[part~=next]){flex-grow:3}
[part=controls] [part~=next]:enabled,[part=controls] [part~=hint]{background:var(--_accent);color:var(--_panel)}
.tools{position:absolute;right:0;bottom:calc(100% + 3px);display:flex}
[part~=autoplay],[part~=flip]{color:var(--_muted)}
[part~=autoplay][aria-pressed=true],[part~=main-line]:enabled{color:var(--_accent)}
[part~=autoplay] svg{fill:currentColor}
button:disabled{opacity:.3;cursor:default}
@media (hover:hover){:is([part=controls],[part=moves],.pane) button:enabled:hover{box-shadow:inset 0 0 0 99px var(--_line)}}
[part=controls] :focus-visible{outline-offset:1px}`;

const NOTES = `
.pane{position:relative;display:flex;flex-direction:column;justify-content:end;min-height:0;border-radius:calc(var(--_round)*.75);background:var(--_tint)}
.blank::after{content:attr(data-empty);position:absolute;inset:0;display:grid;place-items:center;color:var(--_muted);font-size:12px;opacity:.6;pointer-events:none}
[part=moves],[part=comment],[part=choices]{overflow:auto;scrollbar-width:thin;scrollbar-color:var(--_line) transparent}
[part=comment]{flex:1 1 auto;min-height:0;padding:8px 12px;font-size:15px;line-height:23px;white-space:pre-line}
[part=choices]{flex:none;display:flex;flex-wrap:var(--_wrap);gap:3px;max-height:max(62px,60%);padding:3px}
select[part=choices]{height:44px;margin:3px;padding:0 10px;border-color:var(--_accent)}
[part=choice]{flex:1 0 auto;display:flex;align-items:center;gap:6px;height:44px;padding:0 8px;border:1px solid var(--_line);border-radius:calc(var(--_round)/2);background:var(--_panel);font-weight:500;white-space:nowrap}
[part=choice] b{min-width:20px;border-radius:10px;background:linear-gradient(var(--_dot),var(--_dot)) var(--_dot);--_dot:var(--_arrow-blue);color:var(--_panel);font-size:12px;line-height:20px}
[part=choice]:first-child b{--_dot:var(--_arrow-green)}
.score{flex:1;display:flex;flex-direction:column;min-height:0}
.bar{display:var(--_bar,flex);align-items:center;justify-content:space-between;gap:8px;padding:0 0 6px 6px;border-bottom:1px solid var(--_line);font-size:13px;color:var(--_muted)}
.bar span{font-weight:600}
[part=moves]{flex:1;padding-block:4px;contain:strict}
[part=moves] button{padding:1px 4px;border-radius:5px;text-align:left}
.row{display:grid;grid-template-columns:minmax(0,1.2fr) minmax(0,1fr)}
.row>*{display:flex}
.row>.first{padding-right:10px}
.row>.second{grid-column:2}
.whole{grid-column:1/-1}
.aside{background:color-mix(in srgb,var(--_arrow-blue) 13%,transparent)}
.row [data-node]{flex:1;display:flex;flex-wrap:wrap;align-items:baseline;gap:0 4px;min-width:0;padding-block:5px;font-weight:500}
.row span{max-width:100%}
.first small{min-width:22px;text-align:right}
.whole [data-node]{padding-left:30px;color:var(--_muted)}
time{margin-left:auto;color:var(--_muted);font-size:10.5px;font-weight:400}
.noted>span::after{content:"";display:inline-block;width:5px;height:5px;margin:0 -7px 0 2px;border-radius:50%;background:var(--_accent);vertical-align:.5em}
[part=moves] [part=fold]{flex:none;align-self:center;min-width:26px;height:26px;margin-inline:1px;padding:0;background:var(--_tint);color:var(--_accent);font-size:12px;font-weight:600;text-align:center}
.variation{margin:2px 0 2px 14px;padding:1px 4px;border-left:2px solid var(--_arrow-blue);font-size:13px;line-height:1.8}
.variation .noted{margin-right:5px}
.variation time,.printed{display:none}
.printed{margin:0 0 4px 30px;font-size:13px;white-space:pre-line}
.unplayed{color:var(--_wrong)}
.card [aria-current]{background:var(--_accent);color:var(--_panel)}
[aria-current] :is(small,time){color:inherit}
[aria-current].noted>span::after{background:currentColor}
@media (forced-colors:active){[aria-current]{outline:3px solid Highlight;outline-offset:-3px}}`;

export const sheet = new CSSStyleSheet();
sheet.replaceSync(PALETTE + FRAME + BOARD + CONTROLS + NOTES + LAYOUT);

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
