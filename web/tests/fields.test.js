// Typing, and the address.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import {
  button,
  clickLink,
  entriesOf,
  html,
  navigate,
  pageTest,
  press,
  stepsOf,
  textOf,
  visit,
  withPage,
} from "./browser.js";

const back = (page) => navigate(page, () => history.back());
const hashOf = (page) => page.evaluate(() => location.hash);

pageTest("the answer follows each keystroke", "#stones?a=10&b=15&c=", async (page) => {
  await page.getByLabel("Pile C").press("3");
  assert.equal(await textOf(page, "#headline"), "No solution");
  await press(page, "5");
  assert.equal(await textOf(page, "#headline"), "2 moves");
});

pageTest("a bad number gets a message, and no answer stays", "#jugs?a=8&b=9&c=10", async (page) => {
  const field = page.getByLabel("Jug B");
  const messages = { "": "Enter a number", 2.5: "Use a whole number", 201: "Use 1 to 200" };
  for (const [text, message] of Object.entries(messages)) {
    await field.fill(text);
    assert.equal(await textOf(page, "#b-error"), message);
    assert.equal(await field.getAttribute("aria-invalid"), "true");
    assert.equal(await page.innerText("#result"), "No answer yet\n\nCheck the marked fields.");
    await field.fill("9");
    assert.equal(await textOf(page, "#b-error"), "");
    assert.equal(await textOf(page, "#headline"), "5 amounts");
  }
});

pageTest("a row pasted into the first field fills all three", "#tap", async (page) => {
  await page.getByLabel("Jug A").fill("5, 2, 3");
  await press(page, "ControlOrMeta+a ControlOrMeta+x ControlOrMeta+v");
  assert.deepEqual(await entriesOf(page), ["5", "2", "3"]);
  assert.equal(await textOf(page, "#headline"), "2 moves");
});

pageTest("text from a field or the address stays text", "", async (page) => {
  const text = `"><img src=x onerror=alert(1)>&b=%#?`;
  const encoded = encodeURIComponent(text);
  await visit(page, `#jugs?a=${encoded}&b=5&c=8&amount=${encoded}&mode=${encoded}`);
  await page.getByLabel("Goal").fill(text);
  await page.reload();
  assert.deepEqual(await entriesOf(page), [text, "5", "8", text]);
  await visit(page, `#jugs?a=8&b=9&c=10&amount=${encoded}`);
  assert.equal(await textOf(page, "#goal-text"), "0 L in A and 1 L in C");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a link to no puzzle says so", "#constructor?%", async (page) => {
  assert.ok(await page.isVisible("#notice"));
  assert.equal(await textOf(page, "#headline"), "7 pours");
  await clickLink(page, "Tap");
  assert.ok(await page.isHidden("#notice"));
});

pageTest("Back and Forward go by puzzle, not by keystroke", "", async (page) => {
  await page.getByLabel("Jug C").fill("");
  await press(page, "1 2 0 Tab");
  await page.getByLabel("Goal").fill("4");
  await clickLink(page, "Stones");
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "120", "4"]);
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "120", "0,4,4"]);
  await back(page);
  assert.equal(await hashOf(page), "#jugs?a=3&b=5&c=8&goal=0,4,4");
  assert.equal(await textOf(page, "#headline"), "7 pours");
  await navigate(page, () => history.forward());
  assert.equal(await textOf(page, "#headline"), "No solution");
});

pageTest("each kind keeps its numbers", "#tap?a=4&b=7&goal=2", async (page) => {
  await clickLink(page, "Stones");
  await clickLink(page, "Tap");
  assert.deepEqual(await entriesOf(page), ["4", "7", "2"]);
});

pageTest("a reload keeps the amount and the mode", "#jugs?a=8&b=9&c=10", async (page) => {
  await page.getByRole("radio", { checked: true }).press("ArrowRight");
  await press(page, "ArrowRight");
  await button(page, "Try it yourself").click();
  await page.reload();
  assert.equal(await page.getByRole("radio", { checked: true }).inputValue(), "8");
  assert.deepEqual(await stepsOf(page), []);
});

pageTest(
  "a link can pick an amount far down the list",
  "#jugs?a=1&b=200&c=200&amount=150",
  async (page) => {
    assert.equal(await page.getByRole("radio", { checked: true }).inputValue(), "150");
    assert.deepEqual((await stepsOf(page)).at(-1).state, [0, 50, 150]);
  },
);

test("from a web server, the page is the only request, and its link can be copied", async (t) => {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.setHeader("content-type", "text/html").end(html);
  });
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/class/puzzles.html`;
  const permissions = ["clipboard-read", "clipboard-write"];
  await withPage("#tap", { url, permissions }, async (page) => {
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByText("Link copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `${url}#tap?a=3&b=5&goal=4`);
  });
  assert.deepEqual(paths, ["/class/puzzles.html"]);
});
