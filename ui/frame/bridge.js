// The only file that knows of Tauri. Its types come from protocol.d.ts, which Rust generates.

/** @import { Event as HostEvent, Reply, Request } from "../protocol.js" */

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
  const request = Object.assign({ type }, ...fields);
  const reply = await Reflect.get(window, "__TAURI__").core.invoke("request", { request });
  return reply.value;
}

/**
 * Frees a listing, a table or a game, or cancels a task.
 * @param {number | null | undefined} id
 */
export function release(id) {
  if (id) call("release", { id });
}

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
