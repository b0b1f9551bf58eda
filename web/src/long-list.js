// Fills an element a batch in each frame, so that hundreds of items never hold up typing.

/** @template Item */
export class LongList {
  #parent;
  #batchSize;
  #nodeOf;
  /** @type {Item[]} */
  #items = [];
  #added = 0;
  #frame = 0;

  /**
   * @param {Element} parent
   * @param {number} batchSize Enough to fill what can be seen without scrolling.
   * @param {(item: Item) => Node} nodeOf
   */
  constructor(parent, batchSize, nodeOf) {
    this.#parent = parent;
    this.#batchSize = batchSize;
    this.#nodeOf = nodeOf;
    addEventListener("beforeprint", () => this.reach(this.#items.length));
  }

  /** @param {Item[]} items */
  show(items) {
    this.#parent.replaceChildren();
    this.#items = items;
    this.#added = 0;
    this.#add(this.#batchSize);
  }

  /**
   * Makes sure that an item is there now.
   * @param {number} index
   */
  reach(index) {
    if (index >= this.#added) this.#add(index - this.#added + this.#batchSize);
  }

  /** @param {number} count */
  #add(count) {
    const batch = this.#items.slice(this.#added, this.#added + count);
    this.#parent.append(...batch.map(this.#nodeOf));
    this.#added += batch.length;
    const isBusy = this.#added < this.#items.length;
    this.#parent.ariaBusy = `${isBusy}`;
    cancelAnimationFrame(this.#frame);
    if (!isBusy) return;
    // The first callback comes before this batch is drawn.
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(() => this.#add(this.#batchSize));
    });
  }
}
