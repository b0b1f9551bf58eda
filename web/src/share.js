// Copies a link.

/** @import { View } from "./address.js" */
import { linkTo } from "./address.js";
import { tell } from "./scroll.js";

/** @param {View} view */
export async function copyLink(view) {
  if (["about:", "blob:", "data:"].includes(location.protocol)) {
    tell("note", "This copy of the page is part of another, and has no address to link to.");
    return;
  }
  const link = linkTo(view);
  try {
    await navigator.clipboard.writeText(link);
    const caveat = " It points to this file, so put the page on a website to share it.";
    tell("note", `Link copied.${location.protocol === "file:" ? caveat : ""}`);
  } catch {
    // There is no clipboard on plain HTTP, or the user has refused it.
    tell("note", `The browser would not copy the link. Here it is: ${link}`);
  }
}
