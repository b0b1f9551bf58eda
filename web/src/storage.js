// What the page remembers for as long as the browser's tab is open.

/**
 * A sandboxed frame, or the user's settings, may forbid the storage.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * Null if nothing is remembered under this name.
 * @type {(name: string) => any}
 */
export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(sessionStorage.getItem(`pourtable ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`pourtable ${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
