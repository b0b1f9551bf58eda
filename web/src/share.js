// Copies a link.

import { byId } from "./dom.js";

/** @param {string} hash */
export async function copyLink(hash) {
  const note = byId("note");
  if (["about:", "blob:", "data:"].includes(location.protocol)) {
    note.textContent = "This copy of the page is part of another, and has no address to link to.";
    return;
  }
  const link = new URL(hash, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    note.textContent =
      location.protocol === "file:"
        ? "Link copied. It points to this file, so put the page on a website to share it."
        : "Link copied.";
  } catch {
    // There is no clipboard on plain HTTP, or the user has refused it.
    note.textContent = `The browser would not copy the link. Here it is: ${link}`;
  }
}
