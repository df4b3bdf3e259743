// Asking the Rust side again and again how some work stands.

/**
 * Does a step, and again after a pause for as long as it returns true.
 * @param {number} pause in milliseconds
 * @param {() => Promise<unknown>} step
 */
export async function repeat(pause, step) {
  while (await step()) await new Promise((resolve) => setTimeout(resolve, pause));
}
