// Small ways to build and change elements. Text only ever becomes text nodes.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Sets attributes; `undefined` removes one.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * Text with its `<br>`s as line breaks: the only markup that is honoured.
 * @param {string} text
 */
export const withBreaks = (text) => text.replace(/<br\s*\/?>/gi, "\n");

/**
 * Text whose ▲ and △ stay dark on light: in a light ink, the black one would read as white.
 * @param {string} text
 */
export const withMarks = (text) =>
  withBreaks(text)
    .split(/([▲△☗☖])/)
    .map((piece, n) => (n % 2 ? html("span", { class: "mark" }, piece) : piece));

/**
 * Puts text in an element, which is hidden while there is none.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== withBreaks(text)) element.replaceChildren(...withMarks(text));
  element.hidden = !text;
}

/**
 * The `data-NAME` of the element that an event happened in.
 * @param {Event} event
 * @param {string} name
 */
export const dataAt = (event, name) =>
  /** @type {Element} */ (event.target).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);

/**
 * The parts that are given, with a dot between them.
 * @param {(string | false | undefined)[]} parts
 */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
