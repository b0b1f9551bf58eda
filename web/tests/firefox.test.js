// The main jobs in Firefox. Playwright drives only its own build of it, so Puppeteer does here.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { countSheets, findOffScreen, findSpills, MARGINS } from "./measures.js";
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

firefoxTest("keys go to the focus, or else to the board", "#jugs?a=8&b=9&c=10", async (page) => {
  await page.focus("#amounts input");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#goal-text", "2\u00a0L in C");
  await page.focus("#level");
  await page.keyboard.press("ArrowDown");
  await page.reload();
  assert.equal(await page.$eval("#level", (it) => it.selectedIndex), 2);
  await page.focus("#a");
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  await page.click("#forward");
  await shows(page, "#progress", "Step 2 of 2");
  await page.keyboard.press(" ");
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
    for (const isCancelled of [true, false]) {
      await shows(page, "#progress", "1 move made");
      await pointAt(page, "[aria-keyshortcuts=B]");
      await page.mouse.down();
      await pointAt(page, "[aria-keyshortcuts=A]");
      await page.waitForSelector("#load", { visible: true });
      if (isCancelled) await page.keyboard.press("Escape");
      await page.mouse.up();
    }
    await shows(page, "#message", "the fewest possible");
    await page.click("#new-puzzle");
    await shows(page, "#progress", "0 moves made");
  },
);

firefoxTest(
  "a link with its numbers first is read, and printed",
  "?a=11&b=7&c=6#stone",
  async (page) => {
    await shows(page, "#headline", "3 moves");
    assert.match(await page.evaluate(() => location.href), /html#stones\?a=11&b=7&c=6$/);
    assert.equal(countSheets(await page.pdf({ width: "21cm", height: "29.7cm" })), 1);
    await page.type("#a", "³");
    await shows(page, "#a-error", "Not a number");
    await page.click("#copy-try");
    await shows(page, "#note", "No link was copied");
  },
);

firefoxTest(
  "a worksheet prints on three sheets",
  "#tap?a=3&amp;b=5&amp;goal=7&amp;in=total.",
  async (page) => {
    await shows(page, "#headline", "5 moves");
    await page.select("#level", "Hard: 10–18 moves");
    await page.evaluate(() => {
      window.print = () => {};
    });
    await page.click("#print-worksheet");
    await shows(page, "#worksheet", "in both jugs together");
    for (const [width, height] of [
      ["21cm", "29.7cm"],
      ["8.5in", "11in"],
    ]) {
      assert.equal(countSheets(await page.pdf({ width, height, margin: MARGINS })), 3);
    }
  },
);

firefoxTest(
  "a picked amount, a hint and N work by the keys",
  "#jugs?a=8&b=9&c=10",
  async (page) => {
    await page.click("#mode-try");
    await page.click("#amounts label:nth-child(2)");
    for (const key of "hc") await page.keyboard.press(key);
    await shows(page, "#message", "Hint: Pour 8\u00a0L from C into A");
    await page.keyboard.press("n");
    await shows(page, "#goal-text", "in any jug");
  },
);

firefoxTest("Back follows the whole address", "?a=1&b=1&c=382&fbclid=abc#stones", async (page) => {
  await page.click("#kinds a:last-child");
  await shows(page, "#headline", "6 moves");
  await page.evaluate(() => history.back());
  await shows(page, "#headline", "14 moves");
});

firefoxTest("low and narrow windows show the whole board", "#tap", async (page) => {
  const scenes = [
    [1280, 520, "#jugs?a=199&b=2&c=199&amount=198"],
    [667, 320, "#jugs?a=100&b=101&c=200&goal=100"],
    [1024, 768, "#jugs?a=100&b=101&c=200&goal=0,100,100"],
  ];
  for (const [width, height, hash] of scenes) {
    await page.setViewport({ width, height });
    await page.evaluate((to) => location.assign(to), hash);
    await page.waitForFunction(() => !document.querySelector("#c").disabled);
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(
      [await page.evaluate(findOffScreen), await page.evaluate(findSpills)],
      [[], []],
      hash,
    );
  }
});
