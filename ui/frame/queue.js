// Work that is done one piece at a time, in the order in which it was asked for.

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * Does something once all before it has ended, well or badly.
   * @template T
   * @param {() => Promise<T> | T} work
   * @returns {Promise<T>}
   */
  async add(work) {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return await done;
  }
}
