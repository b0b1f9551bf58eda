// Tests that run on the generated page, and ways to read it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, run, save } from "./programs.js";

export const html = run("pourtable-lab", "page");
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const fileUrl = save("pourtable.html", html);
const browser = await launch();
after(() => browser.close());

/** Opens the page for `work`, and fails on any console message, error or further request. */
export async function withPage(hash, { url = fileUrl, ...options }, work) {
  const page = await browser.newPage({ ...PROJECTOR, ...options });
  page.setDefaultTimeout(120_000);
  // Each run makes up the same puzzles.
  await page.addInitScript(`{
    const random = (${seeded})(6);
    Math.random = () => (random(2 ** 31 - 1) - 1) / (2 ** 31 - 1);
  }`);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  try {
    await page.goto(url + hash);
    assert.deepEqual(faults, []);
    await work(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

export function pageTest(name, hash, work, options = {}) {
  test(name, () => withPage(hash, options, work));
}

/** Runs a function in the page that changes the address, and waits until the page has followed. */
export function navigate(page, action, argument) {
  return page.evaluate(`new Promise((done) => {
    addEventListener("popstate", () => done(), { once: true });
    (${action})(${JSON.stringify(argument)});
  })`);
}

/** Follows a link to the page, which must not be the one shown. */
export const visit = (page, hash) => navigate(page, (to) => location.assign(to), hash);

export const back = (page) => navigate(page, () => history.back());

export async function clickLink(page, name) {
  await page.getByRole("link", { name }).click();
  await page.getByRole("link", { name }).and(page.locator("[aria-current=true]")).waitFor();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const place = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Presses a key, and keeps it down until it has repeated so many times. */
export async function hold(page, key, repeats) {
  for (let press = 0; press <= repeats; press++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

export const isInView = (page, selector) =>
  page.$eval(selector, (it) => {
    const { top, bottom, height } = it.getBoundingClientRect();
    return height > 0 && top > -1 && bottom <= innerHeight;
  });

export const textOf = async (page, selector) =>
  (await page.textContent(selector)).replace(/\s+/g, " ").trim();

export const captionOf = (page) => textOf(page, "#caption");

export const stateOf = async (page) =>
  (await page.locator(".amount").allTextContents()).filter(Boolean).map(Number);

export const entriesOf = (page) =>
  page.$$eval("#fields input:enabled", (inputs) => inputs.map(({ value }) => value));

export const listsFilled = (page) =>
  page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

/** The list of moves, in the form of the program's JSON. */
export async function stepsOf(page) {
  await listsFilled(page);
  const rows = await page.$$eval("#moves tbody tr", (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
  return rows.slice(1).map(([, label, ...state]) => ({
    move: label.replace(" → ", "->").replace(/^Fill|^Empty/, (verb) => verb.toLowerCase()),
    state: state.map(Number),
  }));
}

/** A function that gives whole numbers from 1 to its argument, the same ones for each seed. */
export function seeded(seed) {
  let state = seed;
  return (max) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % max);
  };
}
