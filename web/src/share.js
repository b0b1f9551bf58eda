// Copies a link.

/** @import { View } from "./address.js" */
import { linkTo } from "./address.js";
import { byId } from "./dom.js";

/** @param {View} view */
export async function copyLink(view) {
  const note = byId("note");
  if (["about:", "blob:", "data:"].includes(location.protocol)) {
    note.textContent = "This copy of the page is part of another, and has no address to link to.";
    return;
  }
  const link = linkTo(view);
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
