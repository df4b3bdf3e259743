// What the mouse does beyond a plain click.

const MODIFIERS = { Shift: "\uE008", Ctrl: "\uE009" };

/** A move to the middle of something, or to a share of its height. */
async function moveTo(app, selector, share) {
  return { type: "pointerMove", ...(await app.aim(selector, "", share)) };
}

const act = (app, type, actions) =>
  fetch(`${app.url}/actions`, {
    method: "POST",
    body: JSON.stringify({ actions: [{ type, id: type, actions }] }),
  });

const press = (button) => ["pointerDown", "pointerUp"].map((type) => ({ type, button }));

/** Clicks with a button, perhaps while Shift or Ctrl is held. */
export async function click(app, selector, { button = 0, key } = {}) {
  const move = await moveTo(app, selector);
  if (key) await act(app, "key", [{ type: "keyDown", value: MODIFIERS[key] }]);
  await act(app, "pointer", [move, ...press(button)]);
  if (key) await act(app, "key", [{ type: "keyUp", value: MODIFIERS[key] }]);
}

export async function drag(app, from, to, share) {
  const [down, up] = press(0);
  await act(app, "pointer", [await moveTo(app, from), down, await moveTo(app, to, share), up]);
}
