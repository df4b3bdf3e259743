// How picking a piece looks, in solve mode and in edit mode.

export const INPUT = `
.picking [role=gridcell]{cursor:pointer}
.picking :is([data-draggable],button[data-hand]){cursor:grab;touch-action:none}
.picking [data-hand] svg{position:relative;z-index:1;pointer-events:none}
.picked,.hinted,.missed{border-radius:14%;--_ring:var(--_accent);box-shadow:0 0 0 3px var(--_ring);background:color-mix(in srgb,var(--_ring) 18%,transparent)}
.xiangqi :is(.picked,.hinted,.missed){border-radius:50%}
.hinted{--_ring:var(--_hint)}
.missed{--_ring:var(--_wrong)}
.question{position:absolute;inset:0;display:flex;gap:12px;align-items:center;justify-content:center;border-radius:6px;background:#0006}
.question button{border:1px solid var(--_line);display:grid;justify-items:center;gap:4px;min-width:30%;padding:10px;border-radius:var(--_round);background:var(--_panel);box-shadow:0 4px 16px #0005;font-weight:600}
.question svg{width:16cqi}
@media (forced-colors:active){.picked,.hinted,.missed{outline:3px solid Highlight;outline-offset:-3px}}`;
