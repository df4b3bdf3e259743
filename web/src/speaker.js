// Looks words up in a table of "English|简体|繁體|日本語". An empty column repeats the one before.

/**
 * The words for a key, with values in the places of {0}, {1} and so on; "" if there are none.
 * @typedef {(key: string, ...values: (string | number)[]) => string} Say
 */

/**
 * @param {Record<string, string>} table
 * @returns {(tag: string) => Say} the words for a language, English unless it is Chinese or Japanese
 */
export function speakersOf(table) {
  /** @type {Say[]} */
  const speakers = [0, 1, 2, 3].map((column) => {
    /** @type {Map<string, string>} */
    const phrases = new Map();
    for (const key in table) {
      const columns = table[key].split("|", column + 1);
      phrases.set(key, columns.filter(Boolean).pop() ?? "");
    }
    return (key, ...values) =>
      (phrases.get(key) ?? "").replace(/{(\d)}/g, (_, n) => `${values[n]}`);
  });
  return (tag) => {
    if (/^ja\b/i.test(tag)) return speakers[3];
    if (/^(zh-(hant|tw|hk|mo)|yue)\b/i.test(tag)) return speakers[2];
    return speakers[Number(/^zh\b/i.test(tag))];
  };
}
