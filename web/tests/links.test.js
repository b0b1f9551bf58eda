// The address, the history, and the page on a website.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import {
  back,
  button,
  clickLink,
  entriesOf,
  html,
  isInView,
  navigate,
  PHONE,
  pageTest,
  press,
  stateOf,
  stepsOf,
  textOf,
  visit,
  withPage,
} from "./browser.js";
import { save } from "./programs.js";

const hashOf = (page) => page.evaluate(() => location.hash);

pageTest(
  "a link may be in any case",
  "#Jugs?A=8&B=5&c=3&Goal=4,4,0&FULL=A&mode=Try",
  async (page) => {
    assert.equal(await hashOf(page), "#jugs?a=8&b=5&c=3&goal=4,4,0&full=a&mode=try");
    assert.ok(await page.isHidden("#notice"));
  },
);

test("a link that is plain is read, wherever its numbers stand", async () => {
  const links = {
    "?a=11&b=7&c=6#stones": "#stones?a=11&b=7&c=6",
    "?from=mail#stones?a=11;b=7?c=6": "?from=mail#stones?a=11&b=7&c=6",
    "#jugs?a=8&b=9&c=10&amount=2L": "#jugs?a=8&b=9&c=10&amount=2",
    "#stone?a=11&b=7&c=6": "#stones?a=11&b=7&c=6",
    "#jugs&a=4&b=7&c=11": "#jugs?a=4&b=7&c=11",
    "#/jugs/?a=4&b=7&c=11": "#jugs?a=4&b=7&c=11",
  };
  for (const [link, tidy] of Object.entries(links)) {
    const url = save("pourtable.html", html) + link.split("#")[0];
    await withPage(`#${link.split("#")[1]}`, { url }, async (page) => {
      assert.ok(page.url().endsWith(`.html${tidy}`), page.url());
      assert.ok(await page.isHidden("#notice"));
    });
  }
});

pageTest("a link is read as it was before a mail or a sentence changed it", "", async (page) => {
  const [tap, jugs] = ["tap?a=34&b=5&goal=6&in=total", "jugs?a=3&b=5&c=8&goal=2,_,_"];
  const changes = [
    ...[".", ",", ").", "!?", '">', "。", "”", "*", "…\u200b", " "].map((end) => (it) => it + end),
    (it) => `\u200e${it.replaceAll("=", "\u00ad=\u200b")}\u2069`,
    (it) => it.replaceAll("&", "&amp;"),
    (it) => it.replaceAll("&", "&#038;"),
    (it) => it.replaceAll("&", "%26"),
    (it) => it.replaceAll(",", "%252C").replace("3", "3%25E2%2580%258B"),
    (it) => encodeURIComponent(`${it.replaceAll("&", "&amp;")}.`),
  ];
  for (const change of changes) {
    for (const link of [tap, jugs]) {
      await visit(page, `#${change(link)}`);
      assert.equal((await hashOf(page)).replace("_&mode=watch", "_"), `#${link}`, change(link));
      assert.ok(await page.isHidden("#notice"), change(link));
    }
  }
});

pageTest("each address survives the autolinkers of Markdown", "#jugs", async (page) => {
  const markdownIt = new MarkdownIt({ linkify: true });
  const autolinkers = [(text) => marked.parse(text), (text) => markdownIt.render(text)];
  for (const goal of [
    "2,_,_",
    "_,_,4",
    "2,*,*",
    "2,?,?",
    "(0,4,4)",
    "[2, _, _]",
    "4.",
    "2,",
    "6!",
  ]) {
    await page.getByLabel("Goal").fill(goal);
    const [hash, headline] = [await hashOf(page), await textOf(page, "#headline")];
    assert.match(hash, /[a-z\d]$/);
    for (const autolink of autolinkers) {
      const [, href] = autolink(`Try https://example.org/${hash}, and tell me.`).match(
        /href="(.*?)"/,
      );
      await visit(page, "#tap");
      await visit(page, new URL(href.replaceAll("&amp;", "&")).hash);
      assert.deepEqual(
        [(await entriesOf(page))[3], await textOf(page, "#headline")],
        [goal, headline],
      );
    }
  }
  await page.getByLabel("Goal").fill("");
  await page.getByLabel("Jug C").fill("");
  assert.match(await hashOf(page), /[a-z\d]$/);
});

pageTest("a link that may have been cut inside its goal says so", "", async (page) => {
  for (const goal of ["0,", "2;", "2,-", "4,."]) {
    await visit(page, `#jugs?a=3&b=5&c=8&goal=${goal}`);
    assert.match(await textOf(page, "#notice"), /last “[,;]” was left out/, goal);
  }
});

pageTest(
  "the first wrong field of a link is in view, also in a tab that has scrolled",
  "#jugs",
  async (page) => {
    const wrong = { "a=3&b=5&c=8&goal=0,4": "goal", "a=3": "b", "a=3&b=5&c=x&gaol=4": "c" };
    for (const [query, field] of Object.entries(wrong)) {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await visit(page, `#jugs?${query}`);
      for (const id of [field, `${field}-error`]) assert.ok(await isInView(page, `#${id}`), id);
    }
  },
  { viewport: { width: 1366, height: 640 } },
);

pageTest("the marks that end a goal are not taken for a sentence's", "", async (page) => {
  for (const goal of ["2,_,?", "2,*,*", "(0,4,4)", "[2, _, _]", "2 ? ?"]) {
    for (const end of ["", ".", ")?"]) {
      await visit(page, `#jugs?a=3&b=5&c=8&goal=${goal}${end}`);
      assert.equal((await entriesOf(page)).at(-1), goal);
      assert.match(await textOf(page, "#headline"), /pours$/);
    }
  }
});

pageTest("a goal whose blanks were changed is not cut down to an amount", "", async (page) => {
  for (const goal of ["2,,", "2,-,-", "2,\\_,\\_", "2;;.", "2 - -", "2,_,", "0,4,-"]) {
    await visit(page, `#jugs?a=3&b=5&c=8&goal=${goal}`);
    assert.equal(await textOf(page, "#headline"), "No answer yet", goal);
  }
});

pageTest(
  "a notice is in view, also in a tab that has scrolled",
  "#jugs",
  async (page) => {
    assert.ok(!(await isInView(page, "header")));
    await visit(page, "#tap?a=34&b=5&goal=6&in=totl");
    assert.ok(await isInView(page, "#notice"));
    await button(page, "New puzzle").click();
    await back(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.ok(await isInView(page, "#notice"));
  },
  PHONE,
);

pageTest(
  "Back follows an address that differs before its #",
  "#stones",
  async (page) => {
    await clickLink(page, "Tap");
    await back(page);
    assert.deepEqual(await entriesOf(page), ["1", "1", "382"]);
    await navigate(page, () => history.forward());
    assert.equal(await textOf(page, "#puzzle-title"), "Tap");
  },
  { url: `${save("pourtable.html", html)}?a=1&b=1&c=382&fbclid=abc` },
);

pageTest(
  "a link that cannot be copied is shown in view",
  "#tap",
  async (page) => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    });
    await page.$eval("#copy-watch", (it) => it.scrollIntoView({ block: "end" }));
    await button(page, "Copy a link to watch").tap();
    await page.getByText("#tap?a=3&b=5&goal=4").waitFor();
    assert.ok(await isInView(page, "#note"));
  },
  PHONE,
);

test("what is wrong before the # is named too", async () => {
  for (const [search, hash, notice] of [
    ["?a=3&b=5&c=8&gaol=4", "#jugs", /“gaol” was left out/],
    ["?stones", "", /names no puzzle/],
  ]) {
    await withPage(hash, { url: save("pourtable.html", html) + search }, async (page) => {
      assert.match(await textOf(page, "#notice"), notice);
      assert.ok(page.url().endsWith(search + hash), page.url());
    });
  }
});

pageTest("numbers with no puzzle's name are not guessed at", "#a=11&b=7&c=6", async (page) => {
  assert.match(await textOf(page, "#notice"), /names no puzzle/);
  assert.equal(await hashOf(page), "#a=11&b=7&c=6");
});

pageTest(
  "no link is copied to a puzzle that is wrong",
  "#jugs?a=3&b=5&c=8&goal=x",
  async (page) => {
    await button(page, "Copy a link to try").click();
    assert.match(await textOf(page, "#note"), /^No link was copied/);
  },
);

pageTest("what a link gets wrong is named", "", async (page) => {
  const notices = {
    "#jugs?a=3&b=5&c=8&gaol=4": /“gaol” was left out: the names are a, b, c, goal/,
    "#jugs?a=3&b=5&c=8&goal=4&mode=tyr": /“mode=tyr” was left out: the values are watch and try/,
    "#tap?a=3&b=5&goal=4&in=both": /“in=both” was left out/,
    "#stones?a=1&b=2&c=3&A=4": /second “A”/,
    "#stones?a=10&b=15&c=35&goal=4": /“goal” was left out/,
  };
  for (const [hash, notice] of Object.entries(notices)) {
    await visit(page, hash);
    assert.match(await textOf(page, "#notice"), notice);
    assert.deepEqual(await stepsOf(page), [], "the solution must not be given away");
    assert.equal(await hashOf(page), hash);
    assert.equal(/amount/.test(await textOf(page, "#notice")), /gaol/.test(hash));
  }
  await visit(page, "#jugs?a=8&b=9&c=10&amount=3");
  assert.match(
    await textOf(page, "#notice"),
    /“amount=3” was left out: it is not one of the amounts/,
  );
});

pageTest("a link to no puzzle says so", "#constructor?%", async (page) => {
  assert.match(await textOf(page, "#notice"), /“constructor” is no puzzle.*stones, jugs or tap/);
  assert.equal(await hashOf(page), "#constructor?%");
  assert.equal(await textOf(page, "#headline"), "7 pours");
  await clickLink(page, "Tap");
  assert.ok(await page.isHidden("#notice"));
});

pageTest("Back and Forward go by puzzle, not by keystroke", "", async (page) => {
  await page.getByLabel("Jug C").fill("");
  await press(page, "1 2 0 Tab");
  await page.getByLabel("Goal").fill("4");
  await press(page, "Enter");
  await page.getByLabel("Goal").fill("200");
  await clickLink(page, "Stones");
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "120", "200"]);
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "120", "4"]);
  await back(page);
  assert.equal(await hashOf(page), "#jugs?a=3&b=5&c=8&goal=0,4,4");
  assert.equal(await textOf(page, "#headline"), "7 pours");
  await navigate(page, () => history.forward());
  assert.deepEqual(await entriesOf(page), ["3", "5", "120", "4"]);
});

pageTest("one puzzle is one entry, under its own title", "#jugs?a=8&b=9&c=10", async (page) => {
  for (const index of [1, 2, 3]) await page.getByRole("radio").nth(index).check();
  await button(page, "Try it yourself").click();
  await clickLink(page, "Share the oil");
  await clickLink(page, "Tap");
  const browser = await page.context().newCDPSession(page);
  const { entries } = await browser.send("Page.getNavigationHistory");
  assert.deepEqual(
    entries.slice(1).map(({ title }) => title.replace(" · pourtable", "")),
    ["Jugs 8, 9, 10", "Jugs 3, 7, 10 → 0,5,5", "Tap 3, 5 → 4"],
  );
});

pageTest("the page works on when the history refuses", "", async (page) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.reload();
  await page.getByLabel("Goal").fill("2");
  assert.equal(await textOf(page, "#headline"), "2 pours");
  await clickLink(page, "Tap");
  assert.equal(await textOf(page, "#headline"), "6 moves");
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  const quoted = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const course = `<!doctype html><iframe ${sandbox} width="1200" height="680" srcdoc="${quoted}"></iframe>`;
  pageTest(
    `the page works in a frame with srcdoc ${sandbox}`,
    "",
    async (page) => {
      const [, frame] = page.frames();
      await clickLink(frame, "Tap");
      await frame.getByLabel("Goal").fill("2");
      await button(frame, "Try it yourself").click();
      await press(page, "t b r u");
      assert.deepEqual(await stateOf(frame), [0, 5]);
      await button(frame, "Copy a link to try").click();
      assert.match(await textOf(frame, "#note"), /has no address/);
    },
    { url: save(`course${sandbox.length}.html`, course) },
  );
}

pageTest("a reload keeps the amount and the mode", "#jugs?a=8&b=9&c=10", async (page) => {
  await page.getByRole("radio", { checked: true }).press("ArrowDown");
  await press(page, "ArrowDown");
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
    for (const [mode, end] of Object.entries({ try: "&mode=try", watch: "" })) {
      await button(page, `Copy a link to ${mode}`).click();
      await page.getByText("Link copied.").waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(copied, `${url}#tap?a=3&b=5&goal=4${end}`);
    }
  });
  assert.deepEqual(paths, ["/class/puzzles.html"]);
});
