// Copying text, also on a site without HTTPS, which has no `navigator.clipboard`.

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill, true);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return isCopied;
  }
}
