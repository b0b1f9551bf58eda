// The main jobs in Firefox. Playwright drives only its own build of it, so Puppeteer does here.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, run, save } from "./programs.js";

const url = save("pourtable.html", run("pourtable-lab", "page"));
const executablePath = process.env.FIREFOX || onPath("firefox-esr");
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
after(() => browser.close());

function firefoxTest(name, hash, work) {
  test(`Firefox: ${name}`, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1280, height: 585 });
    await page.goto(url + hash);
    await work(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

async function shows(page, selector, text) {
  const has = (selector, text) => document.querySelector(selector).textContent.includes(text);
  await page.waitForFunction(has, { polling: 20 }, selector, text);
}

async function pointAt(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  await page.mouse.move(Math.round(x + width / 2), Math.round(y + height / 2));
}

firefoxTest("the book's puzzle is typed and solved, and Back leaves it", "#jugs", async (page) => {
  for (const [id, text] of Object.entries({ a: "8", b: "5", c: "3", goal: "4,4,0" })) {
    await page.$eval(`#${id}`, (field) => field.select());
    await page.type(`#${id}`, text);
  }
  await page.click("#offers button");
  await shows(page, "#headline", "7 pours");
  await page.evaluate(() => history.back());
  await shows(page, "#headline", "No solution");
});

firefoxTest("keys step and play, whatever has the focus", "#jugs?a=8&b=9&c=10", async (page) => {
  await page.click("#amounts label:nth-child(2)");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#progress", "Step 1 of 2");
  await page.focus("#speed");
  for (const key of ["ArrowLeft", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await shows(page, "#progress", "Step 2 of 2");
  assert.equal(await page.$eval("#speed", (it) => it.value), "1");
  await page.keyboard.press("p");
  await shows(page, "#message", "This is the start");
  await shows(page, "#progress", "that is the goal");
  const isOnScreen = (it) => it.getBoundingClientRect().bottom <= innerHeight;
  assert.ok(await page.$eval("#scene", isOnScreen));
});

firefoxTest(
  "clicks and a drag solve it, over a reload",
  "#tap?a=3&b=5&goal=2&mode=try",
  async (page) => {
    for (const key of "TB") await page.click(`[aria-keyshortcuts=${key}]`);
    await page.reload();
    await shows(page, "#progress", "1 move made, 1 still needed");
    await pointAt(page, "[aria-keyshortcuts=B]");
    await page.mouse.down();
    await pointAt(page, "[aria-keyshortcuts=A]");
    await shows(page, "#load", "to A");
    await page.mouse.up();
    await shows(page, "#message", "the fewest possible");
    await page.click("#new-puzzle");
    await shows(page, "#progress", "0 moves made");
  },
);
