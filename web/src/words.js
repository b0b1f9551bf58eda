// Small pieces of English.

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(amount: number) => string} */
export const litres = (amount) => `${amount}\u00a0L`;

/** @type {(items: string[], word?: string) => string} */
export const listed = (items, word = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : items.join("");
