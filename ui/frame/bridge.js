// The way to the Rust side, in whichever host. Its types come from protocol.d.ts, which Rust generates.

/** @import { Event as HostEvent, Reply, Request, Spot } from "../protocol.js" */

/**
 * What the interface runs on: the desktop app, or a browser.
 * @typedef {object} Host
 * @property {(request: Request) => Promise<{ value?: unknown }>} send
 * @property {boolean} isBrowser it has one window, one engine, and files of its own
 * @property {Record<string, () => unknown>} commands those that only it has
 * @property {(spot: Spot) => unknown} [share] makes a link to a game
 */

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/**
 * The fields of a request, as a list of no argument or one.
 * @template {Request["type"]} Type
 * @template [Fields=Omit<Extract<Request, { type: Type }>, "type">]
 * @typedef {keyof Fields extends never ? [] : [fields: Fields]} Arguments
 */

/**
 * What the reply or event of a type carries, which may be nothing.
 * @template Union, Type
 * @typedef {[Extract<Union, { type: Type, value: unknown }>] extends [never] ? undefined
 *   : Extract<Union, { type: Type, value: unknown }>["value"]} Value
 */

/**
 * Sends a request to the Rust side. It rejects with a message for the user.
 * @template {Request["type"]} Type
 * @param {Type} type
 * @param {Arguments<Type>} fields
 * @returns {Promise<Value<Reply, Type>>}
 */
export async function call(type, ...fields) {
  const reply = await host.send(Object.assign({ type }, ...fields));
  return /** @type {Value<Reply, Type>} */ (reply.value);
}

/**
 * Frees a listing, a table or a game, or cancels a task.
 * @param {number | null | undefined} id
 */
export function release(id) {
  if (id) call("release", { id });
}

/** @param {HostEvent} event */
export const raise = (event) => dispatchEvent(new CustomEvent("qifu", { detail: event }));

/**
 * Listens for an event from the Rust side.
 * @template {HostEvent["type"]} Type
 * @param {Type} type
 * @param {(value: Value<HostEvent, Type>) => unknown} handle
 * @param {AbortSignal} [until]
 */
export function hear(type, handle, until) {
  const listener = (/** @type {Event} */ event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.type === type) handle(detail.value);
  };
  addEventListener("qifu", listener, { signal: until });
}
