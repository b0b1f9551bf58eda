// Copies the address.

import { byId } from "./dom.js";

export async function copyLink() {
  const note = byId("note");
  try {
    await navigator.clipboard.writeText(location.href);
    note.textContent =
      location.protocol === "file:"
        ? "Link copied. It points to this file, so put the page on a website to share it."
        : "Link copied.";
  } catch {
    // There is no clipboard on plain HTTP, or the user has refused it.
    note.textContent = "The browser would not copy the link. Copy it from the address bar.";
  }
}
