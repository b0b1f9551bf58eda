// Measures of the layout, for either browser. Those that find faults run in the page.

import { inflateSync } from "node:zlib";

/** Wider than those of most printers. */
export const MARGINS = { top: "1in", bottom: "1in", left: "1in", right: "1in" };

export function findSpills() {
  const boxes = document.querySelectorAll(
    "html, .card, #move-list, #amounts, .place, #fields input",
  );
  const spilt = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const icons = [...document.querySelectorAll(".controls svg")];
  const specks = icons.filter(
    (icon) => icon.checkVisibility() && icon.getBoundingClientRect().width < 16,
  );
  return [...spilt, ...specks].map((box) => box.id || box.className || box.tagName);
}

/** On a wide screen, the list of moves must show too. */
export function findOffScreen() {
  return ["scene", ...(innerWidth >= 1024 ? ["move-list"] : [])].filter((id) => {
    const { top, bottom } = document.getElementById(id).getBoundingClientRect();
    return top < 0 || bottom > innerHeight;
  });
}

/** Firefox compresses the objects of a PDF, so the streams are searched too. */
export function countSheets(pdf) {
  const text = Buffer.from(pdf).toString("latin1");
  const streams = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const objects = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")));
  return [text, ...objects].join().match(/\/Type\s*\/Page\b/g).length;
}
