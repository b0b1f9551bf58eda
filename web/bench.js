// Times the page's first answer and later ones, beside a bare page that only echoes a field.

import { setTimeout as rest } from "node:timers/promises";
import { launch, run, save } from "./tests/programs.js";

const OPENINGS = 9;
const EDITS = 20;
const KEYSTROKE_MILLISECONDS = 150;
const BARE_PAGE = `<!doctype html><input id="a" oninput="echo.textContent = value"><p id="echo">0`;

/** A puzzle, and two values for its first field. The later ones are the heaviest of their kinds. */
const EDITED = {
  "a classic": ["#jugs?b=5&c=8&goal=4", "3", "7"],
  "stones, the widest search": ["#stones?b=193&c=382", "193", "1"],
  "jugs, 201 amounts": ["#jugs?b=200&c=200", "1", "3"],
  "tap, 396 moves": ["#tap?b=200&goal=100", "199", "1"],
};

const browser = await launch();
const urls = [save("pourtable.html", run("pourtable-lab", "page")), save("bare.html", BARE_PAGE)];

/** In the page: from the start of loading to the end of the first frame after the scripts. */
function watchOpening() {
  window.opened = new Promise((done) => {
    const afterFrame = () => setTimeout(() => done(performance.now()));
    addEventListener("DOMContentLoaded", () => requestAnimationFrame(afterFrame));
  });
}

/**
 * In the page: the script, style, layout and paint for one edit's answer, without the wait for a
 * frame. Or the whole time, with its waits, until the board has followed.
 */
async function timeEdit([text, withBoard]) {
  const field = document.querySelector("#a");
  const frameStart = new Promise((done) => requestAnimationFrame(() => done(performance.now())));
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const script = performance.now() - start;
  const drawingStart = await frameStart;
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  const answered = script + performance.now() - drawingStart;
  if (!withBoard) return answered;
  while (document.querySelector("#board[aria-busy=true]")) await scheduler.postTask(() => {});
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - start;
}

async function open(url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchOpening);
  // The browser goes on working for a while after it has made a window.
  await rest(700);
  await page.goto(url);
  return page;
}

async function timeOpening(url) {
  const page = await open(url);
  const time = await page.evaluate(() => window.opened);
  await page.close();
  return time;
}

/** Lets the page and the bare one take turns, and prints a row. */
async function compare(job, rounds, time) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const side of [0, 1]) {
      await rest(KEYSTROKE_MILLISECONDS);
      times[side].push(await time(side, round));
    }
  }
  const [median, bare] = times.map((all) => all.sort((x, y) => x - y)[rounds >> 1]);
  const cells = [median, times[0].at(-1), bare].map((each) => `${each.toFixed(1)} ms`);
  console.log(`| ${job} | ${cells.join(" | ")} | ${(median / bare).toFixed(1)} |`);
}

console.log("| job | median | slowest | bare page | times as long |\n|---|---|---|---|---|");
await compare("first answer", OPENINGS, (side) => timeOpening(urls[side]));
for (const [job, [hash, ...texts]] of Object.entries(EDITED)) {
  const pages = [await open(urls[0] + hash), await open(urls[1])];
  for (const withBoard of [false, true]) {
    await compare(withBoard ? "and its board" : job, EDITS, (side, round) =>
      pages[side].evaluate(timeEdit, [texts[round % 2], withBoard]),
    );
  }
  for (const page of pages) await page.close();
}
await browser.close();
