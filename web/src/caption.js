// The two lines below the stage.

import { byId, setText } from "./dom.js";

/**
 * @param {string} message
 * @param {string} progress
 * @param {"plain" | "refused" | "hint" | "solved"} [tone]
 */
export function showCaption(message, progress, tone = "plain") {
  byId("caption").dataset.tone = tone;
  setText(byId("message"), message);
  setText(byId("progress"), progress);
}
