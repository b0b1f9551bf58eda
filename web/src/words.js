// Small pieces of English.

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(amount: number) => string} */
export const litres = (amount) => `${amount}\u00a0L`;

/** @type {(items: string[]) => string} */
export const listed = (items) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
