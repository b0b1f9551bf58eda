// The package's entry. Its tables are modules, as every bundler follows an import, and few a URL.

import { load } from "./pourtable.mjs";

export { load, TableError } from "./pourtable.mjs";

/** @type {Map<string, Promise<ReturnType<typeof load>>>} */
const tables = new Map();

export async function stones() {
  return decodeOnce("stones", () => import("./stones.base64.mjs"));
}

export async function jugs() {
  return decodeOnce("jugs", () => import("./pours.base64.mjs"));
}

/** @param {string} name @param {() => Promise<{default: string}>} importText */
function decodeOnce(name, importText) {
  let table = tables.get(name);
  if (!table) {
    table = importText().then((text) =>
      load(Uint8Array.from(atob(text.default), (byte) => byte.charCodeAt(0))),
    );
    tables.set(name, table);
    // The next call tries again, as the network may be back.
    table.catch(() => tables.delete(name));
  }
  return table;
}
