// The two tables, which the page carries as Base64.

/** @import { Kind } from "./types.js" */
import { load } from "../../readers/js/pourtable.mjs";
import { byId } from "./dom.js";

const tables = { stones: loadTable("stones-table"), jugs: loadTable("jugs-table") };

/** @param {Kind} kind */
export const tableOf = (kind) => tables[kind.table];

/** @param {string} id */
function loadTable(id) {
  const text = atob(byId(id).textContent);
  return load(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
}
