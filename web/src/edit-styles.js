// What edit mode adds to the stylesheet.

import { INPUT } from "./input-styles.js";

const BOARD = `
.picking .arrows [data-node]{pointer-events:none}
.preview{opacity:.7}
.target,.capture{--_spot:color-mix(in srgb,var(--_arrow-green) 75%,transparent)}
.target{background:radial-gradient(circle closest-side,var(--_spot) 28%,#0000 32%)}
.capture{border-radius:14%;box-shadow:inset 0 0 0 .7cqi var(--_spot)}
.xiangqi :is(.target,.capture){border-radius:50%}
.xiangqi .capture{box-shadow:0 0 0 .5cqi var(--_spot),inset 0 0 0 .4cqi var(--_spot)}
@media (hover:hover){:is(.target,.capture):hover{background:color-mix(in srgb,var(--_spot) 45%,transparent)}}
@media (forced-colors:active){.target,.capture{outline:2px dotted Highlight;outline-offset:-6px}}`;

const SLOTS = `
.pane{order:var(--_turn)}
.card:has([name=tools]:not([hidden])){--_tools:46px}
[name=tools]{flex:none;display:flex;align-items:center;gap:4px;min-width:0}
[name=tools]::slotted(:only-of-type){flex:1;min-width:0}
[name=comment]::slotted(*){flex:1 1 0;box-sizing:border-box;width:100%;min-height:0;margin:0;padding:8px 12px;border:0;border-radius:calc(var(--_round)*.75);background:none;color:inherit;font:inherit;font-size:15px;line-height:23px;resize:none;overflow:auto;scrollbar-width:thin;outline-offset:-2px}
[name=comment]::slotted(:focus-visible){outline:2px solid var(--_accent)}
.slotted::after{display:none}
@media print{[name=tools]{display:none}}`;

const TRIAL = `
.card{--_own:var(--qifu-own,color-mix(in srgb,#e06c00 60%,var(--_text)))}
.card:has([part=trial]){--_tools:50px}
[part=trial]{flex:none;display:flex;align-items:center;justify-content:center;height:44px;border-radius:calc(var(--_round)*.75);background:color-mix(in srgb,var(--_arrow-yellow) 16%,transparent);color:var(--_own);font-size:13px;line-height:1.2;text-align:center}
[part=trial] button{flex:1 1 auto;display:flex;align-items:center;justify-content:center;gap:6px;height:100%;border-radius:inherit;font-weight:600;white-space:nowrap}
[part=trial] svg{width:18px;height:18px;stroke:currentColor;stroke-width:2}
@media (hover:hover){[part=trial] button:hover{background:var(--_line)}}
[part~=own],.own{color:var(--_own)}
[part~=own]>span,.own>span{text-decoration:underline dotted;text-underline-offset:4px}
.card [part~=own][aria-current]{background:var(--_own)}
.tried{margin:0 2px 2px 0;padding:4px 6px;border-radius:5px;color:var(--_own);white-space:nowrap}
.tried.shown{box-shadow:inset 0 0 0 1.5px var(--_own);font-weight:600}
.yours{margin-right:6px;padding:1px 6px;border-radius:5px;background:var(--_own);color:var(--_panel);font-size:12px;font-weight:600;white-space:nowrap}
@media print{[part=trial]{display:none}}`;

export const sheet = new CSSStyleSheet();
sheet.replaceSync(INPUT + BOARD + SLOTS + TRIAL);
